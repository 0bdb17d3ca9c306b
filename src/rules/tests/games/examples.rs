//! An example of each rule that the first seven games do not have.

use super::{board, deal, meaning, names, play, played, refusal, rules_of, with_options};
use crate::{
    notation::write_board,
    rules::{Autoplay, GameId, Options, PileId, Suit, Variant},
};

#[test]
fn thirty_games_are_built_in_and_the_first_seven_are_the_variants() {
    let games = GameId::built_in();
    assert_eq!(games.len(), 30);
    assert!(games.iter().map_while(|game| game.variant()).eq(Variant::ALL.iter().copied()));
    for game in games {
        assert_eq!(game.to_string().to_uppercase().parse(), Ok(game));
        assert!(!game.description().summary.is_empty(), "{game}");
    }
}

/// The bottom row is 6C 7C KC 2D 3D 4D 5D, and 8D lies under 6C and 7C.
const PYRAMID: &str = ": AC | : 2C 3C | : 4C 5C 8C | : 9C TC JC QC | : AD 6D 7D 9D TD | : 8D JD QD KD AH 2H | : 6C 7C KC 2D 3D 4D 5D";

#[test]
fn a_pyramid_gives_up_kings_and_free_pairs_of_thirteen() {
    let start = board(rules_of("pyramid"), &format!("Stock: * JH | {PYRAMID}"));
    assert_eq!(
        refusal(&start, "28-16"),
        "The 8 of diamonds is not free yet: another card covers it"
    );
    assert_eq!(
        refusal(&start, "22-25"),
        "The 6 of clubs pairs with a 7, and not with the 2 of diamonds"
    );
    assert_eq!(refusal(&start, "22-h"), "The 6 of clubs leaves only in a pair with a 7");
    let game = played(start, "22-23 28-16 24-h s-25");
    assert_eq!(game.board().cards_home(), 7);
    assert!(game.board().is_face_up(game.board().top(PileId::Stock).unwrap()));
}

#[test]
fn a_card_does_not_pair_with_the_card_that_covers_it() {
    let rows =
        ": 6C | : 7C - | : - - - | : - - - - | : - - - - - | : - - - - - - | : - - - - - - -";
    let start = board(rules_of("pyramid"), &format!("Stock: * | {rows}"));
    assert!(
        refusal(&start, "2-1").contains("not free") && refusal(&start, "1-2").contains("not free")
    );
}

#[test]
fn the_tops_of_the_stock_and_the_waste_can_be_a_pair_and_there_are_three_passes() {
    let start = board(rules_of("pyramid"), &format!("Stock: * 6S 7S | {PYRAMID}"));
    for word in ["s-w", "w-s"] {
        assert_eq!(
            names(played(start, &format!("s {word}")).board().pile(PileId::Discard)),
            "7S 6S"
        );
    }
    let game = played(start, &"s ".repeat(24 + 25 + 25));
    assert_eq!(refusal(game.board(), "s"), "That was the last pass through the stock");
    assert!(write_board(game.board()).starts_with("Pass: 3\n"));
}

#[test]
fn tripeaks_turns_up_a_card_when_both_of_its_covers_have_gone() {
    let rows = ": 2C 3C 4C | : 5C 6C 7C 8C 9C TC | : JC QC 2D 3D 4D 5D 6D 7D 8D | : KC AC 9D TD JD QD 2H 3H 4H 5H";
    let start = board(rules_of("tripeaks"), &format!("Foundations: AS | Stock: * | {rows}"));
    assert_eq!(
        refusal(&start, "21-w"),
        "The 9 of diamonds cannot go on the ace of spades, which takes a 2 or a king"
    );
    let jack = start.top(PileId::Place(9)).unwrap();
    let mut game = played(start, "19-w");
    assert!(!game.board().is_face_up(jack));
    play(&mut game, "20-h");
    assert!(game.board().is_face_up(jack));
}

#[test]
fn golf_does_not_wrap_but_a_queen_goes_on_a_king_and_empty_columns_win() {
    let start =
        board(rules_of("golf"), "Foundations: KS | Stock: * | : QH | : AH | : | : | : | : | :");
    assert!(refusal(&start, "2h").ends_with("which takes a queen"));
    assert!(!played(start, "1h").board().is_won());
    let last = board(rules_of("golf"), "Foundations: KS | Stock: * | : QH | : | : | : | : | : | :");
    assert!(played(last, "1h").board().is_won());
}

