//! Copying a game out, and pasting one in.

use bevy::prelude::*;

use super::copy::CopyCommand;
use crate::{
    app::{
        base::{action::Action, capabilities::PlatformRequest, player::change_settings},
        features::shared::slots::OpenSavedGames,
        ui::{
            kit::{body, button, buttons, heading, main_button, note, panel, wrapping},
            screen::Screen,
            view::View,
            widget::Widget,
        },
    },
    store::Settings,
};

#[derive(Debug)]
pub struct ShareScreen;

impl Screen for ShareScreen {
    fn build(&self, view: &View) -> Widget {
        let now = view.settings();
        let site = match (&now.site, &view.platform.own_site) {
            (Some(site), _) => format!("Links open at {site:.60}."),
            (None, Some(_)) => "Links open on this site.".to_owned(),
            (None, None) => {
                "No site is set, so a link is a code that your friend pastes into the game."
                    .to_owned()
            }
        };
        let forget = now.site.as_ref().map(|_| {
            button("Forget the site", change_settings(Settings { site: None, ..now.clone() }))
        });
        let content = vec![
            body(
                "A link holds this game with its moves and their times. A friend can play on from it or, once you have won, watch or race it.",
            ),
            wrapping(
                8.0,
                [
                    main_button("Copy link", Action::new(CopyCommand::Link)),
                    button("Copy board", Action::new(CopyCommand::Board)),
                    button(
                        "Copy moves",
                        view.table.has_moved().then_some(Action::new(CopyCommand::Moves)),
                    ),
                ],
            ),
            heading("Open"),
            body("Paste a link, a board, or a solution of this deal. Your own game is kept."),
            wrapping(8.0, [button("Paste", Action::new(PlatformRequest::Paste))])
                .with(view.first(OpenSavedGames).map(|saved| button("Saved games", saved))),
            heading("Site"),
            note(format!("{site} To choose a site, copy its address and press Paste.")),
        ];
        panel("Share", 460.0, content, Vec::from_iter(forget.map(|it| buttons([it]))))
    }
}
