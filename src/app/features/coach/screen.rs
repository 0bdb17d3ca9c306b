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
    language::{Words, say},
    store::{CoachParts, CoachView, Settings},
};

pub const SEES_HIDDEN_CARDS: Words = say::coach_sees_hidden_cards();

pub fn in_words(winnability: Winnability) -> Words {
    match winnability {
        Winnability::Thinking => say::coach_thinking(),
        Winnability::Winnable => say::coach_winnable(),
        Winnability::NoLongerWinnable => say::coach_no_longer_winnable(),
        Winnability::Hopeless => say::coach_hopeless(),
        Winnability::Unwinnable => say::coach_unwinnable(),
        Winnability::Unknown => say::coach_unknown(),
    }
}

/// The status, which says so if it comes from cards that the player has not seen.
pub fn status_in_words(view: &View, winnability: Winnability) -> Words {
    let is_verdict = !matches!(winnability, Winnability::Thinking | Winnability::Unknown);
    match is_verdict && view.get::<Coach>().has_unseen_cards {
        true => say::coach_peeked(in_words(winnability)),
        false => in_words(winnability),
    }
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
            switch(say::coach_hints(), |it| &mut it.hints),
            switch(say::coach_status(), |it| &mut it.status),
            switch(say::coach_offer_to_rewind(), |it| &mut it.rewind),
            switch(say::coach_offer_to_show(), |it| &mut it.show_me),
            switch(say::coach_par_at_the_win(), |it| &mut it.par),
        ];
        let peeks = now.coach.view == CoachView::AllSeeing;
        let other_view = if peeks { CoachView::Fair } else { CoachView::AllSeeing };
        let coach = CoachParts { view: other_view, ..now.coach };
        let peeking = toggle(
            say::coach_hints_peek(),
            peeks,
            change_settings(Settings { coach, ..now.clone() }),
        );
        let winnability =
            view.get::<Coach>().winnability.filter(|_| now.coach.status && !board.is_won());
        let lines = [
            winnability.map(|it| text(in_words(it), TextStyle::Large)),
            view.get::<Coach>().has_unseen_cards.then(|| match now.coach.view {
                CoachView::Fair => note(say::coach_fair_note()),
                CoachView::AllSeeing => note(say::coach_peeking_note()),
            }),
            Some(note(say::coach_records_note())),
        ];
        let command =
            |is_on: bool, command| (is_on && !board.is_won()).then_some(Action::new(command));
        let may_be_lost = winnability.is_none_or(|it| it == Winnability::NoLongerWinnable);
        let hint = command(now.coach.hints, CoachCommand::Hint);
        let commands = buttons([
            button(say::rewind(), command(now.coach.rewind && may_be_lost, CoachCommand::Rewind)),
            button(say::show_me(), command(now.coach.show_me, CoachCommand::ShowMe)),
            hint.map_or_else(|| button(say::hint(), None), |hint| main_button(say::hint(), hint)),
        ]);
        let content = vec![
            column(2.0, lines.into_iter().flatten()).padded(10.0, 0.0),
            column(1.0, [heading(say::options()).padded(10.0, 2.0)]).with(parts).with([peeking]),
        ];
        panel(say::coach(), 460.0, content, vec![commands])
    }
}
