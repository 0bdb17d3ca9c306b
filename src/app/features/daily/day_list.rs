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
    language::{Words, say},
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
fn difficulty(game @ DailyGame { day, challenge }: DailyGame) -> Words {
    let options = challenge.rules(day.0).options_in_words();
    let level = say::daily_level(day.0.weekday().number_from_monday());
    match game.most_moves() {
        Some(moves) => say::daily_finish_in(moves),
        None if challenge == Challenge::FreeCell => Words::default(),
        None => Words::list([level].into_iter().chain(options)),
    }
}

pub fn game_line(game: DailyGame, wins: &DailyWins, begun: &[DailyGame], height: f32) -> Widget {
    let (name, win) = (challenge_name(game.challenge), wins.get(game));
    let (shape, tone, state, details) = match win {
        Some(win) if win.assisted => {
            (Icon::Hint, Tone::Accent, say::daily_won_with_help(), figures(win))
        }
        Some(win) => (Icon::Check, Tone::Accent, say::daily_won(), figures(win)),
        None if begun.contains(&game) => {
            (Icon::Pause, Tone::Quiet, say::daily_not_won(), say::daily_in_progress())
        }
        None => (Icon::Play, Tone::Quiet, say::daily_not_won(), difficulty(game)),
    };
    let label = say::label_and_detail(Words::list([&name, &state]), &details);
    let label = match win.and_then(why_missed) {
        Some(why) => say::label_and_detail(label, say::daily_missed_spoken(why)),
        None => label,
    };
    row(8.0, [icon(shape, 16).ink(tone), text(name, TextStyle::BodyBold).grow(), note(details)])
        .height(height)
        .padded(10.0, 0.0)
        .filled(Tone::Control, RADIUS)
        .on_press(play(game))
        .spoken(Role::Button, label)
}
