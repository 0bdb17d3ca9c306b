use freecell::rules::{Board, Card, DealNumber, PileId, Rules, Variant};

use crate::support::{deal, freecell, names};

fn columns(board: &Board) -> Vec<&[Card]> {
    (0..board.rules().columns()).map(|index| board.pile(PileId::Column(index))).collect()
}

fn heights(board: &Board) -> Vec<usize> {
    columns(board).iter().map(|column| column.len()).collect()
}

#[test]
fn known_deals_have_their_first_and_last_columns() {
    for (number, first, last) in [
        (1, "JD KD 2S 4C 3S 6D 6S", "5H 3H 3C 7S 7D TC"),
        (617, "7D TD TH KD 4C 4S JD", "AH KH TC JS 2S QH"),
        (11_982, "AH 3D KD JC 6C JD KC", "JS KS 3C 7C 7S 5H"),
        (2_147_483_647, "9S JH 7S 5S 5D 5C 7D", "4S JC 4D 9H JS KS"),
        (2_147_483_648, "QH 3H 7D 4D TS QD 6D", "8C 9H QS JS 9D KD"),
        (4_294_967_295, "JS QH TC 7S KC 3H QS", "6S 9S 3S 2S 6C 5C"),
        (4_294_967_296, "TS 3S KC 4H 9H 3H 4D", "6D 4C QS JS 8H AC"),
        (8_589_934_591, "TC 8S 8C 6C 5H 5C 9C", "7C KS 8H 3C AC 7S"),
        (-1, "AC 3C 5C 7C 9C JC KC", "QS TS 8S 6S 4S 2S"),
        (-2, "AS KS QS JS TS 9S 8S", "7C 6C 5C 4C 3C 2C"),
    ] {
        let board = deal(Rules::default(), number);
        let columns = columns(&board);
        assert_eq!([names(columns[0]), names(columns[7])], [first, last], "deal {number}");
    }
}

#[test]
fn each_game_deals_its_pattern() {
    assert_eq!(heights(&deal(Variant::BakersGame, 1)), [7, 7, 7, 7, 6, 6, 6, 6]);
    assert_eq!(heights(&deal(freecell(4, 4), 1)), [13; 4]);
    assert_eq!(heights(&deal(freecell(4, 10), 1)), [6, 6, 5, 5, 5, 5, 5, 5, 5, 5]);
    assert_eq!(heights(&deal(Variant::EightOff, 1)), [6; 8]);
    assert_eq!(heights(&deal(Variant::Seahaven, 1)), [5; 10]);
    assert_eq!(heights(&deal(Variant::Klondike, 1)), [1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(heights(&deal(Variant::KingAlbert, 1)), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    assert_eq!(heights(&deal(Variant::Bisley, 1)), [3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4]);
    assert_eq!(deal(Variant::Bisley, 1).cards_home(), 4);
}

#[test]
fn cells_reserve_and_stock_get_the_last_cards() {
    // Deal 1 ends 6S 9C 2H 6H.
    assert_eq!(names(deal(Variant::EightOff, 1).pile(PileId::Cell(0))), "6S");
    assert_eq!(names(deal(Variant::Seahaven, 1).pile(PileId::Cell(1))), "6H");
    assert_eq!(names(deal(Variant::KingAlbert, 1).pile(PileId::Reserve(6))), "6H");
    assert!(names(deal(Variant::Klondike, 1).pile(PileId::Stock)).starts_with("6H 2H 9C 6S"));
}

#[test]
fn klondike_shows_only_the_top_of_each_column() {
    let board = deal(Variant::Klondike, 1);
    for card in Card::all() {
        let (pile, _) = board.find(card);
        assert_eq!(board.is_face_up(card), pile.is_column() && board.top(pile) == Some(card));
    }
}

#[test]
fn deal_numbers_read_as_people_paste_them() {
    let read = |text: &str| text.parse().ok().map(DealNumber::get);
    for (text, number) in
        [(" #617 ", 617), ("11,982", 11_982), ("1 000 000", 1_000_000), ("−1", -1)]
    {
        assert_eq!(read(text), Some(number), "{text}");
    }
    for text in ["", "0", "-3", "8589934592", "99999999999999999999", "1,2", "1.5", "six"] {
        assert_eq!(read(text), None, "{text}");
    }
}
