//! What the screen after a win says about the daily set.

use bevy::prelude::*;
use chrono::Datelike;

use super::{
    day_list::{next_game, play},
    screen::{CalendarScreen, copy_result},
    summary::{challenge_name, medal_name, why_missed},
};
use crate::{
    app::{
        features::shared::slots::{Figure, WinFigures, WinNextButton, WinNotes, WinRecordButton},
        ui::{
            kit::{button, main_button},
            slot::FillSlot,
            stack::open,
            view::View,
            widget::Widget,
        },
    },
    language::{Words, dates, say},
    store::{Day, SideGameKind},
};

pub fn plugin(app: &mut App) {
    app.fill(10, streak)
        .fill(0, verdict)
        .fill(1, new_medal)
        .fill(0, calendar_button)
        .fill(0, next_button);
}

/// The day whose game is being played as a side game.
fn day_in_play(view: &View) -> Option<Day> {
    if let SideGameKind::Daily(day) = *view.table.side_game_kind()? { Some(day) } else { None }
}

fn streak(view: &View, _: &WinFigures) -> Option<Figure> {
    day_in_play(view)?;
    let wins = view.read_once(|| view.player.daily_wins());
    Some(Figure {
        name: say::daily_streak(),
        value: wins.streak(Day::today()).into(),
        explanation: say::daily_streak_explained(),
    })
}

/// What the win of a daily game has done for the streak.
fn verdict(view: &View, _: &WinNotes) -> Option<Words> {
    let (game, wins) = (view.session().daily()?, view.read_once(|| view.player.daily_wins()));
    match why_missed(wins.get(game)?).filter(|_| !wins.is_in_streak(game.day)) {
        Some(why) => Some(say::daily_win_missed(why)),
        // The streak is among the figures already.
        None if day_in_play(view).is_some() => None,
        None => Some(say::daily_streak_is(wins.streak(Day::today()))),
    }
}

fn new_medal(view: &View, _: &WinNotes) -> Option<Words> {
    let (day, wins) = (view.session().daily()?.day, view.read_once(|| view.player.daily_wins()));
    let medal = wins.medal(day).filter(|medal| medal.wins_needed(day) == wins.unaided_in(day))?;
    Some(say::daily_new_medal(medal_name(medal), dates::month(day.0.month0())))
}

fn calendar_button(view: &View, _: &WinRecordButton) -> Option<Widget> {
    day_in_play(view).map(|day| button(say::daily_calendar(), open(CalendarScreen(day))))
}

fn next_button(view: &View, _: &WinNextButton) -> Option<Widget> {
    let day = day_in_play(view)?;
    Some(match next_game(&view.read_once(|| view.player.daily_wins()), day) {
        Some(game) => main_button(say::next_game(challenge_name(game.challenge)), play(game)),
        None => main_button(say::daily_copy_result(), copy_result(day)),
    })
}
