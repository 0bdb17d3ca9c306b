//! Games in which a card leaves if it is one rank above or below the last one: Golf, TriPeaks and
//! Black Hole.

use super::{
    Puzzle,
    table::{Cards, Removal, Table},
};
use crate::{
    rules::{Board, Card, PileId, Rank, description::Foundations},
    solver::{
        bits::{bit, each},
        seen::Key,
    },
};

const RANKS: usize = 13;
/// The rank of an empty discard pile, which takes any card.
const NO_RANK: u8 = RANKS as u8;
/// A number of cards of each rank, from the ace up.
type Counts = [u8; RANKS];
/// A bit for each rank.
type Ranks = u16;

pub struct Golf {
    table: Table,
    wraps: bool,
    ranks: Vec<u8>,
    /// The ranks that may be played on each rank.
    neighbours: [Ranks; RANKS + 1],
    /// For each number of cards that have been drawn, what is left in the stock.
    stocks: Vec<Stock>,
}

#[derive(Clone, Copy)]
struct Stock {
    counts: Counts,
    ranks: Ranks,
    /// For each rank, how many cards must have been drawn in all before one of them takes it.
    draws_for: [Option<u8>; RANKS],
}

#[derive(Clone, Copy)]
pub struct Position {
    left: Cards,
    free: Cards,
    counts: Counts,
    top: u8,
    drawn: u8,
}

fn rank_of(card: Card) -> u8 {
    card.rank().number() - 1
}

impl Puzzle for Golf {
    type Position = Position;

    fn new(board: &Board) -> (Self, Position) {
        let table = Table::new(board);
        let wraps = board.rules().description().foundations == Foundations::UpOrDown { wrap: true };
        let ranks: Vec<u8> = table.cards.iter().map(|&card| rank_of(card)).collect();
        let mut neighbours = [Ranks::MAX; RANKS + 1];
        for (set, rank) in neighbours.iter_mut().zip(Rank::all()) {
            let others = Rank::all().filter(|other| other.is_next_to(rank, wraps));
            *set = others.map(|other| 1 << (other.number() - 1)).sum();
        }
        let (on_table, in_stock) = ranks.split_at(table.size.into());
        let mut stock = Stock { counts: [0; RANKS], ranks: 0, draws_for: [None; RANKS] };
        let mut stocks = vec![stock];
        for (before, &rank) in in_stock.iter().enumerate().rev() {
            stock.counts[usize::from(rank)] += 1;
            stock.ranks |= 1 << rank;
            for taken in each(neighbours[usize::from(rank)].into()) {
                stock.draws_for[usize::from(taken)] = Some(before as u8 + 1);
            }
            stocks.push(stock);
        }
        stocks.reverse();
        let mut counts = [0; RANKS];
        on_table.iter().for_each(|&rank| counts[usize::from(rank)] += 1);
        let top = board.top(PileId::Discard).map_or(NO_RANK, rank_of);
        let start =
            Position { left: table.all(), free: table.free_at_first(), counts, top, drawn: 0 };
        (Self { table, wraps, ranks, neighbours, stocks }, start)
    }

    fn table(&self) -> &Table {
        &self.table
    }

    fn expand(&self, position: &Position, children: &mut Vec<(Removal, Position)>) {
        if position.top != NO_RANK && !self.may_be_won(position) {
            return;
        }
        let first = children.len();
        for card in each(position.free) {
            let rank = self.ranks[usize::from(card)];
            let fits = self.neighbours[usize::from(position.top)] >> rank & 1 == 1;
            let later = self.stocks[usize::from(position.drawn)].draws_for[usize::from(rank)];
            let Some(drawn) = fits.then_some(position.drawn).or(later) else { continue };
            let (left, mut counts) = (position.left & !bit(card), position.counts);
            counts[usize::from(rank)] -= 1;
            let free = position.free & left | self.table.freed_by(card, left);
            children.push((Removal::One(card), Position { left, free, counts, top: rank, drawn }));
        }
        // The fewest draws are best, and then the card that buries the most.
        children[first..].sort_by_key(|&(_, child)| {
            let card = (position.left ^ child.left).trailing_zeros() as usize;
            (u8::MAX - child.drawn, self.table.buried[card].count_ones())
        });
    }

    fn key(&self, position: &Position) -> (Key<2>, u16) {
        (Key::new([position.left, position.top.into()]), position.drawn.into())
    }

    fn is_won(&self, position: &Position) -> bool {
        position.left == 0
    }

    fn least_cost(&self, position: &Position) -> u16 {
        u16::from(self.table.size + position.drawn)
    }
}

impl Golf {
    /// Whether the ranks that are left could win if no card covered another.
    fn may_be_won(&self, position: &Position) -> bool {
        let stock = &self.stocks[usize::from(position.drawn)];
        self.can_reach_every_rank(position, stock) && self.has_card_before_each(position, stock)
    }

    fn can_reach_every_rank(&self, position: &Position, stock: &Stock) -> bool {
        let ranks = (0..).zip(position.counts);
        let wanted: Ranks = ranks.map(|(rank, count)| Ranks::from(count > 0) << rank).sum();
        let starts = stock.ranks | 1 << position.top;
        let mut reached = 0;
        loop {
            let from = starts | reached;
            let round = if self.wraps { from >> 12 | (from & 1) << 12 } else { 0 };
            let more = (from << 1 | from >> 1 | round) & wanted;
            if more == reached {
                return reached == wanted;
            }
            reached = more;
        }
    }

    /// Each card on the table needs a card of its own to be played on. Ranks that are two apart
    /// compete for the rank between them, so this goes round the ranks in steps of two. It goes round
    /// twice, because the first rank competes with the last.
    fn has_card_before_each(&self, position: &Position, stock: &Stock) -> bool {
        const ORDER: [usize; RANKS] = [0, 2, 4, 6, 8, 10, 12, 1, 3, 5, 7, 9, 11];
        let mut supply: Counts = std::array::from_fn(|it| position.counts[it] + stock.counts[it]);
        supply[usize::from(position.top)] += 1;
        let mut spare = supply[RANKS - 1];
        for rank in ORDER.into_iter().chain(ORDER) {
            let below = if rank > 0 || self.wraps { spare } else { 0 };
            let above = supply[(rank + 1) % RANKS];
            let lacking = position.counts[rank].saturating_sub(below);
            if lacking > if rank < RANKS - 1 || self.wraps { above } else { 0 } {
                return false;
            }
            spare = above - lacking;
        }
        true
    }
}
