//! Turning the search's steps into moves, by playing them under the real rules.

use super::{
    cards::Index,
    layout::Layout,
    position::{Step, Target},
};
use crate::rules::{Autoplay, Board, Card, Move, PileId, Suit};

/// A win that the rules have accepted.
pub struct Line {
    pub moves: Vec<Move>,
    /// How many of the moves are not autoplay's.
    pub cost: usize,
}

impl Line {
    /// Plays `steps`, which include the forced ones. It tries with safe autoplay first, and without
    /// it if that does not win.
    pub fn new(start: &Board, layout: &Layout, steps: &[Step]) -> Option<Self> {
        [Autoplay::Safe, Autoplay::Off].into_iter().find_map(|autoplay| {
            let mut board = *start;
            let line = Self { moves: board.autoplay(autoplay), cost: 0 };
            let mut player = Player { board, autoplay, line };
            steps.iter().try_for_each(|&step| player.follow(layout, step))?;
            player.board.is_won().then_some(player.line)
        })
    }

    /// Swaps the first counted move in front of the opening autoplay, if the result is the same.
    /// The first move of a game always counts, so it should not be one that only sends an ace home.
    pub fn open_with_counted_move(&mut self, start: &Board) {
        let dealt_home = if start.rules().has(PileId::KingFoundation(Suit::Clubs)) { 4 } else { 0 };
        let mut usual = *start;
        let free = usual.autoplay(Autoplay::Safe);
        let Some(&counted) = self.moves.strip_prefix(&free[..]).and_then(<[Move]>::first) else {
            return;
        };
        let mut other = *start;
        if start.cards_home() == dealt_home && other.play(counted).is_ok() {
            let mut opening = [vec![counted], other.autoplay(Autoplay::Safe)].concat();
            usual = usual.after(counted);
            let replaced = free.len() + 1 + usual.autoplay(Autoplay::Safe).len();
            if other == usual && opening.len() == replaced {
                self.moves[..replaced].swap_with_slice(&mut opening);
            }
        }
    }
}

struct Player {
    board: Board,
    autoplay: Autoplay,
    line: Line,
}

impl Player {
    fn follow(&mut self, layout: &Layout, Step { card, to }: Step) -> Option<()> {
        let (from, count) = self.draw_until(card)?;
        if from.is_home() && to == Target::Home {
            return Some(());
        }
        let to = match to {
            Target::Home => PileId::Foundation(real_card(card)?.suit()),
            Target::Cell => self.board.empty_cells().next()?,
            Target::Space => self.board.empty_piles().find(|pile| pile.is_column())?,
            Target::Onto(which) => self.board.find(real_card(layout.parent(card, which))?).0,
        };
        self.play(self.board.move_of(from, count, to).ok()?)
    }

    /// Draws from the stock until a card can be moved. Returns its pile, and how many cards move.
    fn draw_until(&mut self, card: Index) -> Option<(PileId, usize)> {
        // This is enough draws for the rest of this pass through the stock and one more pass.
        for _ in 0..2 * (Card::all().count() + 1) {
            let (pile, depth) = self.board.find(real_card(card)?);
            match (pile, self.board.pile(pile).len() - depth) {
                (PileId::Stock, _) | (PileId::Waste, 2..) => self.play(self.board.stock_move()?)?,
                found => return Some(found),
            }
        }
        None
    }

    fn play(&mut self, next: Move) -> Option<()> {
        self.board.play(next).ok()?;
        self.line.cost += 1;
        self.line.moves.push(next);
        self.line.moves.extend(self.board.autoplay(self.autoplay));
        Some(())
    }
}

fn real_card(card: Index) -> Option<Card> {
    Card::all().nth(card.into())
}
