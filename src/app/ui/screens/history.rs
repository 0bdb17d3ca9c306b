//! Past games, any of which can be dealt again or reviewed.

use std::sync::Arc;

use accesskit::Role;
use bevy::prelude::*;

use super::Screen;
use crate::{
    app::{
        action::Action,
        art::Icon,
        clock, review, side,
        ui::{
            View,
            bar::occasion_name,
            kit::{
                CONTROL_HEIGHT, RADIUS, body, column, grouped, icon, icon_button, note, panel, row,
                stepper, text,
            },
            widget::{Tone, Type, Widget},
        },
        window::game_title,
    },
    rules::{Record, Rules},
    store::{PastGame, SideGame},
};

pub(super) const PAGE: usize = 10;

pub(super) fn build(view: &View, rules: Rules, page: usize, games: &[PastGame]) -> Widget {
    let total = view.play.history_len(rules);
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
        Action::Show(Screen::History(rules, page))
    });
    panel(
        "History",
        620.0,
        vec![pages, column(1.0, games.iter().map(|game| line(view, game)))],
        Vec::new(),
    )
}

fn line(view: &View, game: &PastGame) -> Widget {
    let start = game.record.start;
    let deal = start.deal().map_or_else(|| "Board".to_owned(), |number| format!("#{number}"));
    let (shape, tone, result) = if game.won && game.assisted {
        (Icon::Hint, Tone::Accent, "Helped")
    } else if game.won {
        (Icon::Check, Tone::Accent, "Won")
    } else {
        (Icon::Close, Tone::Quiet, "Lost")
    };
    let (time, moves) = (
        clock::format(game.time),
        format!("{} move{}", game.moves, if game.moves == 1 { "" } else { "s" }),
    );
    let label = format!("{result} {deal} on {} in {time} and {moves}. Deal again", game.ended);
    let cell = |words, width| row(0.0, [words]).width(width);
    let is_roomy = !view.is_slim();
    let cells = [
        Some(icon(shape, 16).ink(tone)),
        is_roomy.then(|| cell(body(result), 52.0)),
        Some(text(deal, Type::BodyBold).grow()),
        Some(cell(note(game.ended.to_string()), if is_roomy { 104.0 } else { 80.0 })),
        Some(cell(note(time), 48.0)),
        is_roomy.then(|| cell(note(moves), 76.0)),
        is_roomy.then(|| note("Deal again").ink(Tone::Accent)),
    ];
    let cells = cells.into_iter().flatten();
    let line = row(8.0, cells).height(CONTROL_HEIGHT).padded(10.0, 0.0).filled(Tone::Clear, RADIUS);
    let review = review_button(&game.record, game.assisted);
    row(0.0, [line.grow().on_press(Action::Deal(start)).spoken(Role::Button, label), review])
}

fn review_button(record: &Record, assisted: bool) -> Widget {
    let deal =
        record.start.deal().map_or_else(|| "the board".to_owned(), |number| format!("#{number}"));
    // A game that was restarted or undone, and then left, is reviewed as far as it had gone.
    let whole = record.redone();
    let action = (whole.cursor > 0).then(|| review::Order::study(whole, assisted));
    icon_button(Icon::Review, &format!("Review {deal}"), action)
}

/// Daily deals, shared games, branches and races, any of which can be resumed.
pub(super) fn side_games(games: &[Arc<SideGame>]) -> Widget {
    let line = |game: &Arc<SideGame>| {
        let (title, occasion) = (game_title(&game.record().start), occasion_name(&game.occasion));
        let (shape, state) =
            if game.has_won() { (Icon::Check, "won") } else { (Icon::Play, "in progress") };
        let words = column(
            0.0,
            [text(&title, Type::BodyBold), note(format!("{occasion}, {}, {state}", game.saved))],
        );
        let line = row(10.0, [icon(shape, 16).ink(Tone::Accent), words])
            .padded(10.0, 4.0)
            .filled(Tone::Clear, RADIUS)
            .grow();
        let resume = Action::Side(side::Order::Resume(game.clone()));
        let line =
            line.on_press(resume).spoken(Role::Button, format!("{occasion}: {title}, {state}"));
        // A review of a game that can still be won would be help that is not counted.
        row(0.0, [line])
            .with(game.has_won().then(|| review_button(game.record(), game.is_assisted())))
    };
    let about = note("Daily deals, shared games, branches and races. They count in no statistics.");
    panel("Side games", 460.0, vec![about, column(1.0, games.iter().map(line))], Vec::new())
}
