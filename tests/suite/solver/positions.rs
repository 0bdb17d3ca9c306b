//! Random late positions with so little room that many are lost.

use freecell::rules::{Board, Card, Move, PileId, Rules, Setup, Suit, Variant};
use proptest::{
    prelude::RngExt,
    test_runner::{RngAlgorithm, TestRng},
};

/// The same positions on every run.
pub struct Positions {
    rules: Rules,
    random: TestRng,
}

impl Positions {
    pub fn new(rules: Rules) -> Self {
        Self { rules, random: TestRng::deterministic_rng(RngAlgorithm::XorShift) }
    }

    fn below(&mut self, limit: usize) -> usize {
        self.random.random_range(0..limit as u32) as usize
    }

    pub fn legal_move(&mut self, board: &Board) -> Option<Move> {
        let legal = board.legal_moves();
        (!legal.is_empty()).then(|| legal[self.below(legal.len())])
    }

    /// A position laid out at random, and then played on a little.
    pub fn draw(&mut self) -> Board {
        let mut setup = Setup::new(self.rules);
        let mut cards = self.fill_foundations(&mut setup);
        for last in (1..cards.len()).rev() {
            cards.swap(last, self.below(last + 1));
        }
        for pile in self.rules.piles() {
            let count = match pile {
                PileId::Cell(_) => usize::from(self.below(5) > 0),
                PileId::Reserve(_) => usize::from(self.below(3) == 0),
                PileId::Stock | PileId::Waste => self.below(5),
                _ => 0,
            };
            cards.drain(..count.min(cards.len())).for_each(|card| setup.place(pile, card));
        }
        self.fill_columns(&mut setup, cards);
        let mut board = setup.into_board().unwrap();
        for _ in 0..self.below(6) {
            self.legal_move(&board).into_iter().for_each(|next| board.play(next).unwrap());
        }
        board
    }

    /// Puts cards on the foundations, and returns the rest. The foundations are uneven, because
    /// that makes autoplay risky.
    fn fill_foundations(&mut self, setup: &mut Setup) -> Vec<Card> {
        let has_room = self.rules.columns() + self.rules.cells() > 7;
        let least = self.below(if has_room { 5 } else { 9 });
        let mut left = Vec::new();
        for suit in Suit::ALL {
            let mut cards: Vec<Card> = Card::all().filter(|card| card.suit() == suit).collect();
            let mut home = least + self.below(5);
            if self.rules.has(PileId::KingFoundation(suit)) {
                let kings = self.below(home / 2 + 1);
                let from_king = cards.drain(13 - kings..).rev();
                from_king.for_each(|card| setup.place(PileId::KingFoundation(suit), card));
                home -= kings;
            }
            cards.drain(..home).for_each(|card| setup.place(PileId::Foundation(suit), card));
            left.extend(cards);
        }
        left
    }

    fn fill_columns(&mut self, setup: &mut Setup, cards: Vec<Card>) {
        let variant = self.rules.variant();
        // Only some games get an empty column, because in the others it would nearly always win.
        let unused = match variant {
            Variant::Klondike => self.below(4),
            Variant::Bisley => self.below(8),
            Variant::FreeCell
            | Variant::BakersGame
            | Variant::EightOff
            | Variant::Seahaven
            | Variant::KingAlbert => 0,
            other => panic!("this test does not know whether {other} may have empty columns"),
        };
        let used = usize::from(self.rules.columns()) - unused;
        let mut columns = vec![Vec::new(); used];
        for (dealt, card) in cards.into_iter().enumerate() {
            columns[if dealt < used { dealt } else { self.below(used) }].push(card);
        }
        for (column, cards) in (0..).map(PileId::Column).zip(columns) {
            let shown = if variant == Variant::Klondike { 1 + self.below(4) / 2 } else { 52 };
            let (hidden, shown) = cards.split_at(cards.len().saturating_sub(shown));
            hidden.iter().for_each(|&card| setup.place_face_down(column, card));
            shown.iter().for_each(|&card| setup.place(column, card));
        }
    }
}
