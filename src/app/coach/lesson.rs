//! Answering the player: hints, showing the way, and rewinding.

use bevy::prelude::*;

use super::{Coach, Dealer};
use crate::{
    app::{
        Phase, Play,
        action::Action,
        idle::Wake,
        input::{Devices, Requested, Stage, TakeTurn, Turn},
        layout::Direction,
        referee::Happened,
        side::Race,
        table::Stillness,
        ui::Screens,
    },
    coach::{Advice, Mistake, MistakeCause, Winnability, describe, reason},
    rules::{Board, Move},
};

/// Seconds for which each move is shown before it is played.
const BEAT: f32 = 1.1;
/// A quick double press shows a hint and plays it.
const MOST_WAITING: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(TakeTurn, steer.after(Stage::Navigate).before(Stage::Pick))
        .add_systems(TakeTurn, answer.in_set(Stage::Consult))
        .add_systems(TakeTurn, follow_game.in_set(Stage::Follow))
        .add_systems(Update, play_on.in_set(Phase::Direct));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Ask {
    /// Shows a move, or plays the one that is shown.
    Hint,
    /// Starts playing the solution, or pauses or resumes it.
    ShowMe,
    Rewind,
    Dismiss,
}

/// What the coach is saying about the position on the table.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::app) enum Lesson {
    Hint {
        advice: Advice,
        words: String,
        show: Option<Playback>,
        basis: Basis,
    },
    /// The move that lost the game, or the first that may have.
    Mistake {
        played: Move,
        words: String,
    },
    /// There is no move to give.
    Nothing(Winnability),
}

/// What a hint rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Basis {
    /// The move begins a line that wins.
    Proof,
    /// No win is known, and the move only looks the most promising.
    Guess,
}

/// The hints are being played out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Playback {
    /// With the seconds for which this move has been shown.
    Playing(f32),
    Paused,
}

impl Lesson {
    pub fn shown_move(&self) -> Option<Move> {
        match *self {
            Self::Hint { advice, .. } => Some(advice.played),
            Self::Mistake { played, .. } => Some(played),
            Self::Nothing(_) => None,
        }
    }

    pub fn is_guess(&self) -> bool {
        matches!(self, Self::Hint { basis: Basis::Guess, .. })
    }

    fn show(&self) -> Option<Playback> {
        if let Self::Hint { show, .. } = *self { show } else { None }
    }

    /// Whether it is playing, if the solution is being shown.
    pub fn is_playing(&self) -> Option<bool> {
        self.show().map(|show| show != Playback::Paused)
    }
}

/// Such as "The 6 of spades to a free cell: frees the ace of clubs".
fn first_move_in_words(board: &Board, line: &[Move]) -> String {
    let mut words = format!("{}: {}", describe(board, line[0]), reason(board, line));
    words[..1].make_ascii_uppercase();
    words
}

impl Coach {
    fn hint(&mut self, play: &Play, show: Option<Playback>) -> Option<Lesson> {
        let (book, board) = (self.open_book(play), play.board());
        let advice = book.advice(board, play.settings().autoplay)?;
        let words = first_move_in_words(board, &book.line(board)?);
        Some(Lesson::Hint { advice, words, show, basis: Basis::Proof })
    }

    fn guess(&mut self, play: &Play, winnability: Winnability) -> Option<Lesson> {
        let opening = match winnability {
            // Going back to where the game could be won is better than any move.
            Winnability::NoLongerWinnable if play.settings().coach.rewind => return None,
            Winnability::NoLongerWinnable => "No longer winnable, but you can play on.",
            Winnability::Hopeless => "This deal cannot be won, but you can play on.",
            Winnability::Unwinnable => "This position cannot be won, but you can play on.",
            Winnability::Thinking | Winnability::Winnable | Winnability::Unknown => {
                "A guess, not proved to win."
            }
        };
        let (advice, line) = self.book.guess(play.game(), play.settings().autoplay)?;
        let words = format!("{opening} {}", first_move_in_words(play.board(), &line));
        Some(Lesson::Hint { advice, words, show: None, basis: Basis::Guess })
    }

    /// The best that can be said of the position without waiting for a search.
    fn lesson_so_far(&mut self, play: &Play, show: Option<Playback>) -> Lesson {
        let winnability = self.open_book(play).winnability_so_far(play.game());
        let hint = self.hint(play, show).or_else(|| self.guess(play, winnability));
        hint.unwrap_or(Lesson::Nothing(winnability))
    }

    /// Replaces the guess on show with whatever a search has since proved.
    pub(super) fn revise_guess(&mut self, play: &Play) {
        self.lesson = Some(self.lesson_so_far(play, None));
    }

    fn teach(&mut self, ask: Ask, play: &mut Play) {
        let show = (ask == Ask::ShowMe).then_some(Playback::Playing(0.0));
        let winnability = self.open_book(play).winnability(play.game());
        let question = self.book.next_to_search(play.game());
        let has_waited_enough = ask == Ask::Hint
            && self.search.as_ref().is_some_and(|it| it.is_long && Some(it.board) == question);
        if winnability == Winnability::Thinking && !has_waited_enough {
            self.wait(ask);
        } else {
            self.lesson = Some(self.lesson_so_far(play, show));
        }
        if matches!(self.lesson, Some(Lesson::Hint { .. })) {
            play.note_help();
        }
    }

