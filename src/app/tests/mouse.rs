use bevy::{input::keyboard::Key, prelude::*};

use super::{
    card, classic, deal, draw_three, fanned_waste, midgame, position, sized, table::Table,
};
use crate::{
    app::{base::layout::Layout, table::highlight::Highlights},
    rules::{
        PileId::{Cell, Column, Foundation, Stock, Waste},
        Start, Suit, Variant,
    },
};

#[test]
fn a_dragged_run_follows_the_pointer_and_lands_on_the_legal_pile_that_it_overlaps() {
    let mut table = Table::new(midgame());
    let (from, width) = (table.on_card("9H"), table.front::<Layout>().card.x);
    let before = table.seen_at(card("9H"));
    // Mostly over column 3, where it does not fit, and a little over column 2.
    let to = table.on_pile(Column(2)) - Vec2::X * width * 0.4;
    table.start_drag(from, to);
    assert!((table.seen_at(card("9H")) - before).truncate().distance(to - from) < 1.5);
    assert_eq!(table.held().len(), 4);
    assert_eq!(table.front::<Highlights>().destinations, [Column(1)]);
    assert_eq!(table.front::<Highlights>().landing, Some(Column(1)));
    table.let_go();
    assert_eq!(
        (table.pile_of("9H"), table.pile_of("6C"), table.steps()),
        (Column(1), Column(1), 1)
    );
    table.settle();
    table.assert_matches_rules();
}

#[test]
fn a_bad_drop_glides_back_with_its_reason() {
    let mut table = Table::new(midgame());
    let home = table.seen_at(card("9H"));
    table.drag(table.on_card("9H"), table.on_pile(Column(7)));
    assert_eq!(
        table.refusal().as_deref(),
        Some(
            "That run has 4 cards and there is room to move 3, since the empty column that it goes to does not count"
        )
    );
    assert!(table.says("That run has 4 cards"));
    assert!(table.seen_at(card("9H")).x > home.x + 100.0, "it jumped back");
    table.settle();
    assert_eq!(table.steps(), 0);
    table.assert_matches_rules();

    table.drag(table.on_card("3D"), table.on_pile(Column(7)));
    assert_eq!(table.refusal().as_deref(), Some("The cards on the 3 of diamonds are not a run"));
    table.wait(4.0);
    assert!(!table.says("not a run"));
}

#[test]
fn a_card_dropped_on_an_illegal_pile_is_refused_though_it_grazes_a_legal_one() {
    let mut table = Table::new(midgame());
    for (width, height) in [(1280.0, 800.0), (640.0, 480.0), (1920.0, 700.0)] {
        table.resize(width, height, 1.0);
        let layout = table.front::<Layout>();
        let gap = layout.slot(Column(2)).min.x - layout.slot(Column(1)).max.x;
        table.drag(table.on_card("9H"), table.on_pile(Column(2)) - Vec2::X * (gap + 3.0));
        let reason = "The 9 of hearts cannot go on the 5 of hearts, which takes a black 4";
        assert_eq!((table.steps(), table.refusal().as_deref()), (0, Some(reason)), "{width}");
    }
}

#[test]
fn a_card_put_back_where_it_was_makes_no_move_and_no_complaint() {
    let mut table = Table::new(midgame());
    let from = table.on_card("9H");
    table.drag(from, from + Vec2::new(40.0, 30.0));
    assert_eq!((table.steps(), table.refusal().as_deref(), table.held().len()), (0, None, 0));
}

#[test]
fn two_clicks_move_the_run_that_fits_even_with_a_shaky_hand() {
    let mut table = Table::new(midgame());
    let from = table.on_card("6C");
    table.drag(from, from + Vec2::new(3.0, -4.0));
    assert_eq!(table.held(), [card("6C")]);
    table.click(table.on_pile(Column(1)));
    assert_eq!(table.pile_of("9H"), Column(1));
}

#[test]
fn the_clicked_card_decides_how_many_go_to_an_empty_column() {
    let mut table = Table::new(midgame());
    table.click(table.on_card("7D"));
    table.click(table.on_pile(Column(7)));
    assert_eq!(table.board().pile(Column(7)), [card("7D"), card("6C")]);
}

#[test]
fn a_slow_second_click_puts_the_card_down() {
    let mut table = Table::new(midgame());
    table.click(table.on_card("6C"));
    table.wait(0.6);
    table.click(table.on_card("6C"));
    assert_eq!((table.held().len(), table.steps()), (0, 0));
}

#[test]
fn a_double_click_keeps_a_needed_card_in_play() {
    let mut table = Table::new(midgame());
    table.double_click(table.on_card("5H"));
    assert_eq!((table.pile_of("5H"), table.steps()), (Column(0), 1));
    table.double_click(table.on_card("TS"));
    assert_eq!((table.pile_of("TS"), table.steps()), (Cell(2), 2));
}

#[test]
fn a_double_click_puts_a_card_that_an_exposed_card_needs_in_a_cell_and_not_home() {
    let board =
        crate::support::position(Variant::FreeCell, "Foundations: H-4 / : 9D 5H / : 4S / : *");
    let mut table = Table::new(Start::Board(board));
    table.double_click(table.on_card("5H"));
    assert_eq!(table.pile_of("5H"), Cell(0));
}

