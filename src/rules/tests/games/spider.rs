//! The faults that players report in other Spiders.

use super::{board, deal, names, play, played, refusal, rules_of, with_options};
use crate::rules::{Move, Options, PileId, Suit, outlook::Outlook};

const KING_TO_TWO: &str = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S";

#[test]
fn the_deal_has_ten_columns_and_a_stock_of_fifty_in_the_chosen_suits() {
    use Suit::{Clubs, Diamonds, Hearts, Spades};
    for suits in [&[Spades][..], &[Hearts, Spades], &[Clubs, Diamonds, Hearts, Spades]] {
        let rules = with_options(
            "spider",
            Options { suits: Some(suits.len() as u8), ..Options::default() },
        );
        let dealt = deal(rules, 617);
        let heights: Vec<usize> = (0..10).map(|it| dealt.pile(PileId::Column(it)).len()).collect();
        assert_eq!(
            (heights, dealt.pile(PileId::Stock).len()),
            (vec![6, 6, 6, 6, 5, 5, 5, 5, 5, 5], 50)
        );
        assert_eq!(rules.deck().filter(|&card| dealt.is_face_up(card)).count(), 10);
        for &suit in suits {
            assert_eq!(rules.deck().filter(|card| card.suit() == suit).count(), 104 / suits.len());
        }
    }
}

#[test]
fn the_stock_does_not_deal_over_an_empty_column_and_says_why() {
    let start = board(
        rules_of("spider"),
        "Stock: * | : 9S 8S | : KS | : | : KS | : KS | : KS | : KS | : KS | : KS | : KS",
    );
    assert_eq!(
        refusal(&start, "s"),
        "The stock deals only when every column has a card, and column 3 is empty"
    );
}

#[test]
fn a_game_is_not_stuck_if_splitting_a_run_lets_the_stock_deal() {
    let start = board(
        rules_of("spider"),
        "Stock: * | : 9S 8S | : KS | : | : KS | : KS | : KS | : KS | : KS | : KS | : KS",
    );
    assert_eq!(start.outlook(), Outlook::Open);
    assert_eq!(played(start, "13v1 s").board().pile(PileId::Column(2)).len(), 2);
}

#[test]
fn a_run_that_a_deal_completes_leaves_and_turns_up_the_card_under_it() {
    let columns = format!(": <5S> {KING_TO_TWO}{}", " | : 9S | : 8S | : 7S".repeat(3));
    let game = played(board(rules_of("spider"), &format!("Stock: * AS | {columns}")), "s");
    let (after, first) = (game.board(), PileId::Column(0));
    assert_eq!((after.cards_home(), names(after.pile(first))), (13, "5S".to_owned()));
    assert!(after.is_face_up(after.top(first).unwrap()));
}

#[test]
fn the_last_run_ends_the_game_and_undo_brings_it_back_whole() {
    let text =
        format!("Foundations:{} | : {KING_TO_TWO} | : AS{}", " S-K".repeat(7), " | :".repeat(8));
    let start = board(rules_of("spider"), &text);
    let mut game = played(start, "21");
    assert!(game.board().is_won() && game.move_count() == 1);
    assert!(game.undo() && *game.board() == start);
    play(&mut game, "23 31");
    assert!(game.board().is_won());
}

#[test]
fn only_a_run_of_one_suit_moves_or_leaves() {
    let start = board(
        rules_of("simple-simon"),
        ": KS QS JS TS 9S 8S 7S 6S 5S 4S 3H 2S | : AS | : 4H | : * | : | : | : | : | : | :",
    );
    let mixed = Move::new(PileId::Column(0), PileId::Column(4), 2);
    assert!(
        start.check(mixed).unwrap_err().to_string().contains("only a run of one suit can move")
    );
    let by_suit = start.moves_by_suit(mixed).unwrap();
    assert_eq!(names(start.after_all(&by_suit).pile(PileId::Column(4))), "3H 2S");
    assert!(refusal(&start, "2h").contains("leave by themselves"));
    assert_eq!(played(start, "21").board().cards_home(), 0);
}

#[test]
fn it_matters_which_empty_column_gets_a_card_because_the_stock_deals_in_order() {
    let start = board(
        rules_of("spider"),
        "Stock: * | : AS 5S | : | : | : 2S | : 2S | : 2S | : 2S | : 2S | : 2S | : 2S",
    );
    let to = |column| start.after(Move::single(PileId::Column(0), PileId::Column(column))).shape();
    assert_ne!(to(1), to(2));
}
