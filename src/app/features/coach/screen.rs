//! The coach's screen: what it can do now, and which of its parts are on.

use bevy::prelude::*;

use super::{reply::CoachCommand, state::Coach};
use crate::{
    app::{
        base::{action::Action, player::change_settings},
        ui::{
            kit::{button, buttons, column, heading, main_button, note, panel, text, toggle},
            screen::Screen,
            view::View,
            widget::{TextStyle, Widget},
        },
    },
    coach::Winnability,
    store::{CoachParts, CoachView, Settings},
};

pub const SEES_HIDDEN_CARDS: &str = "The coach sees the hidden cards";

pub fn in_words(winnability: Winnability) -> &'static str {
    match winnability {
        Winnability::Thinking => "Thinking…",
        Winnability::Winnable => "Winnable",
        Winnability::NoLongerWinnable => "No longer winnable",
        Winnability::Hopeless => "This deal cannot be won",
        Winnability::Unwinnable => "This position cannot be won",
        Winnability::Unknown => "Not known if winnable",
    }
}

/// The status, which says so if it comes from cards that the player has not seen.
pub fn status_in_words(view: &View, winnability: Winnability) -> String {
    let ending = match winnability {
        _ if !view.get::<Coach>().has_unseen_cards => "",
        Winnability::Thinking | Winnability::Unknown => "",
        Winnability::Winnable
        | Winnability::NoLongerWinnable
        | Winnability::Hopeless
        | Winnability::Unwinnable => " (the coach peeked)",
    };
    [in_words(winnability), ending].concat()
}

#[derive(Debug)]
pub struct CoachScreen;

impl Screen for CoachScreen {
    fn build(&self, view: &View) -> Widget {
        let (now, board) = (view.settings(), view.table.board());
        let switch = |label, part: fn(&mut CoachParts) -> &mut bool| {
            let mut coach = now.coach;
            *part(&mut coach) ^= true;
            toggle(label, !*part(&mut coach), change_settings(Settings { coach, ..now.clone() }))
        };
        let parts = [
            switch("Hints", |it| &mut it.hints),
            switch("Say if the game is winnable", |it| &mut it.status),
            switch("Offer to rewind", |it| &mut it.rewind),
            switch("Offer to show the solution", |it| &mut it.show_me),
            switch("Par at the win", |it| &mut it.par),
        ];
        let peeks = now.coach.view == CoachView::AllSeeing;
        let other_view = if peeks { CoachView::Fair } else { CoachView::AllSeeing };
        let coach = CoachParts { view: other_view, ..now.coach };
        let peeking = toggle(
            "Hints see the hidden cards",
            peeks,
            change_settings(Settings { coach, ..now.clone() }),
        );
        let winnability =
            view.get::<Coach>().winnability.filter(|_| now.coach.status && !board.is_won());
        let lines = [
            winnability.map(|it| text(in_words(it), TextStyle::Large)),
            view.get::<Coach>().has_unseen_cards.then(|| match now.coach.view {
                CoachView::Fair => note(
                    "Hints use only the cards that you have seen. The status, Rewind, Show me and par use the hidden cards too.",
                ),
                CoachView::AllSeeing => note(format!("{SEES_HIDDEN_CARDS}.")),
            }),
            Some(note(
                "A win after a hint, a rewind or a review does not count for records or streaks. That is also true if you start the deal again today.",
            )),
        ];
        let command =
            |is_on: bool, command| (is_on && !board.is_won()).then_some(Action::new(command));
        let may_be_lost = winnability.is_none_or(|it| it == Winnability::NoLongerWinnable);
        let hint = command(now.coach.hints, CoachCommand::Hint);
        let commands = buttons([
            button("Rewind", command(now.coach.rewind && may_be_lost, CoachCommand::Rewind)),
            button("Show me", command(now.coach.show_me, CoachCommand::ShowMe)),
            hint.map_or_else(|| button("Hint", None), |hint| main_button("Hint", hint)),
        ]);
        let content = vec![
            column(2.0, lines.into_iter().flatten()).padded(10.0, 0.0),
            column(1.0, [heading("Options").padded(10.0, 2.0)]).with(parts).with([peeking]),
        ];
        panel("Coach", 460.0, content, vec![commands])
    }
}
