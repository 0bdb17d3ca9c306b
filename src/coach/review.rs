//! How far from a win each position of a game was, and which moves cost the most.

use super::{Blame, Sight, par::play_out};
use crate::{
    rules::{Board, Game, Move, Start},
    solver::Verdict,
    store::CoachView,
};

/// A move that costs fewer moves than this is not a detour, because two searches often differ by
/// one or two.
const MIN_DETOUR: usize = 3;
const MAX_DETOURS: usize = 3;

pub(crate) struct Review {
    boards: Vec<Board>,
    played: Vec<Move>,
    /// The move count at each board.
    counts: Vec<usize>,
    /// The result of each board's search so far, in the order of the game.
    found: Vec<Found>,
    /// How many positions at the start have cards that the player had not seen. It is 0 if the
    /// review may use those cards to blame the player.
    uncertain: usize,
    /// The step that lost the game, if it was made without seeing every card.
    doubt: Option<Doubt>,
    /// Whether the game began with cards that the player could not see.
    pub has_hidden_cards: bool,
    pub estimates: Vec<Estimate>,
    /// The remarks, in the order of the game.
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Copy)]
struct Doubt {
    cursor: usize,
    blame: Option<Blame>,
}

#[derive(Clone, Copy)]
struct Found {
    estimate: Estimate,
    first_move: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Estimate {
    Pending,
    /// A win takes this many moves at most.
    Moves(usize),
    Lost,
    Unknown,
}

/// A remark on the step that was played after `cursor` steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Remark {
    pub cursor: usize,
    pub played: Move,
    pub better: Move,
    pub cost: Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cost {
    Moves(usize),
    /// The step lost the game, but no card that the player had seen showed that.
    BadLuck,
    /// The step may have lost the game: no later position is proved winnable, and one is proved
    /// lost.
    PerhapsGame,
    Game,
}

impl Review {
    pub fn new(game: &Game, view: CoachView) -> Self {
        let is_uncertain = |&steps: &usize| !Sight::after_steps(game, steps).is_complete();
        let uncertain = match view {
            CoachView::Fair => {
                Vec::from_iter(0..game.boards().count()).partition_point(is_uncertain)
            }
            CoachView::AllSeeing => 0,
        };
        let played = game.record().steps.iter().map(|step| step.played).collect();
        let (boards, counts) = (game.boards().copied().collect(), game.move_counts().collect());
        let mut review = Self {
            boards,
            played,
            counts,
            found: Vec::new(),
            uncertain,
            doubt: None,
            has_hidden_cards: is_uncertain(&0),
            estimates: Vec::new(),
            remarks: Vec::new(),
        };
        review.sum_up();
        review
    }

    /// The next position to search.
    pub fn next_to_search(&self) -> Option<Board> {
        let is_open = |board: &Board| !board.is_won() && !self.is_lost();
        self.boards.get(self.found.len()).copied().filter(is_open)
    }

    /// Stores the verdict for the position from [`Self::next_to_search`].
    pub fn learn(&mut self, verdict: &Verdict) {
        let Some(board) = self.next_to_search() else { return };
        let (estimate, first_move) = match verdict {
            Verdict::Winnable(line) => (
                Estimate::Moves(play_out(Start::Board(board), line).move_count()),
                line.first().copied(),
            ),
            Verdict::Unwinnable => (Estimate::Lost, None),
            Verdict::Unknown => (Estimate::Unknown, None),
        };
        self.found.push(Found { estimate, first_move });
        self.sum_up();
    }

    /// The number of steps before the one that lost the game, if it is still to be decided whether
    /// that step was a mistake or bad luck.
    pub fn step_in_doubt(&self) -> Option<usize> {
        self.doubt.filter(|doubt| doubt.blame.is_none()).map(|doubt| doubt.cursor)
    }

    pub fn learn_blame(&mut self, blame: Blame) {
        self.doubt = self.doubt.map(|doubt| Doubt { blame: Some(blame), ..doubt });
        self.sum_up();
    }

    /// A remark that is fair to a player who had not seen every card. Such a player cannot have known
    /// the shortest way, so only the loss of the game gets one.
    fn made_fair(&mut self, remark: Remark) -> Option<Remark> {
        let Remark { cursor, cost, .. } = remark;
        if cursor >= self.uncertain {
            return Some(remark);
        }
        let doubt = (cost >= Cost::PerhapsGame).then_some(Doubt { cursor, blame: None })?;
        let doubt = self.doubt.get_or_insert(doubt);
        match doubt.blame.filter(|_| doubt.cursor == cursor)? {
            Blame::Mistake(better) => Some(Remark { better, ..remark }),
            Blame::BadLuck => Some(Remark { cost: Cost::BadLuck, ..remark }),
        }
    }

    fn is_lost(&self) -> bool {
        self.found.last().is_some_and(|last| last.estimate == Estimate::Lost)
    }

    fn sum_up(&mut self) {
        let unsearched = if self.is_lost() { Estimate::Lost } else { Estimate::Pending };
        let own = |(place, board): (usize, &Board)| match self.found.get(place) {
            _ if board.is_won() => Estimate::Moves(0),
            found => found.map_or(unsearched, |found| found.estimate),
        };
        let mut estimates: Vec<Estimate> = self.boards.iter().enumerate().map(own).collect();
        let mut remarks = Vec::new();
        for cursor in (0..self.played.len().min(self.found.len())).rev() {
            let (played, spent) =
                (self.played[cursor], self.counts[cursor + 1] - self.counts[cursor]);
            let shape = |made| self.boards[cursor].after(made).shape();
            let best = self.found[cursor].first_move;
            let remark = |cost| best.map(|better| Remark { cursor, played, better, cost });
            let is_other = best.is_some_and(|best| shape(best) != shape(played));
            match (estimates[cursor], estimates[cursor + 1]) {
                (Estimate::Moves(_), Estimate::Lost) => remarks.extend(remark(Cost::Game)),
                (Estimate::Moves(_), Estimate::Unknown) if self.is_lost() && is_other => {
                    remarks.extend(remark(Cost::PerhapsGame));
                }
                (Estimate::Moves(before), Estimate::Moves(after)) if before <= after + spent => {
                    let cost = after + spent - before;
                    remarks.extend(
                        remark(Cost::Moves(cost)).filter(|_| is_other && cost >= MIN_DETOUR),
                    );
                }
                // The player's own move leads to a shorter win than the search found.
                (_, Estimate::Moves(after)) => estimates[cursor] = Estimate::Moves(after + spent),
                _ => {}
            }
        }
        let mut remarks: Vec<Remark> =
            remarks.into_iter().filter_map(|it| self.made_fair(it)).collect();
        remarks.sort_by_key(|remark| std::cmp::Reverse(remark.cost));
        remarks.truncate(
            MAX_DETOURS + usize::from(remarks.first().is_some_and(|it| it.cost >= Cost::BadLuck)),
        );
        remarks.sort_by_key(|remark| remark.cursor);
        (self.estimates, self.remarks) = (estimates, remarks);
    }
}
