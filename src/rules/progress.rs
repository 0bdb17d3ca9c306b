//! How far a game has got, in a measure that suits every game.

use super::{
    Board,
    description::{Foundations, Goal},
};

/// The share of a game's work that is done, in thousandths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Progress(u16);

impl Progress {
    pub const WON: Self = Self(1000);

    pub fn since(first: &Board, now: &Board) -> Self {
        if now.is_won() {
            return Self::WON;
        }
        let (all, most) = (first.work_left().max(1), usize::from(Self::WON.0));
        Self((all.saturating_sub(now.work_left()) * most / all).min(most - 1) as u16)
    }

    /// The share, from 0 to 1.
    pub fn share(self) -> f32 {
        f32::from(self.0) / f32::from(Self::WON.0)
    }

    pub fn percent(self) -> u16 {
        self.0 / 10
    }
}

impl Board {
    /// The cards that must still leave, plus the face-down cards of the columns. Where only finished
    /// runs leave, a card that lies on the next higher one of its suit is half way there.
    fn work_left(&self) -> usize {
        let game = self.rules().description();
        let cards = match game.goal {
            Goal::ClearTable => self.cards_on_table(),
            Goal::AllHome | Goal::OnlyAcesLeft => game.card_count() - self.cards_home(),
        };
        let columns = || self.rules().piles().filter(|pile| pile.is_column());
        let face_down: usize = columns().map(|column| self.hidden_in(column)).sum();
        if game.foundations != Foundations::FinishedRuns {
            return cards + face_down;
        }
        let in_runs = columns().flat_map(|column| self.pile(column).windows(2)).filter(|pair| {
            let (base, card) = (pair[0], pair[1]);
            self.is_face_up(base) && base.suit() == card.suit() && self.rules().builds(card, base)
        });
        2 * cards - in_runs.count() + face_down
    }
}
