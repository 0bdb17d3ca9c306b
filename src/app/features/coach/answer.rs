//! Chooses the coach's reply for a position: a hint, a guess, or the mistake to go back to.

use bevy::prelude::*;

use super::{
    reply::{Basis, CoachCommand, Reply, ShowMeState},
    state::Coach,
};
use crate::{
    app::play::command::PlayCommand,
    coach::{Mistake, MistakeCause, Winnability, describe, reason},
    rules::{Board, Game, Move},
    store::Settings,
};

/// Two requests may wait for the search, so that a quick double press shows a hint and plays it.
const MOST_WAITING: usize = 2;

/// A move with its reason, such as "The 6 of spades to a free cell: frees the ace of clubs".
fn first_move_in_words(board: &Board, line: &[Move]) -> String {
    let mut words = format!("{}: {}", describe(board, line[0]), reason(board, line));
    words[..1].make_ascii_uppercase();
    words
}

impl Coach {
    pub fn hint(
        &mut self,
        game: &Game,
        settings: &Settings,
        show: Option<ShowMeState>,
    ) -> Option<Reply> {
        let (positions, board) = (self.positions_for(game), game.board());
        let advice = positions.advice(board, settings.autoplay)?;
        let words = first_move_in_words(board, &positions.line(board)?);
        Some(Reply::Hint { advice, words, show, basis: Basis::Proof })
    }

    fn guess(
        &mut self,
        game: &Game,
        settings: &Settings,
        winnability: Winnability,
    ) -> Option<Reply> {
        let opening = match winnability {
            // Going back to where the game could be won is better than any move.
            Winnability::NoLongerWinnable if settings.coach.rewind => return None,
            Winnability::NoLongerWinnable => "No longer winnable, but you can play on.",
            Winnability::Hopeless => "This deal cannot be won, but you can play on.",
            Winnability::Unwinnable => "This position cannot be won, but you can play on.",
            Winnability::Thinking | Winnability::Winnable | Winnability::Unknown => {
                "A guess, not proved to win."
            }
        };
        let (advice, line) = self.positions.guess(game, settings.autoplay)?;
        let words = format!("{opening} {}", first_move_in_words(game.board(), &line));
        Some(Reply::Hint { advice, words, show: None, basis: Basis::Guess })
    }

    /// The best that can be said of the position without waiting for a search.
    fn reply_so_far(
        &mut self,
        game: &Game,
        settings: &Settings,
        show: Option<ShowMeState>,
    ) -> Reply {
        let winnability = self.positions_for(game).winnability_so_far(game);
        let hint =
            self.hint(game, settings, show).or_else(|| self.guess(game, settings, winnability));
        hint.unwrap_or(Reply::Nothing(winnability))
    }

    /// Replaces the guess that is showing with whatever a search has since proved.
    pub fn revise_guess(&mut self, game: &Game, settings: &Settings) {
        self.reply = Some(self.reply_so_far(game, settings, None));
    }

    pub fn answer(&mut self, command: CoachCommand, game: &Game, settings: &Settings) {
        let show = (command == CoachCommand::ShowMe).then_some(ShowMeState::Playing(0.0));
        let winnability = self.positions_for(game).winnability(game);
        let question = self.positions.next_to_search(game);
        let has_waited_enough = command == CoachCommand::Hint
            && self.search.as_ref().is_some_and(|it| it.is_long && Some(it.board) == question);
        if winnability == Winnability::Thinking && !has_waited_enough {
            self.wait(command);
        } else {
            self.reply = Some(self.reply_so_far(game, settings, show));
        }
    }

    /// Returns the command that goes back to the mistake, once that is known.
    pub fn rewind(&mut self, game: &Game) -> Option<PlayCommand> {
        let positions = self.positions_for(game);
        let Some(Mistake { cursor, cause }) = positions.mistake(game) else {
            match positions.next_to_search(game) {
                Some(_) => self.wait(CoachCommand::Rewind),
                None => self.reply = Some(Reply::Nothing(positions.winnability(game))),
            }
            return None;
        };
        let played = game.record().steps[cursor].played;
        let what = describe(game.boards().nth(cursor)?, played);
        let words = match cause {
            MistakeCause::Move => format!("This move lost the game: {what}"),
            MistakeCause::Autoplay => {
                format!("The cards that went home after this move lost the game: {what}")
            }
            MistakeCause::Unsure => format!("The game could still be won before this move: {what}"),
        };
        self.reply = Some(Reply::Mistake { played, words });
        Some(PlayCommand::GoTo(cursor))
    }

    fn wait(&mut self, command: CoachCommand) {
        // Once the status says "Thinking", a second press is only impatience and must not play the
        // move.
        let most = if self.winnability == Some(Winnability::Thinking) { 1 } else { MOST_WAITING };
        if self.waiting.len() < most {
            self.waiting.push(command);
        }
    }
}
