//! Every game that is kept: the player's own in each rule set, and the side games.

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
            bar::side_game_name,
            kit::{RADIUS, column, heading, icon, note, panel, row, text},
            widget::{Tone, Type, Widget},
        },
        window::{deal_title, game_title},
    },
    session::{KeptGame, KeptPlace},
    store::SideGame,
    words::{clock_face, counted},
};

pub(super) fn build(view: &View, own: &[KeptGame], side_games: &[Arc<SideGame>]) -> Widget {
    let section = |title: &str, about: &str| {
        column(1.0, [heading(title).padded(10.0, 0.0), note(about).padded(10.0, 2.0)])
    };
    let about_own = match own {
        [] => "You have no game in progress.",
        _ => "Choosing one is no loss for the game that you leave.",
    };
    let about_side = "Daily deals, shared games, branches and races. They count in no statistics.";
    let content = vec![
        section("Your games", about_own).with(own.iter().map(own_game)),
        section("Side games", about_side).with(side_games.iter().map(|it| side_game(view, it))),
    ];
    panel("Saved games", 480.0, content, Vec::new())
}

fn line(shape: Icon, title: &str, details: &str, resume: side::Order) -> Widget {
    let words = column(0.0, [text(title, Type::BodyBold), note(details)]);
    row(10.0, [icon(shape, 16).ink(Tone::Accent), words.grow()])
        .padded(10.0, 4.0)
        .filled(Tone::Clear, RADIUS)
        .on_press(Action::Side(resume))
}

fn own_game(KeptGame { game, key, place }: &KeptGame) -> Widget {
    let title = format!("{} {}", game.rules(), deal_title(&game.start()));
    let (moves, time) = (counted(game.game.move_count(), "move"), clock_face(game.clock));
    let details = match place {
        KeptPlace::OnTable => format!("{moves}, {time}, on the table"),
        KeptPlace::Waiting => format!("{moves}, {time}"),
        KeptPlace::Replaced => format!("{moves}, {time}, left for a new deal"),
    };
    line(Icon::Play, &title, &details, side::Order::ResumeOwn(*key))
        .spoken(Role::Button, format!("Your game: {title}, {details}"))
}

fn side_game(view: &View, game: &Arc<SideGame>) -> Widget {
    let (title, occasion) = (game_title(&game.record().start), side_game_name(&game.kind));
    let (shape, state) =
        if game.has_won() { (Icon::Check, "won") } else { (Icon::Play, "in progress") };
    let details = format!("{occasion}, {}, {}, {state}", game.saved, clock_face(game.clock()));
    let line = line(shape, &title, &details, side::Order::Resume(game.clone()))
        .grow()
        .spoken(Role::Button, format!("{occasion}: {title}, {state}"));
    // A review of a game that can still be won would spoil it.
    row(0.0, [line])
        .with(game.has_won().then(|| review_button(view, game.record(), game.is_assisted())))
}
