//! Games in which cards leave an overlapping layout in pairs, and the stock draws one at a time.
//!
//! A card that leaves alone is always best removed at once, so the search leaves such cards out of
//! the talon, and takes them off the table as soon as they are free.

use super::{
    Puzzle,
    table::{Cards, Index, Removal, Table},
};
use crate::{
    rules::{Board, PileId, description::Goal},
    solver::{
        bits::{bit, each, has},
        seen::Key,
    },
};

pub struct Pyramid {
    table: Table,
    /// The cards that must leave for a win.
    wanted: Cards,
    singles: Cards,
    /// The cards that each card could ever leave with. It cannot pair with one that it buries.
    partners: [Cards; 52],
    /// For each card, all the cards of its own rank and of its partners' rank.
    kin: [Cards; 52],
    top_shows: bool,
    /// Whether some card had no possible partner from the start.
    is_lost: bool,
    /// How many more times the waste may be turned over, unless there is no limit.
    returns: Option<u8>,
}

#[derive(Clone, Copy)]
pub struct Position {
    left: Cards,
    /// The free cards of the table.
    free: Cards,
    /// The talon's cards with a lower number than this are in the waste.
    stock_start: Index,
    returns: u8,
    cost: u16,
}

impl Puzzle for Pyramid {
    type Position = Position;

    fn new(board: &Board) -> (Self, Position) {
        let (table, rules, game) = (Table::new(board), board.rules(), board.rules().description());
        let rule = game.pair_rule().expect("the search is chosen only for games with pairs");
        let those = |is_wanted: &dyn Fn(Index) -> bool| -> Cards {
            (0..table.cards.len() as Index).filter(|&card| is_wanted(card)).map(bit).sum()
        };
        let face = |card: Index| table.cards[usize::from(card)];
        let buries = |card: Index, other| has(table.buried[usize::from(card)], other);
        let singles = those(&|card| rule.single_rank() == Some(face(card).rank()));
        let (mut partners, mut kin) = ([0; 52], [0; 52]);
        for card in 0..table.cards.len() as Index {
            let pairs = those(&|other| other != card && rule.pairs(face(card), face(other)));
            let is_apart = |other| !buries(card, other) && !buries(other, card);
            partners[usize::from(card)] = each(pairs).filter(|&it| is_apart(it)).map(bit).sum();
            kin[usize::from(card)] =
                pairs | those(&|other| face(other).rank() == face(card).rank());
        }
        let all = those(&|_| true);
        let mut start = Position {
            left: all & (table.all() | !singles),
            free: table.free_at_first(),
            stock_start: table.size + board.pile(PileId::Waste).len() as Index,
            returns: 0,
            cost: 0,
        };
        let mut puzzle = Self {
            wanted: if game.goal == Goal::AllHome { all } else { table.all() },
            table,
            singles,
            is_lost: false,
            partners,
            kin,
            top_shows: game.stock_top_shows(),
            returns: rules.passes().map(|passes| passes - board.pass()),
        };
        puzzle.remove(&mut start, 0);
        puzzle.is_lost = !each(start.left).all(|card| puzzle.can_pair_off(start.left, card));
        (puzzle, start)
    }

    fn table(&self) -> &Table {
        &self.table
    }

    fn expand(&self, position: &Position, children: &mut Vec<(Removal, Position)>) {
        if self.is_lost {
            return;
        }
        let first = children.len();
        let talon = position.left & !self.table.all();
        let mut offer = |one: Index, other: Index, mut child: Position| {
            child.cost += 1;
            self.remove(&mut child, bit(one) | bit(other));
            if self.can_pair_off(child.left, one) {
                children.push((Removal::Pair(one, other), child));
            }
        };
        for card in each(position.free) {
            let partners = self.partners[usize::from(card)];
            for other in each(partners & position.free & (bit(card) - 1)) {
                if position.left & self.kin[usize::from(card)] == bit(card) | bit(other) {
                    // These are the last two of their kind, so nothing is gained by waiting.
                    offer(card, other, *position);
                    children.drain(first..children.len() - 1);
                    return;
                }
                offer(card, other, *position);
            }
            for other in each(partners & talon) {
                if let Some(child) = self.draw_to(position, other) {
                    offer(card, other, child);
                }
            }
        }
        for (card, next) in each(talon).zip(each(talon).skip(1)) {
            if self.top_shows
                && has(self.partners[usize::from(card)], next)
                && let Some(child) = self.draw_until_stock_starts(position, next)
            {
                offer(next, card, child);
            }
        }
        children[first..].sort_by_key(|(_, child)| {
            let gone = each(position.left & !child.left & self.table.all());
            let buried: u32 =
                gone.map(|it| 2 + self.table.buried[usize::from(it)].count_ones()).sum();
            buried as i32 - 2 * i32::from(child.cost)
        });
    }

    fn key(&self, position: &Position) -> (Key<2>, u16) {
        let used = u16::from(position.returns) << 6 | u16::from(position.stock_start);
        (Key::new([position.left, 0]), if self.returns.is_some() { used } else { 0 })
    }

    fn is_won(&self, position: &Position) -> bool {
        position.left & self.wanted == 0
    }

    fn least_cost(&self, position: &Position) -> u16 {
        position.cost
            + (position.left & self.wanted & !self.singles).count_ones().div_ceil(2) as u16
    }
}

impl Pyramid {
    /// Takes cards out of play, and then each free card that leaves alone.
    fn remove(&self, position: &mut Position, mut cards: Cards) {
        loop {
            position.left &= !cards;
            position.free &= !cards;
            for card in each(cards & self.table.all()) {
                position.free |= self.table.freed_by(card, position.left);
            }
            cards = position.free & self.singles;
            if cards == 0 {
                break;
            }
        }
        let stock = position.left & !(bit(position.stock_start) - 1);
        position.stock_start = each(stock).next().unwrap_or(self.table.cards.len() as Index);
    }

    /// The position after the fewest draws that make a card of the talon free.
    fn draw_to(&self, position: &Position, card: Index) -> Option<Position> {
        let after = position.left & !(bit(card + 1) - 1);
        let next = each(after).next().unwrap_or(self.table.cards.len() as Index);
        let is_on_waste = next == position.stock_start;
        self.draw_until_stock_starts(
            position,
            if self.top_shows && !is_on_waste { card } else { next },
        )
    }

    fn draw_until_stock_starts(&self, position: &Position, start: Index) -> Option<Position> {
        let talon = position.left & !self.table.all();
        let before = |index: Index| (talon & (bit(index) - 1)).count_ones() as u16;
        let mut later = Position { stock_start: start, ..*position };
        if start < position.stock_start {
            if self.returns == Some(position.returns) {
                return None;
            }
            later.returns += 1;
            later.cost += talon.count_ones() as u16 + 1;
        }
        later.cost = later.cost + before(start) - before(position.stock_start);
        Some(later)
    }

    /// Whether each wanted card of the same kind as `card` can have a partner of its own.
    fn can_pair_off(&self, left: Cards, card: Index) -> bool {
        let left = left & self.kin[usize::from(card)] & !self.singles;
        each(left & self.wanted).next().is_none_or(|first| {
            let mut partners = each(self.partners[usize::from(first)] & left);
            partners.any(|other| self.can_pair_off(left & !bit(first) & !bit(other), card))
        })
    }
}
