//! The calendar of daily deals.

use accesskit::Role;
use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate};

use crate::{
    app::{
        base::action::Action,
        play::side_games::SideGameCommand,
        ui::{
            kit::{
                RADIUS, block, buttons, column, main_button, note, panel, row, stepper, text, tile,
            },
            screen::Screen,
            stack::revise,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    store::{DailyWin, Day},
    words::clock_face,
};

const FIRST_YEAR: i32 = 2000;
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/// The calendar, at the month of this day.
#[derive(Debug)]
pub struct CalendarScreen(pub Day);

impl Screen for CalendarScreen {
    fn build(&self, view: &View) -> Widget {
        let (shown, calendar) = (self.0, view.read_once(|| view.player.calendar()));
        let (today, first) = (Day::today(), shown.0.with_day(1).unwrap_or(shown.0));
        let nearby = [
            first.checked_sub_months(Months::new(1)),
            Some(first),
            first.checked_add_months(Months::new(1)),
        ];
        let nearby =
            nearby.into_iter().flatten().filter(|&it| it.year() >= FIRST_YEAR && it <= today.0);
        let name = |month: NaiveDate| month.format("%B %Y").to_string();
        let months =
            stepper("Month", nearby, first, name, |month| revise(CalendarScreen(Day(month))));

        let mut cells: Vec<Widget> =
            (0..first.weekday().num_days_from_monday()).map(|_| blank()).collect();
        let days = first.iter_days().take_while(|date| date.month() == first.month()).map(Day);
        cells.extend(days.map(|day| cell(day, today, calendar.0.get(&day).copied())));
        // Every month has six rows, so that the arrows do not move away from the pointer.
        cells.resize_with(6 * 7, blank);
        let weeks = cells.chunks(7).map(|week| row(3.0, week.iter().cloned()).height(44.0));
        let names = row(
            3.0,
            WEEKDAYS.map(|name| {
                row(0.0, [text(name, TextStyle::Small).ink(Tone::Quiet)]).centred().grow()
            }),
        );

        let figures = [
            tile("Streak", calendar.streak(today).to_string()),
            tile("Best streak", calendar.best_streak().to_string()),
            tile("Days won", calendar.0.len().to_string()),
        ];
        let play = if calendar.0.contains_key(&today) {
            "Play today's again"
        } else {
            "Play today's deal"
        };
        let mut month = calendar.0.iter().rev().filter(|(day, _)| day.0.with_day(1) == Some(first));
        let missed = month.find_map(|(&day, &win)| {
            Some(format!("{} is not in a streak: {}.", day.0.format("%-d %B"), why_missed(win)?))
        });
        let streak_note = missed.unwrap_or_else(|| "A filled day counts for a streak.".to_owned());
        let content = vec![row(6.0, figures), months, column(3.0, [names]).with(weeks)];
        let legend = note("Under each day: moves against par").grow();
        let play = main_button(play, Action::new(SideGameCommand::Daily(today)));
        panel("Daily deal", 460.0, content, vec![note(streak_note), buttons([legend, play])])
    }
}

/// Why a win does not count for a streak, if it does not.
pub fn why_missed(win: DailyWin) -> Option<&'static str> {
    match (win.on_the_day, win.assisted) {
        (true, _) => None,
        (false, true) => Some("you had help with its deal"),
        (false, false) => Some("you won it unaided only on a later day"),
    }
}

fn blank() -> Widget {
    block().outlined(Tone::Clear, 1.0).grow()
}

fn against_par(win: DailyWin) -> String {
    match win.par.map(|par| win.moves as i64 - par as i64) {
        None => win.moves.to_string(),
        Some(0) => "par".to_owned(),
        Some(over) => format!("{over:+}"),
    }
}

/// One day of the calendar. A win that counts for a streak is filled, and any other win is
/// outlined.
fn cell(day: Day, today: Day, win: Option<DailyWin>) -> Widget {
    let (fill, ink, border) = match win {
        Some(win) if win.on_the_day => (Tone::Accent, Tone::OnAccent, Tone::Clear),
        Some(_) => (Tone::Control, Tone::Accent, Tone::Accent),
        None => (Tone::Control, Tone::Text, Tone::Clear),
    };
    let state = win.map_or_else(
        || "not won".to_owned(),
        |win| {
            let missed = why_missed(win).map(|why| format!(". It is not in a streak: {why}"));
            format!(
                "won in {} and {} moves, {}{}",
                clock_face(win.time()),
                win.moves,
                against_par(win),
                missed.unwrap_or_default()
            )
        },
    );
    column(0.0, [text(day.0.day().to_string(), TextStyle::BodyBold).ink(ink)])
        .with(win.map(|win| text(against_par(win), TextStyle::SmallBold).ink(ink)))
        .centred()
        .grow()
        .height(44.0)
        .filled(fill, RADIUS)
        .outlined(if day == today { Tone::Text } else { border }, 1.0)
        .on_press((day <= today).then_some(Action::new(SideGameCommand::Daily(day))))
        .spoken(Role::Button, format!("{}, {state}", day.0))
}
