use freecell::rules::{Board, Move, PileId, Rules, Variant};

use crate::support::{deal, freecell, meaning, position, strict_king_albert};

#[track_caller]
fn assert_refused(board: &Board, word: &str, reason: &str) {
    assert_eq!(meaning(board, word).unwrap_err().to_string(), reason);
}

#[test]
fn a_long_run_is_told_its_room() {
    let board = position(freecell(1, 4), ": TH 9S 8H 7S 6H 5S / : JC / : *");
    assert_refused(&board, "12", "That run has 6 cards and there is room to move 4");
    // The empty column cannot be the destination and also hold cards during the move.
    let reason = "That run has 3 cards and there is room to move 2, since the empty column that it goes to does not count";
    assert_refused(&board, "14v3", reason);
    assert_eq!(meaning(&board, "14").unwrap().count, 2);
}

#[test]
fn freecell_says_why() {
    let board = position(freecell(2, 5), "Freecells: 9D / : 8C 5H / : 6D / : * / : AS 2C");
    for (word, reason) in [
        ("12", "The 5 of hearts cannot go on the 6 of diamonds, which takes a black 5"),
        ("15v2", "The cards on the 8 of clubs are not a run"),
        ("15v3", "There are not 3 cards to move in column 1"),
        ("1a", "That free cell is taken"),
        ("1c", "This game does not have free cell 3"),
        ("16", "This game does not have column 6"),
        ("s", "This game does not have the stock"),
        ("11", "The cards are already there"),
        ("51", "There is no card in column 5"),
        ("b1", "There is no card in free cell 2"),
        ("4h", "The 2 of clubs cannot go home yet: the ace of clubs is next"),
    ] {
        assert_refused(&board, word, reason);
    }
}

#[test]
fn foundations_keep_their_cards_without_take_back() {
    let board = position(Rules::default(), "Foundations: H-3 / : *");
    assert_refused(&board, "ua", "Cards do not come back off the foundations in this game");
}

#[test]
fn king_albert_takes_a_card_back_unless_that_is_turned_off() {
    let text = "Foundations: H-3 / : 4S / : *";
    assert!(meaning(&position(Variant::KingAlbert, text), "u1").is_ok());
    let reason = "Cards do not come back off the foundations in this game";
    assert_refused(&position(strict_king_albert(), text), "u1", reason);
}

#[test]
fn games_in_suit_say_why() {
    let board = position(Variant::Seahaven, ": 5H / : 6S / : *");
    let reason = "The 5 of hearts cannot go on the 6 of spades, which takes the 5 of spades";
    assert_refused(&board, "12", reason);
    assert_refused(&board, "14", "Only a king can fill an empty column");
}

#[test]
fn bisley_builds_either_way_one_card_at_a_time() {
    let board = position(Variant::Bisley, ": 6H 5H / : 7H / : 4H / : 9S / : *");
    assert!(meaning(&board, "1-3").is_ok() && meaning(&board, "3-1").is_ok());
    assert_refused(&board, "1-2v2", "Only one card can move at a time there");
    assert_refused(&board, "1-13", "An empty column stays empty in this game");
    let reason = "The 5 of hearts cannot go on the 9 of spades, which takes the 8 of spades or the 10 of spades";
    assert_refused(&board, "1-4", reason);
}

#[test]
fn klondike_says_why() {
    let board = deal(Variant::Klondike, 1);
    assert_refused(&board, "21v2", "That card is face down");
    assert_refused(&board, "1w", "Cards cannot be put on the waste");
    let reason = "The stock is drawn to the waste, which turns over when the stock is empty";
    assert_refused(&board, "s1", reason);
}

#[test]
fn the_reserve_is_never_refilled() {
    let board = position(Variant::KingAlbert, "Reserve: - 5H / : *");
    assert_refused(&board, "1a", "Cards cannot be put on reserve 1");
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut board = deal(Rules::default(), 1);
    assert!(board.play(Move::single(PileId::Column(0), PileId::Column(1))).is_err());
    assert_eq!(board, deal(Rules::default(), 1));
}
