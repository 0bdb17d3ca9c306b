use crate::{
    rules::{
        Rules, Variant,
        outlook::Outlook::{self, OneMove, Open, Stuck},
    },
    support::{deal, draw_three, freecell, position},
};

fn outlook(rules: impl Into<Rules>, text: &str) -> Outlook {
    position(rules, text).outlook()
}

#[test]
fn a_fresh_deal_and_a_won_game_are_open() {
    assert_eq!(deal(Rules::default(), 1).outlook(), Open);
    assert_eq!(outlook(Rules::default(), "Foundations: H-K C-K D-K S-K"), Open);
}

#[test]
fn the_last_card_of_a_waiting_game_gets_no_warning() {
    assert_eq!(outlook(Variant::Bisley, "Foundations: H-Q C-K D-K S-K / : KH"), Open);
    assert_eq!(outlook(freecell(0, 4), "Foundations: H-Q C-K D-K S-K / : KH"), Open);
}

#[test]
fn moves_are_counted_up_to_two() {
    assert_eq!(outlook(freecell(0, 4), ": 3C / : 5C / : 7C / : *"), Stuck);
    assert_eq!(outlook(freecell(0, 4), ": 3C 4H / : 5C / : 7C / : *"), OneMove);
    assert_eq!(outlook(freecell(0, 4), ": 3C 4H / : 5C / : 7C AS / : *"), Open);
}

#[test]
fn going_back_and_forth_is_no_move() {
    let board = position(freecell(0, 4), ": 9S 8H / : 9C / : 3C / : *");
    assert_eq!(board.legal_moves().len(), 1);
    assert_eq!(board.outlook(), Stuck);
}

#[test]
fn a_move_that_only_a_shuffle_uncovers_is_found() {
    let text = "Foundations: S-8 / : 4C 9S 8H / : 9C / : 3C / : *";
    assert_eq!(outlook(freecell(0, 4), text), OneMove);
}

#[test]
fn drawing_counts_only_if_it_shows_a_playable_card() {
    let columns = ": 3C / : 5C / : 7C / : 9C / : 3S / : 5S / : *";
    assert_eq!(outlook(Variant::Klondike, &format!("Stock: 7S 9S JS / {columns}")), Stuck);
    assert_eq!(outlook(Variant::Klondike, &format!("Stock: 7S AH JS / {columns}")), Open);
    assert_eq!(outlook(draw_three(), &format!("Stock: 7S AH JS / {columns}")), Stuck);
}
