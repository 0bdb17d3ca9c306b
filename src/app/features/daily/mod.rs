//! The daily deal: its calendar, and what a win of it says about the streak.

pub mod calendar;

use bevy::prelude::*;

use crate::{
    app::{
        base::art::icon::Icon,
        features::shared::slots::{MenuItem, MenuItems, WinFigures, WinNotes, WinRecordButton},
        ui::{kit::button, slot::FillSlot, stack::open, view::View, widget::Widget},
    },
    store::{Day, SideGameKind},
};
use calendar::{CalendarScreen, why_missed};

pub fn plugin(app: &mut App) {
    app.fill(60, |_, MenuItems| {
        [MenuItem::new(Icon::Daily, "Daily deal", open(CalendarScreen(Day::today())))]
    })
    .fill(10, streak)
    .fill(0, verdict)
    .fill(0, calendar_button);
}

/// The day whose deal is being played as a side game.
fn day_in_play(view: &View) -> Option<Day> {
    if let SideGameKind::Daily(day) = *view.table.side_game_kind()? { Some(day) } else { None }
}

fn streak(view: &View, _: &WinFigures) -> Option<(&'static str, String)> {
    day_in_play(view)?;
    Some((
        "Daily streak",
        view.read_once(|| view.player.calendar()).streak(Day::today()).to_string(),
    ))
}

/// What the win of a day's deal has done for the streak.
fn verdict(view: &View, _: &WinNotes) -> Option<String> {
    let (day, calendar) = (view.session().daily()?, view.read_once(|| view.player.calendar()));
    match why_missed(*calendar.0.get(&day)?) {
        Some(why) => Some(format!("It does not count for the daily streak: {why}.")),
        // The streak is among the figures already.
        None if day_in_play(view).is_some() => None,
        None => Some(format!("Your daily streak is {}.", calendar.streak(Day::today()))),
    }
}

fn calendar_button(view: &View, _: &WinRecordButton) -> Option<Widget> {
    day_in_play(view).map(|day| button("Calendar", open(CalendarScreen(day))))
}
