//! The six games of one day, and which of them to play next.

use accesskit::Role;
use bevy::prelude::*;
use chrono::Datelike;

use super::summary::{challenge_name, figures, why_missed};
use crate::{
    app::{
        base::{action::Action, art::icon::Icon},
        play::side_games::SideGameCommand,
        ui::{
            kit::{RADIUS, icon, note, row, text},
            widget::{TextStyle, Tone, Widget},
        },
    },
    daily::Challenge,
    store::{DailyGame, DailyWins, Day, SideGame, SideGameKind},
};

pub fn play(game: DailyGame) -> Action {
    Action::new(SideGameCommand::Daily(game))
}

/// The first of a day's games that is not won.
pub fn next_game(wins: &DailyWins, day: Day) -> Option<DailyGame> {
    DailyGame::set_of(day).into_iter().find(|&game| wins.get(game).is_none())
}

/// The daily games that are begun and not won.
pub fn begun_games(side_games: &[SideGame]) -> Vec<DailyGame> {
    let begun = side_games.iter().filter(|game| !game.has_won() && !game.record().steps.is_empty());
    let daily = |game: &SideGame| match game.kind {
        SideGameKind::Daily(day) => DailyGame::starting_from(game.record().start, day),
        _ => None,
    };
    begun.filter_map(daily).collect()
}

/// What a player can expect of a game that they have not begun.
fn difficulty(game @ DailyGame { day, challenge }: DailyGame) -> String {
    let options = challenge.rules(day.0).unusual_options().join(", ");
    let level = format!("Level {} of 7", day.0.weekday().number_from_monday());
    match game.most_moves() {
        Some(moves) => format!("Finish in {moves} moves"),
        None if challenge == Challenge::FreeCell => String::new(),
        None if options.is_empty() => level,
        None => format!("{level}, {options}"),
    }
}

pub fn game_line(game: DailyGame, wins: &DailyWins, begun: &[DailyGame], height: f32) -> Widget {
    let (name, win) = (challenge_name(game.challenge), wins.get(game));
    let (shape, tone, state, details) = match win {
        Some(win) if win.assisted => (Icon::Hint, Tone::Accent, "won with help", figures(win)),
        Some(win) => (Icon::Check, Tone::Accent, "won", figures(win)),
        None if begun.contains(&game) => {
            (Icon::Pause, Tone::Quiet, "not won", "In progress".to_owned())
        }
        None => (Icon::Play, Tone::Quiet, "not won", difficulty(game)),
    };
    let missed = win.and_then(why_missed).map(|why| format!(". It is not in a streak: {why}"));
    let label = format!("{name}, {state}. {details}{}", missed.unwrap_or_default());
    row(8.0, [icon(shape, 16).ink(tone), text(name, TextStyle::BodyBold).grow(), note(details)])
        .height(height)
        .padded(10.0, 0.0)
        .filled(Tone::Control, RADIUS)
        .on_press(play(game))
        .spoken(Role::Button, label)
}
