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
    language::{Words, dates, say},
    session::{KeptGame, KeptPlace},
    store::SideGame,
};

#[derive(Debug)]
pub struct SavedGamesScreen;

impl Screen for SavedGamesScreen {
    fn build(&self, view: &View) -> Widget {
        let own = view.read_once(|| view.session().kept_games(view.player));
        let side_games =
            view.read_once(|| Vec::from_iter(view.player.side_games().into_iter().map(Arc::new)));
        let section = |title: Words, about: Words| {
            column(1.0, [heading(title).padded(10.0, 0.0), note(about).padded(10.0, 4.0)])
        };
        let about_own = match own[..] {
            [] => say::saved_none(),
            _ => say::saved_own_note(),
        };
        let about_side = say::saved_side_note();
        let content = vec![
            section(say::your_saved_games(), about_own).with(own.iter().map(own_game)),
            section(say::saved_side_games(), about_side)
                .with(side_games.iter().map(|it| side_game(view, it))),
        ];
        panel(say::saved_games(), 480.0, content, Vec::new())
    }
}

fn line(shape: Icon, title: &Words, details: &Words, resume: SideGameCommand) -> Widget {
    let words = column(0.0, [text(title, TextStyle::BodyBold), note(details)]);
    row(10.0, [icon(shape, 16).ink(Tone::Accent), words.grow()])
        .padded(10.0, 4.0)
        .filled(Tone::Clear, RADIUS)
        .on_press(Action::new(close_all_screens).then(Action::new(resume)))
}

fn own_game(KeptGame { game, key, place }: &KeptGame) -> Widget {
    let title = say::saved_title(game.rules(), deal_title(&game.start()));
    let place = match place {
        KeptPlace::OnTable => Some(say::saved_on_table()),
        KeptPlace::Waiting => None,
        KeptPlace::Replaced => Some(say::saved_replaced()),
    };
    let details = Words::list(
        [say::move_count(game.game.move_count()), Words::clock(game.clock)]
            .into_iter()
            .chain(place),
    );
    line(Icon::Play, &title, &details, SideGameCommand::ResumeOwn(*key))
        .spoken(Role::Button, say::saved_own_spoken(title, details))
}

fn side_game(view: &View, game: &Arc<SideGame>) -> Widget {
    let start = &game.record().start;
    let (title, kind) = (game_title(start), side_game_name(&game.kind, start));
    let (shape, state) = if game.has_won() {
        (Icon::Check, say::saved_won())
    } else {
        (Icon::Play, say::saved_in_progress())
    };
    let details = Words::list([
        &kind,
        &dates::in_digits(game.saved.date()),
        &Words::clock(game.clock()),
        &state,
    ]);
    let line = line(shape, &title, &details, SideGameCommand::Resume(game.clone()))
        .grow()
        .spoken(Role::Button, say::label_and_value(kind, Words::list([title, state])));
    // A review of a game that can still be won would spoil it.
    let won = game.has_won().then(|| PastPlay::new(game.record().clone(), game.is_assisted()));
    row(0.0, [line]).with(won.into_iter().flat_map(|play| view.items(PastGameButtons(play))))
}
