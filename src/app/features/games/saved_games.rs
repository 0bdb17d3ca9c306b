//! Every game that is kept: the player's own in each rule set, and the side games.

use std::sync::Arc;

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        base::{action::Action, art::icon::Icon},
        features::shared::slots::{PastGameButtons, PastPlay},
        play::{
            side_games::SideGameCommand,
            titles::{deal_title, game_title, side_game_name},
        },
        ui::{
            kit::{RADIUS, column, heading, icon, note, panel, row, text},
            screen::Screen,
            stack::close_all_screens,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    session::{KeptGame, KeptPlace},
    store::SideGame,
    words::{clock_face, counted},
};

#[derive(Debug)]
pub struct SavedGamesScreen;

impl Screen for SavedGamesScreen {
    fn build(&self, view: &View) -> Widget {
        let own = view.read_once(|| view.session().kept_games(view.player));
        let side_games =
            view.read_once(|| Vec::from_iter(view.player.side_games().into_iter().map(Arc::new)));
        let section = |title: &str, about: &str| {
            column(1.0, [heading(title).padded(10.0, 0.0), note(about).padded(10.0, 4.0)])
        };
        let about_own = match own[..] {
            [] => "You have no game in progress.",
            _ => "Switching to another game does not count as a loss.",
        };
        let about_side =
            "Daily games, lessons, shared games, branches and races. They count in no statistics.";
        let content = vec![
            section("Your games", about_own).with(own.iter().map(own_game)),
            section("Side games", about_side).with(side_games.iter().map(|it| side_game(view, it))),
        ];
        panel("Saved games", 480.0, content, Vec::new())
    }
}

fn line(shape: Icon, title: &str, details: &str, resume: SideGameCommand) -> Widget {
    let words = column(0.0, [text(title, TextStyle::BodyBold), note(details)]);
    row(10.0, [icon(shape, 16).ink(Tone::Accent), words.grow()])
        .padded(10.0, 4.0)
        .filled(Tone::Clear, RADIUS)
        .on_press(Action::new(close_all_screens).then(Action::new(resume)))
}

fn own_game(KeptGame { game, key, place }: &KeptGame) -> Widget {
    let title = format!("{} {}", game.rules(), deal_title(&game.start()));
    let (moves, time) = (counted(game.game.move_count(), "move"), clock_face(game.clock));
    let details = match place {
        KeptPlace::OnTable => format!("{moves}, {time}, on the table"),
        KeptPlace::Waiting => format!("{moves}, {time}"),
        KeptPlace::Replaced => format!("{moves}, {time}, left for a new deal"),
    };
    line(Icon::Play, &title, &details, SideGameCommand::ResumeOwn(*key))
        .spoken(Role::Button, format!("Your game: {title}, {details}"))
}

fn side_game(view: &View, game: &Arc<SideGame>) -> Widget {
    let (title, kind) = (game_title(&game.record().start), side_game_name(&game.kind));
    let (shape, state) =
        if game.has_won() { (Icon::Check, "won") } else { (Icon::Play, "in progress") };
    let details = format!("{kind}, {}, {}, {state}", game.saved, clock_face(game.clock()));
    let line = line(shape, &title, &details, SideGameCommand::Resume(game.clone()))
        .grow()
        .spoken(Role::Button, format!("{kind}: {title}, {state}"));
    // A review of a game that can still be won would spoil it.
    let won = game.has_won().then(|| PastPlay::new(game.record().clone(), game.is_assisted()));
    row(0.0, [line]).with(won.into_iter().flat_map(|play| view.items(PastGameButtons(play))))
}
