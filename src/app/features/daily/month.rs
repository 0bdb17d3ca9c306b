//! A month of the calendar.

use accesskit::Role;
use bevy::prelude::*;
use chrono::{Datelike, Months, Weekday};

use crate::{
    app::{
        base::action::Action,
        ui::{
            kit::{RADIUS, block, column, row, stepper, text},
            widget::{TextStyle, Tone, Widget},
        },
    },
    language::{dates, say},
    store::{DailyGame, DailyWins, Day},
};

const FIRST_YEAR: i32 = 2000;

pub struct Month<'a> {
    pub wins: &'a DailyWins,
    pub chosen: Day,
    /// No later day can be chosen.
    pub latest: Day,
    pub first_weekday: Weekday,
    pub cell_height: f32,
    pub choose: fn(Day) -> Action,
}

impl Month<'_> {
    pub fn widget(&self) -> Widget {
        let first = self.chosen.0.with_day(1).unwrap_or(self.chosen.0);
        let one = Months::new(1);
        let nearby = [first.checked_sub_months(one), Some(first), first.checked_add_months(one)];
        let nearby = nearby
            .into_iter()
            .flatten()
            .filter(|&it| it.year() >= FIRST_YEAR && it <= self.latest.0);

        let last_day =
            |month| Day(month).whole_month().last().unwrap_or(Day(month)).min(self.latest);
        let months = stepper(say::daily_month(), nearby, first, dates::month_and_year, |month| {
            (self.choose)(last_day(month))
        });

        let blank = || block().outlined(Tone::Clear, 2.0).grow();
        let mut cells: Vec<Widget> =
            (0..first.weekday().days_since(self.first_weekday)).map(|_| blank()).collect();
        cells.extend(self.chosen.whole_month().map(|day| self.cell(day)));
        // Every month has six rows, so that the arrows do not move away from the pointer.
        cells.resize_with(6 * 7, blank);
        let weeks =
            cells.chunks(7).map(|week| row(3.0, week.iter().cloned()).height(self.cell_height));
        let days = std::iter::successors(Some(self.first_weekday), |day| Some(day.succ())).take(7);
        let names = days
            .map(|day| say::date_weekday_short(dates::weekday(day)))
            .map(|name| row(0.0, [text(name, TextStyle::Small).ink(Tone::Quiet)]).centred().grow());
        column(3.0, [months, row(3.0, names)]).with(weeks)
    }

    /// A day that counts for a streak is filled. It has a mark for each of its six games, which is tall
    /// once that game is won.
    fn cell(&self, day: Day) -> Widget {
        let is_in_streak = self.wins.is_in_streak(day);
        let (fill, ink, mark) = match is_in_streak {
            true => (Tone::Accent, Tone::OnAccent, Tone::OnAccent),
            false => (Tone::Control, Tone::Text, Tone::Accent),
        };
        let won = DailyGame::set_of(day).map(|game| self.wins.get(game).is_some());
        let marks = won.map(|is_won| match is_won {
            true => block().width(3.0).height(8.0).filled(mark, 1.0),
            false => block().width(3.0).height(2.0).filled(ink, 1.0).fade(0.6),
        });
        let marks = row(2.0, marks).height(8.0).styled(|node| node.align_items = AlignItems::End);
        let count = won.into_iter().filter(|&is_won| is_won).count();
        let date = dates::in_digits(day.0);
        let spoken = match is_in_streak {
            true => say::daily_day_in_streak_spoken(date, count),
            false => say::daily_day_spoken(date, count),
        };
        column(0.0, [text(day.0.day(), TextStyle::BodyBold).ink(ink)])
            .with([marks.fade(if count == 0 { 1.0 } else { 0.0 })])
            .centred()
            .grow()
            .height(self.cell_height)
            .filled(fill, RADIUS)
            .outlined(if day == self.chosen { Tone::Text } else { Tone::Clear }, 2.0)
            .on_press((day <= self.latest).then(|| (self.choose)(day)))
            .spoken(Role::Button, spoken)
    }
}
