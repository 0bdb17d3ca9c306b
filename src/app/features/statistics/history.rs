//! Past games, any of which can be dealt again or reviewed.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        base::{action::Action, art::icon::Icon},
        features::shared::slots::{HistoryNotes, PastGameButtons, PastPlay},
        play::{dealer::DealCommand, side_games::SideGameCommand, titles::deal_title},
        ui::{
            kit::{
                CONTROL_HEIGHT, RADIUS, body, column, grouped, icon, note, panel, row, stepper,
                text,
            },
            screen::Screen,
            stack::revise,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    rules::Rules,
    store::PastGame,
    words::{clock_face, counted},
};

const PAGE: usize = 10;

#[derive(Debug)]
pub struct HistoryScreen {
    pub rules: Rules,
    /// The first page is 0.
    pub page: usize,
}

impl Screen for HistoryScreen {
    fn build(&self, view: &View) -> Widget {
        let Self { rules, page } = *self;
        let stored = view.read_once(|| view.player.past_games(rules, page * PAGE, PAGE));
        let (games, total) = (&stored.0, stored.1);
        let nearby = page.saturating_sub(1)..total.div_ceil(PAGE).min(page + 2);
        let name = |page| {
            format!(
                "{}–{} of {}",
                grouped(page * PAGE + 1),
                grouped(total.min((page + 1) * PAGE)),
                grouped(total)
            )
        };
        let pages =
            stepper(&rules.to_string(), nearby, page, name, |page| revise(Self { rules, page }));
        panel(
            "History",
            680.0,
            vec![pages, column(1.0, games.iter().map(|game| line(view, game)))],
            view.items(HistoryNotes).into_iter().map(note).collect(),
        )
    }
}

fn line(view: &View, game: &PastGame) -> Widget {
    let start = game.record.start;
    let deal = deal_title(&start);
    let again = game.daily.map_or(Action::new(DealCommand::Start(start)), |daily| {
        Action::new(SideGameCommand::Daily(daily))
    });
    let caption = game.daily.map(|_| text("Daily", TextStyle::Small).ink(Tone::Quiet));
    let (shape, tone, result) = if game.won && game.assisted {
        (Icon::Hint, Tone::Accent, "Helped")
    } else if game.won {
        (Icon::Check, Tone::Accent, "Won")
    } else {
        (Icon::Close, Tone::Quiet, "Lost")
    };
    let (time, moves) = (clock_face(game.time), counted(game.moves, "move"));
    let daily = if game.daily.is_some() { ", a daily deal," } else { "" };
    let label =
        format!("{result} {deal}{daily} on {} in {time} and {moves}. Deal again", game.ended);
    let cell = |words, width| row(0.0, [words]).width(width);
    let is_roomy = !view.is_slim();
    let cells = [
        Some(icon(shape, 16).ink(tone)),
        is_roomy.then(|| cell(body(result), 52.0)),
        Some(column(0.0, caption).with([text(deal, TextStyle::BodyBold)]).grow()),
        Some(cell(note(game.ended.to_string()), if is_roomy { 104.0 } else { 88.0 })),
        Some(cell(note(time), 48.0)),
        is_roomy.then(|| cell(note(moves), 76.0)),
        is_roomy.then(|| note("Deal again").ink(Tone::Accent)),
    ];
    let cells = cells.into_iter().flatten();
    let line = row(8.0, cells).height(CONTROL_HEIGHT).padded(10.0, 0.0).filled(Tone::Clear, RADIUS);
    let buttons = view.items(PastGameButtons(PastPlay::new(game.record.clone(), game.assisted)));
    row(0.0, [line.grow().on_press(again).spoken(Role::Button, label)]).with(buttons)
}
