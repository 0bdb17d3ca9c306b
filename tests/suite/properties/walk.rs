//! Random play from random starts.

use freecell::rules::{Board, Card, DealNumber, Move, PileId, Rules, Setup, Start, Suit, Variant};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::support::{deal, every_rules};

/// Where to start, in whichever game.
#[derive(Clone, Copy, Debug)]
pub struct Opening {
    number: i64,
    ranks_home: u8,
}

pub fn opening() -> impl Strategy<Value = Opening> {
    (1..=DealNumber::LAST.get(), 0..9_u8)
        .prop_map(|(number, ranks_home)| Opening { number, ranks_home })
}

impl Opening {
    /// A fresh deal and a late position of every game.
    pub fn starts(self) -> impl Iterator<Item = Start> {
        let number = DealNumber::new(self.number).unwrap();
        let both = move |rules| [Start::Deal(rules, number), Start::Board(self.late(rules))];
        every_rules().into_iter().flat_map(both)
    }

    /// Lays out a late position, because random play never reaches long runs and empty columns.
    fn late(self, rules: Rules) -> Board {
        let shuffled = deal(Rules::default(), self.number);
        let (home, mut left): (Vec<Card>, Vec<Card>) =
            Card::all().partition(|card| card.rank().number() <= self.ranks_home);
        let mut setup = Setup::new(rules);
        home.into_iter().for_each(|card| setup.place(PileId::Foundation(card.suit()), card));
        // The lowest cards are buried, or the game would finish at the first move.
        left.drain(..Suit::ALL.len()).for_each(|card| setup.place(PileId::Column(0), card));
        left.sort_by_key(|&card| (std::cmp::Reverse(card.rank()), shuffled.find(card)));
        let mut tops = vec![None; usize::from(rules.columns() - 1).min(6)];
        for card in left {
            let (_, depth) = shuffled.find(card);
            let fits = |top: &Option<Card>| top.is_some_and(|top| builds(rules, card, top));
            let column = (tops.iter().position(fits).filter(|_| depth > 0))
                .or_else(|| tops.iter().position(Option::is_none))
                .unwrap_or(depth % tops.len());
            tops[column] = Some(card);
            setup.place(PileId::Column(column as u8), card);
        }
        setup.into_board().unwrap()
    }
}

fn builds(rules: Rules, card: Card, base: Card) -> bool {
    const ALTERNATING: [Variant; 3] = [Variant::FreeCell, Variant::Klondike, Variant::KingAlbert];
    const IN_SUIT: [Variant; 4] =
        [Variant::BakersGame, Variant::EightOff, Variant::Seahaven, Variant::Bisley];
    let game = rules.variant();
    let suits = if ALTERNATING.contains(&game) {
        card.colour() != base.colour()
    } else {
        assert!(IN_SUIT.contains(&game), "this test does not know how {game} builds");
        card.suit() == base.suit()
    };
    suits && card.rank().number() + 1 == base.rank().number()
}

pub fn picks(most: usize) -> impl Strategy<Value = Vec<Index>> {
    vec(any::<Index>(), most / 2..most)
}

/// One of the legal moves, if there are any.
pub fn pick(board: &Board, index: Index) -> Option<Move> {
    let legal = board.legal_moves();
    (!legal.is_empty()).then(|| *index.get(&legal))
}

/// The moves of a random walk with no autoplay, and the board where it ends.
pub fn walk(start: Start, picks: &[Index]) -> (Vec<Move>, Board) {
    let mut board = start.board();
    let mut next = |&index| pick(&board, index).inspect(|&legal| board.play(legal).unwrap());
    (picks.iter().map_while(&mut next).collect(), board)
}