    fn rewind(&mut self, play: &Play) -> Option<Action> {
        let (book, game) = (self.open_book(play), play.game());
        let Some(Mistake { cursor, cause }) = book.mistake(game) else {
            match book.next_to_search(game) {
                Some(_) => self.wait(Ask::Rewind),
                None => self.lesson = Some(Lesson::Nothing(book.winnability(game))),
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
        self.lesson = Some(Lesson::Mistake { played, words });
        Some(Action::Rewind(cursor))
    }

    fn wait(&mut self, ask: Ask) {
        // Once the player can see that it is thinking, a second press is not meant to play the move.
        let most = if self.winnability == Some(Winnability::Thinking) { 1 } else { MOST_WAITING };
        if self.waiting.len() < most {
            self.waiting.push(ask);
        }
    }
}

/// While the solution is shown, the keys and buttons that would move cards work the show.
fn steer(
    mut turn: ResMut<Turn>,
    (coach, play): (Res<Coach>, Res<Play>),
    (devices, screens): (Res<Devices>, Res<Screens>),
) {
    let is_busy = coach.lesson.is_some() || !coach.waiting.is_empty();
    let Some(action) = turn.action.as_ref().filter(|_| is_busy && screens.top().is_none()) else {
        return;
    };
    let is_showing = coach.lesson.as_ref().and_then(Lesson::show).is_some();
    turn.action = Some(match action {
        Action::Cancel => Action::Coach(Ask::Dismiss),
        Action::LetGo if devices.is_focused && devices.pad().is_some() => {
            Action::Coach(Ask::Dismiss)
        }
        Action::Select | Action::Confirm if is_showing => Action::Coach(Ask::ShowMe),
        Action::Point(Direction::Right) if is_showing => Action::Coach(Ask::Hint),
        // At the first position, undo would bring back another game.
        Action::Point(Direction::Left) if is_showing && !play.has_moved() => Action::Any,
        Action::Point(Direction::Left) if is_showing => Action::Undo,
        _ => return,
    });
}

fn answer(mut turn: ResMut<Turn>, mut coach: ResMut<Coach>, mut play: ResMut<Play>) {
    let parts = play.settings().coach;
    let ask = match (&turn.action, &coach.lesson) {
        (&Some(Action::Coach(ask)), _) => ask,
        // What the coach is saying may come from a part that has been turned off.
        (Some(Action::Configure(settings)), _) if settings.coach != parts => Ask::Dismiss,
        // The hinted move is the coach's also when the player makes it, to whichever free place.
        (&Some(Action::Move(played)), &Some(Lesson::Hint { advice, .. })) => {
            let board = play.board();
            if board.check(played).is_ok()
                && board.after(played).shape() == board.after(advice.played).shape()
            {
                turn.action = Some(Action::Follow(Advice { played, ..advice }));
            }
            return;
        }
        _ => return,
    };
    let next = match (ask, &mut coach.lesson) {
        (Ask::Dismiss, _) => {
            (coach.lesson, coach.waiting) = default();
            None
        }
        _ if play.board().is_won() => None,
        (Ask::Hint, Some(Lesson::Hint { advice, show, .. })) => {
            *show = show.map(|_| Playback::Paused);
            Some(Action::Follow(*advice))
        }
        (Ask::ShowMe, Some(Lesson::Hint { show, basis: Basis::Proof, .. })) if parts.show_me => {
            let is_playing = matches!(show, Some(Playback::Playing(_)));
            *show = Some(if is_playing { Playback::Paused } else { Playback::Playing(BEAT / 2.0) });
            None
        }
        (Ask::Hint, Some(Lesson::Nothing(Winnability::NoLongerWinnable))) | (Ask::Rewind, _)
            if parts.rewind =>
        {
            coach.rewind(&play)
        }
        (Ask::Hint, _) if parts.hints => return coach.teach(ask, &mut play),
        (Ask::ShowMe, _) if parts.show_me => return coach.teach(ask, &mut play),
        _ => None,
    };
    if next.is_some() {
        turn.action = next;
    }
}

/// A lesson is about one position, and only a show goes on to the next.
fn follow_game(
    turn: Res<Turn>,
    mut happened: MessageReader<Happened>,
    mut coach: ResMut<Coach>,
    play: Res<Play>,
) {
    if !Happened::any_changes_board(&mut happened) {
        return;
    }
    coach.waiting.clear();
    coach.lesson = match (&turn.action, coach.lesson.as_ref().and_then(Lesson::show)) {
        (Some(Action::Rewind(_)), _) => return,
        (Some(Action::Follow(_)), Some(Playback::Playing(_))) => {
            coach.hint(&play, Some(Playback::Playing(0.0)))
        }
        (Some(Action::Follow(_) | Action::Undo), Some(_)) => {
            coach.hint(&play, Some(Playback::Paused))
        }
        _ => None,
    };
}

fn play_on(
    mut coach: ResMut<Coach>,
    (stillness, screens, time): (Res<Stillness>, Res<Screens>, Res<Time>),
    (dealer, race, devices): (Res<Dealer>, Res<Race>, Res<Devices>),
    mut requests: MessageWriter<Requested>,
    mut wake: ResMut<Wake>,
) {
    let Some(Lesson::Hint { advice, show: Some(Playback::Playing(shown)), .. }) = &mut coach.lesson
    else {
        return;
    };
    let is_watched = screens.top().is_none() && devices.is_focused;
    // A move would call off the game that is being got ready.
    if !is_watched || dealer.is_searching() || race.is_preparing() {
        return;
    }
    wake.next_frame_if(true);
    *shown += if stillness.0 { time.delta_secs() } else { 0.0 };
    if *shown >= if advice.played.turns_stock() { BEAT / 4.0 } else { BEAT } {
        *shown = 0.0;
        requests.write(Requested(Action::Follow(*advice)));
    }
}
