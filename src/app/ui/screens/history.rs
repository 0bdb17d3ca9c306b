//! Past games, any of which can be dealt again or reviewed.

use accesskit::Role;
use bevy::prelude::*;

use super::{Archive, Screen};
use crate::{
    app::{
        action::Action,
        art::Icon,
        review, side,
        ui::{
            View,
            kit::{
                CONTROL_HEIGHT, RADIUS, body, column, grouped, icon, icon_button, note, panel, row,
                stepper, text,
            },
            widget::{Tone, Type, Widget},
        },
        window::deal_title,
    },
    rules::{Record, Rules},
    store::PastGame,
    words::{clock_face, counted},
};

pub(super) const PAGE: usize = 10;
const REVIEW_IS_HELP: &str =
    "A review is help with its deal: if you play that deal again today, a win sets no record.";

pub(super) fn build(view: &View, rules: Rules, page: usize, archive: &Archive) -> Widget {
    let (games, total) = (&archive.games, archive.history_len);
    let nearby = page.saturating_sub(1)..total.div_ceil(PAGE).min(page + 2);
    let name = |page| {
        format!(
            "{}–{} of {}",
            grouped(page * PAGE + 1),
            grouped(total.min((page + 1) * PAGE)),
            grouped(total)
        )
    };
    let pages = stepper(&rules.to_string(), nearby, page, name, |page| {
        Action::Revise(Screen::History(rules, page))
    });
    panel(
        "History",
        680.0,
        vec![pages, column(1.0, games.iter().map(|game| line(view, game)))],
        vec![note(REVIEW_IS_HELP)],
    )
}

fn line(view: &View, game: &PastGame) -> Widget {
    let start = game.record.start;
    let deal = deal_title(&start);
    let again = game.daily.map_or(Action::Deal(start), |day| Action::Side(side::Order::Daily(day)));
    let caption = game.daily.map(|_| text("Daily", Type::Small).ink(Tone::Quiet));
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
        Some(column(0.0, caption).with([text(deal, Type::BodyBold)]).grow()),
        Some(cell(note(game.ended.to_string()), if is_roomy { 104.0 } else { 88.0 })),
        Some(cell(note(time), 48.0)),
        is_roomy.then(|| cell(note(moves), 76.0)),
        is_roomy.then(|| note("Deal again").ink(Tone::Accent)),
    ];
    let cells = cells.into_iter().flatten();
    let line = row(8.0, cells).height(CONTROL_HEIGHT).padded(10.0, 0.0).filled(Tone::Clear, RADIUS);
    let review = review_button(view, &game.record, game.assisted);
    row(0.0, [line.grow().on_press(again).spoken(Role::Button, label), review])
}

pub(super) fn review_button(view: &View, record: &Record, assisted: bool) -> Widget {
    // A game that was restarted or undone, and then left, is reviewed as far as it had gone.
    let whole = record.redone();
    let action = (whole.cursor > 0).then(|| review::Order::study(whole, assisted));
    icon_button(Icon::Review, &format!("Review {}", deal_title(&record.start)), action)
        .with((!view.is_slim()).then(|| text("Review", Type::NoteBold)))
}
