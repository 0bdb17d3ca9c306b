//! Copying a game out, and pasting one in.

use super::Screen;
use crate::{
    app::{
        action::Action,
        share::Order,
        ui::{
            View,
            kit::{body, button, buttons, heading, main_button, note, panel, wrapping},
            widget::Widget,
        },
    },
    store::Settings,
};

pub(super) fn build(view: &View) -> Widget {
    let (now, share) = (view.play.settings(), Action::Share);
    let site = match (&now.site, &view.own_site.0) {
        (Some(site), _) => format!("Links open at {site:.60}."),
        (None, Some(_)) => "Links open on this site.".to_owned(),
        (None, None) => {
            "With no site, a link is a bare code, which any copy of the game can paste.".to_owned()
        }
    };
    let forget = now.site.as_ref().map(|_| {
        button("Forget the site", Action::Configure(Settings { site: None, ..now.clone() }))
    });
    let content = vec![
        body(
            "A link holds this game with its moves and their times. A friend can play on from it or, once you have won, watch or race it.",
        ),
        wrapping(
            8.0,
            [
                main_button("Copy link", share(Order::CopyLink)),
                button("Copy board", share(Order::CopyBoard)),
                button("Copy moves", view.play.has_moved().then_some(share(Order::CopyMoves))),
            ],
        ),
        heading("Open"),
        body("Paste a link, a board, or a solution of this deal. Your own game is kept."),
        wrapping(
            8.0,
            [
                button("Paste", share(Order::Paste)),
                button("Saved games", Action::Open(Screen::SavedGames)),
            ],
        ),
        heading("Site"),
        note(format!("{site} To choose a site, paste its address here.")),
    ];
    panel("Share", 460.0, content, Vec::from_iter(forget.map(|it| buttons([it]))))
}
