//! Copying a game out, and pasting one in.

use bevy::prelude::*;

use super::copy::CopyCommand;
use crate::{
    app::{
        base::{action::Action, capabilities::PlatformRequest, player::change_settings},
        features::shared::slots::OpenSavedGames,
        ui::{
            kit::{body, button, button_row, buttons, heading, main_button, note, panel},
            screen::Screen,
            view::View,
            widget::Widget,
        },
    },
    language::{Words, say},
    store::Settings,
};

#[derive(Debug)]
pub struct ShareScreen;

impl Screen for ShareScreen {
    fn build(&self, view: &View) -> Widget {
        let now = view.settings();
        let site = match (&now.site, &view.platform.own_site) {
            (Some(site), _) => say::share_site(Words::verbatim(format!("{site:.60}"))),
            (None, Some(_)) => say::share_own_site(),
            (None, None) => say::share_no_site(),
        };
        let forget = now.site.as_ref().map(|_| {
            button(
                say::share_forget_the_site(),
                change_settings(Settings { site: None, ..now.clone() }),
            )
        });
        let content = vec![
            body(say::share_link_note()),
            button_row([
                main_button(say::copy_link(), Action::new(CopyCommand::Link)),
                button(say::share_copy_board(), Action::new(CopyCommand::Board)),
                button(
                    say::share_copy_moves(),
                    view.table.has_moved().then_some(Action::new(CopyCommand::Moves)),
                ),
            ]),
            heading(say::share_open()),
            body(say::share_paste_note()),
            button_row([button(say::share_paste(), Action::new(PlatformRequest::Paste))])
                .with(view.first(OpenSavedGames).map(|saved| button(say::saved_games(), saved))),
            heading(say::share_site_heading()),
            note(Words::sentences([site, say::share_choose_site()])),
        ];
        panel(say::share(), 460.0, content, Vec::from_iter(forget.map(|it| buttons([it]))))
    }
}
