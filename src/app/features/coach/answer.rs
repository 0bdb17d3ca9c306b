//! Chooses the coach's reply for a position: a hint, a guess, or the mistake to go back to.

use bevy::prelude::*;

use super::{
    reply::{Basis, CoachCommand, Reply, ShowMeState},
    state::{Coach, Guessing},
};
use crate::{
    app::{base::jobs::Jobs, play::command::PlayCommand},
    coach::{Guess, GuessRequest, Mistake, MistakeCause, Sight, Winnability, describe, reason},
    language::{Words, say},
    rules::{Board, Game, Move},
    store::{CoachView, Settings},
};

/// Two requests may wait for the search, so that a quick double press shows a hint and plays it.
const MOST_WAITING: usize = 2;

/// A move with its reason, such as "The 6 of spades to a free cell: frees the ace of clubs".
fn first_move_in_words(board: &Board, line: &[Move]) -> Words {
    say::coach_hint(describe(board, line[0]), reason(board, line))
}

/// What the player knows, if hints must be fair and that is not everything.
pub fn fair_sight(game: &Game, settings: &Settings) -> Option<Sight> {
    let sight = (settings.coach.view == CoachView::Fair).then(|| Sight::of_game(game))?;
    (!sight.is_complete()).then_some(sight)
}

/// A reply, or the guess that has to be made first.
enum Outcome {
    Reply(Reply),
    Needs(Box<GuessRequest>),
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

    /// A hint that uses only what the player has seen.
    fn fair_hint(&self, game: &Game, settings: &Settings, sight: Sight) -> Outcome {
        match self.fair_line.guess(game.board(), settings.autoplay) {
            Guess::Move(advice, line) => {
                let words = first_move_in_words(sight.board(), sight.known_part(&line));
                Outcome::Reply(Reply::Hint { advice, words, show: None, basis: Basis::Fair })
            }
            Guess::Nothing => Outcome::Reply(Reply::Stuck),
            Guess::NotMade => Outcome::Needs(Box::new(GuessRequest::Fair(sight))),
        }
    }

    /// The best that can be said of the position without waiting for a search.
    fn reply_so_far(
        &mut self,
        game: &Game,
        settings: &Settings,
        show: Option<ShowMeState>,
    ) -> Outcome {
        if let Some(hint) = self.hint(game, settings, show) {
            return Outcome::Reply(hint);
        }
        let winnability = self.positions.winnability_so_far(game);
        let opening = match winnability {
            // Going back to where the game could be won is better than any move.
            Winnability::NoLongerWinnable if settings.coach.rewind => {
                return Outcome::Reply(Reply::Nothing(winnability));
            }
            Winnability::NoLongerWinnable => say::coach_play_on_no_longer(),
            Winnability::Hopeless => say::coach_play_on_deal(),
            Winnability::Unwinnable => say::coach_play_on_position(),
            Winnability::Thinking | Winnability::Winnable | Winnability::Unknown => {
                say::coach_guess()
            }
        };
        match self.positions.guess(game.board(), settings.autoplay) {
            Guess::Move(advice, line) => {
                let words = Words::sentences([opening, first_move_in_words(game.board(), &line)]);
                Outcome::Reply(Reply::Hint { advice, words, show: None, basis: Basis::Guess })
            }
            Guess::Nothing => Outcome::Reply(Reply::Nothing(winnability)),
            Guess::NotMade => Outcome::Needs(Box::new(self.positions.guess_request(game))),
        }
    }

    /// Replaces the guess that is showing with whatever a search has since proved.
    pub fn revise_guess(&mut self, game: &Game, settings: &Settings, jobs: &Jobs) {
        let outcome = self.reply_so_far(game, settings, None);
        self.accept(outcome, CoachCommand::Hint, game, jobs);
    }

    pub fn answer(&mut self, command: CoachCommand, game: &Game, settings: &Settings, jobs: &Jobs) {
        let winnability = self.positions_for(game).winnability(game);
        if let Some(sight) = fair_sight(game, settings).filter(|_| command == CoachCommand::Hint) {
            return self.accept(self.fair_hint(game, settings, sight), command, game, jobs);
        }
        let question = self.positions.next_to_search(game);
        let has_waited_enough = command == CoachCommand::Hint
            && self.search.as_ref().is_some_and(|it| it.is_long && Some(it.board) == question);
        if winnability == Winnability::Thinking && !has_waited_enough {
            return self.wait(command);
        }
        let show = (command == CoachCommand::ShowMe).then_some(ShowMeState::Playing(0.0));
        let outcome = self.reply_so_far(game, settings, show);
        self.accept(outcome, command, game, jobs);
    }

    /// Gives a reply, or starts the guess that it needs and lets the command wait for that.
    fn accept(&mut self, outcome: Outcome, command: CoachCommand, game: &Game, jobs: &Jobs) {
        match outcome {
            Outcome::Reply(reply) => self.reply = Some(reply),
            Outcome::Needs(request) => {
                self.guessing.get_or_insert_with(|| Guessing::start(jobs, *game.board(), *request));
                self.reply = None;
                self.wait(command);
            }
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
        let could_know = Sight::after_steps(game, cursor).is_complete();
        let words = match cause {
            MistakeCause::Move | MistakeCause::Autoplay if !could_know => {
                say::coach_lost_by_hidden(what)
            }
            MistakeCause::Move => say::coach_lost_by_move(what),
            MistakeCause::Autoplay => say::coach_lost_by_autoplay(what),
            MistakeCause::Unsure => say::coach_winnable_before(what),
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
