//! A bar chart of one figure by month.

use accesskit::Role;
use bevy::prelude::*;

use super::words::{long_time, short_month, short_time};
use crate::{
    app::ui::{
        kit::{RADIUS, block, column, row, text},
        view::View,
        widget::{TextStyle, Tone, Widget},
    },
    language::{Words, dates, say},
    session::Totals,
    store::Month,
};

/// What a chart shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    WinRate,
    Played,
    AverageTime,
    AverageMoves,
    OverPar,
    TimePlayed,
}

/// The value of a measure.
struct Figure {
    size: f32,
    /// A form that fits over a bar.
    short: Words,
    in_words: Words,
}

impl Measure {
    pub const ALL: [Self; 6] = [
        Self::WinRate,
        Self::Played,
        Self::AverageTime,
        Self::AverageMoves,
        Self::OverPar,
        Self::TimePlayed,
    ];

    fn title(self) -> Words {
        match self {
            Self::WinRate => say::win_rate(),
            Self::Played => say::chart_games_played(),
            Self::AverageTime => say::chart_average_time(),
            Self::AverageMoves => say::chart_average_moves(),
            Self::OverPar => say::chart_moves_against_par(),
            Self::TimePlayed => say::time_played(),
        }
    }

    pub fn explanation(self) -> Words {
        match self {
            Self::WinRate => say::chart_win_rate_explained(),
            Self::Played => say::chart_played_explained(),
            Self::AverageTime => say::chart_time_explained(),
            Self::AverageMoves => say::chart_moves_explained(),
            Self::OverPar => say::chart_par_explained(),
            Self::TimePlayed => say::chart_time_played_explained(),
        }
    }

    /// What the chart says while it has no bar.
    fn when_empty(self) -> Words {
        match self {
            Self::WinRate | Self::Played | Self::TimePlayed => say::chart_no_games(),
            Self::AverageTime | Self::AverageMoves => say::chart_no_wins(),
            Self::OverPar => say::chart_no_par(),
        }
    }

    fn figure(self, totals: Totals) -> Option<Figure> {
        let figure = |size: f32, short: Words| Figure { size, in_words: short.clone(), short };
        let played = Some(totals.played as usize).filter(|&played| played > 0)?;
        Some(match self {
            Self::WinRate => totals.win_rate().map(|it| figure(it as f32, say::percent(it)))?,
            Self::Played => figure(played as f32, Words::from(played)),
            Self::AverageTime => {
                let time = totals.average_time()?;
                let in_words = Words::clock(time);
                let short = if time.as_secs() < 3600 { in_words.clone() } else { short_time(time) };
                Figure { size: time.as_secs_f32(), short, in_words }
            }
            Self::AverageMoves => {
                totals.average_moves().map(|it| figure(it as f32, Words::from(it)))?
            }
            Self::OverPar => {
                let over = totals.average_over_par()?;
                let count = over.unsigned_abs() as usize;
                let (short, in_words) = match over {
                    0 => (Words::from(0), say::chart_at_par()),
                    1.. => (Words::verbatim(format!("+{count}")), say::chart_over_par(count)),
                    _ => (Words::verbatim(format!("−{count}")), say::chart_under_par(count)),
                };
                Figure { size: over as f32, short, in_words }
            }
            Self::TimePlayed => {
                let time = totals.time_played;
                Figure {
                    size: time.as_secs_f32(),
                    short: short_time(time),
                    in_words: long_time(time),
                }
            }
        })
    }
}

/// How many months a chart has room for.
pub fn months_shown(view: &View) -> i32 {
    if view.is_slim() { 6 } else { 12 }
}

/// The totals of the months that end with `last`, oldest first.
pub fn months_up_to(
    view: &View,
    last: Month,
    totals: impl Fn(Month) -> Totals,
) -> Vec<(Month, Totals)> {
    let months = (0..months_shown(view)).rev().map(|back| last.plus(-back));
    months.map(|month| (month, totals(month))).collect()
}

/// The room for a figure over a bar.
const LABEL_HEIGHT: f32 = 17.0;

/// Whether a chart's months are complete.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    InProgress,
    Done,
}

/// A bar for each month, with its value over it. The figure for all the months is at the top.
pub fn chart(
    measure: Measure,
    months: &[(Month, Totals)],
    reading: Reading,
    height: f32,
) -> Widget {
    let figures: Vec<(Month, Option<Figure>)> =
        months.iter().map(|&(month, totals)| (month, measure.figure(totals))).collect();
    let overall = measure.figure(months.iter().map(|it| it.1).sum());
    let sizes = || figures.iter().filter_map(|it| Some(it.1.as_ref()?.size));
    let highest = sizes().fold(if measure == Measure::WinRate { 100.0 } else { 1.0 }, f32::max);
    let scale = height / (highest - sizes().fold(0.0, f32::min));
    // Bars below zero hang from the axis, and their figures stand on it.
    let axis = (LABEL_HEIGHT + highest * scale).round();
    let bar = |(_, figure): &(Month, Option<Figure>)| {
        let parts = figure.iter().flat_map(|figure| {
            let length = (figure.size.abs() * scale).round().max(2.0);
            let top = if figure.size < 0.0 { axis } else { axis - length };
            let label = row(0.0, [text(&figure.short, TextStyle::SmallBold)]).centred();
            let bar = block().height(length).filled(Tone::Accent, 3.0);
            [
                label.pinned([px(-8), px(top - LABEL_HEIGHT), px(-8), auto()]),
                bar.pinned([percent(18), px(top), percent(18), auto()]),
            ]
        });
        row(0.0, parts).height(height + LABEL_HEIGHT).grow()
    };
    let line = block().height(1.0).filled(Tone::Line, 0.0).pinned([px(0), px(axis), px(0), auto()]);
    let absence = match reading {
        Reading::InProgress => Some(say::chart_adding_up()),
        Reading::Done => overall.is_none().then(|| measure.when_empty()),
    };
    let quiet = |words: Words| row(0.0, [text(words, TextStyle::Small).ink(Tone::Quiet)]).centred();
    let plot = row(0.0, [line])
        .with(figures.iter().map(bar))
        .with(absence.clone().map(|words| quiet(words).pinned([px(0); 4])));
    let names = row(0.0, months.iter().map(|(month, _)| quiet(short_month(*month)).grow()));
    let header = row(8.0, [text(measure.title(), TextStyle::BodyBold).grow()])
        .with(overall.iter().map(|it| text(&it.in_words, TextStyle::BodyBold).ink(Tone::Accent)))
        .padded(4.0, 0.0);

    let each_month = figures.iter().filter_map(|(month, figure)| {
        let name = say::date_month_year(dates::month(month.index()), Words::verbatim(month.year()));
        Some(say::chart_figure_spoken(name, &figure.as_ref()?.in_words))
    });
    let summary = absence.or(overall.map(|it| it.in_words)).unwrap_or_default();
    let label = Words::sentences(
        [say::chart_figure_spoken(measure.title(), summary)].into_iter().chain(each_month),
    );
    let card = column(4.0, [header, plot, names]).filled(Tone::Bar, RADIUS).padded(10.0, 10.0);
    card.spoken(Role::Image, label).explained(measure.explanation())
}