#[test]
fn a_right_click_plays_an_exposed_card_and_no_other() {
    let mut table = Table::new(midgame());
    let right_click = |table: &mut Table, down_on: &str, up_on: &str| {
        for (name, is_down) in [(down_on, true), (up_on, false)] {
            table.point(table.on_card(name));
            table.set_button(MouseButton::Right, is_down);
        }
        table.frames(1);
    };
    // A buried card, a card at home, and a button that slides from one card to another.
    for (down_on, up_on) in [("9H", "9H"), ("4H", "4H"), ("TS", "4D"), ("4D", "TS")] {
        right_click(&mut table, down_on, up_on);
        assert_eq!((table.steps(), table.refusal().as_deref()), (0, None), "{down_on} {up_on}");
    }
    right_click(&mut table, "TS", "TS");
    assert_eq!((table.pile_of("TS"), table.steps()), (Cell(2), 1));
    right_click(&mut table, "KD", "KD");
    assert_eq!(table.pile_of("KD"), Column(7));
}

#[test]
fn a_buried_waste_card_cannot_be_clicked_or_dragged_in_place_of_the_top_one() {
    let mut table = Table::new(fanned_waste());
    let reason = "The 9 of clubs is covered: only the top card of the waste can move";
    let buried = table.on_card("9C");
    table.double_click(buried);
    assert_eq!(
        (table.steps(), table.held().len(), table.refusal().as_deref()),
        (0, 0, Some(reason))
    );
    table.drag(buried, table.on_pile(Column(0)));
    assert_eq!((table.steps(), table.refusal().as_deref()), (0, Some(reason)));
}

#[test]
fn any_foundation_takes_a_card_to_its_own() {
    let mut table = Table::new(midgame());
    table.drag(table.on_card("5H"), table.on_pile(Foundation(Suit::Spades)));
    assert_eq!(table.pile_of("5H"), Foundation(Suit::Hearts));
}

#[test]
fn with_one_click_moves_a_double_click_still_moves_one_card() {
    let mut table = Table::new(classic(617));
    table.configure(|settings| settings.one_click = true);
    // The card underneath is there too.
    let at = table.on_card("KS") + Vec2::Y * 20.0;
    table.double_click(at);
    assert_eq!((table.pile_of("KS"), table.steps()), (Cell(0), 1));
    table.wait(0.6);
    table.click(at);
    assert_eq!(table.steps(), 2);
}

#[test]
fn the_right_button_shows_a_buried_card_while_it_is_held() {
    let mut table = Table::new(midgame());
    table.point(table.on_card("3D"));
    table.set_button(MouseButton::Right, true);
    table.settle();
    assert!(table.seen_at(card("3D")).z > table.seen_at(card("6C")).z);
    table.set_button(MouseButton::Right, false);
    table.settle();
    table.assert_matches_rules();
}

#[test]
fn escape_or_a_lost_focus_cancels_a_drag() {
    let mut table = Table::new(midgame());
    let cancels: [fn(&mut Table); 2] =
        [|table| table.keys(&[Key::Escape]), |table| table.focus(false)];
    for cancel in cancels {
        table.start_drag(table.on_card("9H"), table.on_pile(Column(1)));
        cancel(&mut table);
        table.let_go();
        table.settle();
        assert_eq!((table.steps(), table.screen()), (0, None));
        table.assert_matches_rules();
    }
}

#[test]
fn the_mouse_finds_its_cards_at_scale_factor_two_and_left_handed() {
    let mut table = Table::new(midgame());
    table.configure(|settings| settings.left_handed = true);
    table.resize(900.0, 600.0, 2.0);
    assert!(table.on_pile(Cell(0)).x > table.on_pile(Foundation(Suit::Spades)).x);
    table.drag(table.on_card("TS"), table.on_pile(Cell(3)));
    assert_eq!(table.pile_of("TS"), Cell(3));
    table.press("Undo");
    assert_eq!(table.steps(), 0);
}

#[test]
fn quick_clicks_on_the_stock_each_draw_and_the_last_turns_the_waste_over() {
    let mut table = Table::new(deal(draw_three(), 1));
    let stock = table.front::<Layout>().slot(Stock).center();
    let order = table.board().pile(Stock).to_vec();
    (0..8).for_each(|_| table.click(stock));
    assert_eq!(table.board().pile(Waste).len(), 24);
    table.click(stock);
    assert_eq!(table.board().pile(Stock), order);
    table.settle();
    table.assert_matches_rules();
}

#[test]
fn a_card_taken_back_stays_where_it_was_put() {
    let text = "Foundations: H-2 C-2 D-2 S-2\n: 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H\n: 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D\n\
                : 8H 8S 9C 9D 9H 9S TC TD TH TS JC\n: JD JH JS QC QD QH QS KC KD KH KS";
    let mut table = Table::new(Start::Board(position(Variant::FreeCell, sized(4, 4, true), text)));
    table.drag(table.on_card("2H"), table.on_pile(Cell(0)));
    table.write("4b");
    assert_eq!((table.pile_of("2H"), table.steps()), (Cell(0), 2));
}

#[test]
fn a_double_click_on_a_card_that_is_already_held_makes_the_best_move() {
    let mut table = Table::new(midgame());
    table.click(table.on_card("TS"));
    table.wait(0.6);
    table.double_click(table.on_card("TS"));
    assert_eq!(table.pile_of("TS"), Cell(2));
}

#[test]
fn a_press_on_one_board_is_no_click_on_the_next() {
    let mut table = Table::new(classic(617));
    table.configure(|settings| settings.one_click = true);
    table.point(table.on_card("KS"));
    table.set_button(MouseButton::Left, true);
    table.strike(&[Key::F3]);
    table.write("1\n");
    table.let_go();
    assert_eq!((table.title(), table.steps()), ("FreeCell #1", 0));
}
