//! Playing a solution on a board.

use std::fmt;

use super::{Dialect, Solution};
use crate::{
    notation::token::Token,
    rules::{Autoplay, Board, Card, Move, PileId, Refusal},
};

/// How far a solution got. It stops at a win, at an illegal move or at its end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The dialect that it was read in.
    pub dialect: Dialect,
    /// The position where it stopped.
    pub board: Board,
    /// How many of the written moves were made.
    pub played: usize,
    /// Every move that was made, with those of autoplay.
    pub moves: Vec<Move>,
    /// The move that stopped it, if one did.
    pub illegal: Option<IllegalMove>,
}

/// A move of a solution that the rules refuse.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct IllegalMove {
    /// Its place in the solution, counting from 1.
    pub number: usize,
    /// The card on top of its source.
    pub card: Option<Card>,
    /// Why it is refused.
    pub refusal: Refusal,
    pub(super) word: String,
}

impl IllegalMove {
    /// The move as the solution has it, with its card.
    pub(crate) fn written(&self) -> String {
        self.card.map_or_else(|| self.word.clone(), |card| format!("{}, {card}", self.word))
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {} ({}) is illegal: {}", self.number, self.written(), self.refusal)
    }
}

impl Solution {
    /// Plays the moves in each dialect. Returns the one that wins, or else the one that got furthest.
    pub fn check(&self, start: &Board) -> Replay {
        if let Some(dialect) = self.dialect {
            return self.replay(start, dialect);
        }
        let or_better = |best: Replay, dialect| {
            let progress = |replay: &Replay| (replay.board.is_won(), replay.played);
            let other = self.replay(start, dialect);
            if progress(&other) > progress(&best) { other } else { best }
        };
        let best = or_better(self.replay(start, Dialect::Standard), Dialect::Explicit);
        // We write only the first two dialects, so if either one wins, do not try the third.
        if best.board.is_won() { best } else { or_better(best, Dialect::Catalog) }
    }

    /// Plays the moves in one dialect.
    ///
    /// A win ends the game, and any moves after it are ignored. They come from people and programs
    /// whose autoplay sends fewer cards home than ours.
    pub fn replay(&self, start: &Board, dialect: Dialect) -> Replay {
        let mut replay =
            Replay { dialect, board: *start, played: 0, moves: Vec::new(), illegal: None };
        let mut written_runs = finished_runs(start);
        for entry in &self.entries {
            // Other programs write the move of a finished run, which here has left by itself.
            if finished_runs(&replay.board) > written_runs && entry.token.goes_home() {
                written_runs += 1;
                replay.played += 1;
                continue;
            }
            if replay.board.is_won() {
                break;
            }
            if let Err(refusal) = replay.play(entry.token) {
                let card = entry.token.card(&replay.board);
                let (number, word) = (replay.played + 1, entry.word.clone());
                replay.illegal = Some(IllegalMove { number, card, refusal, word });
                break;
            }
        }
        replay
    }
}

impl Replay {
    fn play(&mut self, token: Token) -> Result<(), Refusal> {
        let moves = token
            .on(&self.board, self.dialect)
            .map(|next| vec![next])
            .or_else(|refusal| token.as_moves_by_suit(&self.board).ok_or(refusal))?;
        moves.iter().try_for_each(|&next| self.board.play(next))?;
        self.played += 1;
        self.moves.extend(moves);
        if self.dialect != Dialect::Explicit {
            self.moves.extend(self.board.autoplay(Autoplay::Safe));
        }
        Ok(())
    }
}

fn finished_runs(board: &Board) -> usize {
    if board.rules().has(PileId::FinishedRun(0)) { board.cards_home() / 13 } else { 0 }
}