#[test]
fn aces_up_discards_the_lower_card_of_a_suit_and_ends_with_an_ace_in_each_column() {
    let start = board(rules_of("aces-up"), "Foundations: * | : AC AH | : KH | : AD | : AS");
    assert!(refusal(&start, "1h").contains("a higher card of its suit"));
    assert!(!played(start, "2h").board().is_won());
    assert!(played(start, "2h 12").board().is_won());
}

#[test]
fn canfield_wraps_from_its_base_rank_and_fills_spaces_from_the_reserve() {
    let text =
        "Base: Q | Foundations: H-K | Reserve: 3C 4C | Stock: * | : AH | : 9S 8D 7S | : 9C | : TD";
    let start = board(rules_of("canfield"), text);
    assert_eq!(
        refusal(&start, "23v2"),
        "Part of a column cannot move: take its top card, or all of it"
    );
    let game = played(start, "1h 24");
    assert_eq!(names(game.board().pile(PileId::Foundation(Suit::Hearts))), "QH KH AH");
    assert_eq!([0, 1].map(|it| names(game.board().pile(PileId::Column(it)))), ["4C", "3C"]);
}

#[test]
fn penguin_starts_three_foundations_with_the_rank_of_the_first_card() {
    for number in 1..20 {
        let dealt = deal(rules_of("penguin"), number);
        assert_eq!(
            (dealt.cards_home(), dealt.base_rank()),
            (3, dealt.pile(PileId::Column(0))[0].rank())
        );
    }
    let start = board(
        rules_of("penguin"),
        "Base: 9 | Foundations: H-9 | : 8S | : KS | : AS | : * | : | : | :",
    );
    assert_eq!(refusal(&start, "25"), "Only an 8 can fill an empty column in this deal");
    assert_eq!(names(played(start, "15 23").board().pile(PileId::Column(2))), "AS KS");
}

#[test]
fn yukon_moves_any_face_up_group_and_keeps_a_two_that_an_ace_may_need() {
    let start = board(
        rules_of("yukon"),
        "Foundations: S-A | : <5C> 9H KC 3D | : TS | : 2S | : * | : | : | :",
    );
    assert_eq!(names(played(start, "12").board().pile(PileId::Column(1))), "TS 9H KC 3D");
    assert_eq!({ start }.autoplay(Autoplay::Safe), []);
}

#[test]
fn two_decks_have_two_foundations_for_a_suit_or_one_that_goes_round_twice() {
    let columns = format!(": AH | : AH | : *{}", " | :".repeat(7));
    let game = played(board(rules_of("forty-thieves"), &columns), "1h 2h");
    assert_eq!(names(game.board().pile(PileId::SecondFoundation(Suit::Hearts))), "AH");
    let columns = format!("Foundations: H-K | : AH | : *{}", " | :".repeat(8));
    let game = played(board(rules_of("double-freecell"), &columns), "1h");
    assert_eq!(game.board().pile(PileId::Foundation(Suit::Hearts)).len(), 14);
    assert!(write_board(game.board()).contains("Second foundations: H-A C-0"));
}

#[test]
fn la_belle_lucie_has_two_redeals_that_never_change() {
    let mut game = played(deal(rules_of("la-belle-lucie"), 1), "s");
    assert_eq!(names(game.board().pile(PileId::Column(0))), "9C 7S JC");
    play(&mut game, "s");
    assert_eq!(names(game.board().pile(PileId::Column(17))), "AH");
    assert_eq!(refusal(game.board(), "s"), "There are no redeals left");
}

#[test]
fn klondikes_passes_can_be_limited() {
    let rules =
        with_options("klondike", Options { passes: Some(1), draw: Some(3), ..Options::default() });
    assert_eq!(rules.to_string(), "Klondike (draw 3, 1 pass)");
    assert!(meaning(played(deal(rules, 1), &"s ".repeat(8)).board(), "s").is_err());
}

/// Saves and links hold only a deal's number, so no built-in game's deal may ever change.
#[test]
fn the_deals_never_change() {
    let boards: String = super::all_rules()
        .into_iter()
        .map(|rules| format!("# {rules}\n{}", write_board(&deal(rules, 617))))
        .collect();
    assert_eq!(boards, include_str!("../../../../tests/fixtures/deals-617.txt"));
}
