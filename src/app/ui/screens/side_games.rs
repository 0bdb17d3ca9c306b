//! Daily deals, shared games, branches and races, any of which can be resumed.

use std::sync::Arc;

use accesskit::Role;

use super::history::review_button;
use crate::{
    app::{
        action::Action,
        art::Icon,
        side,
        ui::{
            View,
            bar::occasion_name,
            kit::{RADIUS, column, icon, note, panel, row, text},
            widget::{Tone, Type, Widget},
        },
        window::game_title,
    },
    store::SideGame,
};

pub(super) fn build(view: &View, games: &[Arc<SideGame>]) -> Widget {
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
            .with(game.has_won().then(|| review_button(view, game.record(), game.is_assisted())))
    };
    let about = note("Daily deals, shared games, branches and races. They count in no statistics.");
    panel("Side games", 460.0, vec![about, column(1.0, games.iter().map(line))], Vec::new())
}
