//! Asks whether to watch or to race a game that a friend has won.

use bevy::prelude::*;

use super::{
    reviewer::{Purpose, spawn_review},
    screen::{race_action, review_frame},
    start::start_review,
};
use crate::{
    app::{
        base::action::Action,
        features::shared::{
            help_warning::{cost_of_help, help_in_words},
            slots::PastPlay,
        },
        play::titles::game_title,
        ui::{
            kit::{body, button, buttons, main_button, note, row, text},
            presentation::Presentation,
            screen::Screen,
            stack::{back, open},
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    language::{Words, say},
};

/// The action that shows the game's deal, and asks. It shows no move, so it is not help.
pub fn invite(play: PastPlay) -> Action {
    Action::new(move |world: &mut World| {
        if spawn_review(world, &play, Purpose::Invite) {
            open(InvitationScreen).apply(world);
        }
    })
}

#[derive(Debug)]
pub struct InvitationScreen;

impl Screen for InvitationScreen {
    fn build(&self, view: &View) -> Widget {
        let cost = cost_of_help(view);
        let (game, assisted) = (view.table.game(), view.table.is_assisted());
        let (moves, time) =
            (game.move_counts().last().unwrap_or(0), Words::clock(game.time_at_end()));

        let play = PastPlay::new(game.record().redone(), assisted);
        // This screen says what watching costs, so no warning follows.
        let watch =
            Action::new(move |world: &mut World| start_review(world, &play, Purpose::Watch));
        let leave = button(say::invitation_not_now(), back());
        let (took, commands) = match race_action(view) {
            Some(race) => (
                if assisted {
                    say::invitation_took_time_with_help(time, moves)
                } else {
                    say::invitation_took_time(time, moves)
                },
                vec![
                    leave,
                    button(say::invitation_watch_it(), watch),
                    main_button(say::invitation_race_it(), race),
                ],
            ),
            None => (
                if assisted {
                    say::invitation_took_with_help(moves)
                } else {
                    say::invitation_took(moves)
                },
                vec![leave, main_button(say::invitation_watch_it(), watch)],
            ),
        };
        let is_narrow = view.panel().x > 0.0 || view.is_slim();
        let commands = if is_narrow {
            let share = |it: Widget| it.padded(4.0, 0.0).styled(|node| node.flex_grow = 1.0);
            row(6.0, commands.into_iter().map(share))
        } else {
            buttons(commands)
        };
        let title = if is_narrow { TextStyle::Large } else { TextStyle::Title };
        let content =
            vec![
                text(say::invitation_friend_won(game_title(&game.record().start)), title),
                body(Words::sentences([took, say::invitation_own_game_kept()])),
                note(say::invitation_watching_is_help(help_in_words(cost)))
                    .ink(if cost.is_some() { Tone::Warning } else { Tone::Quiet }),
                commands.styled(|node| node.margin.top = px(6)),
            ];
        review_frame(view, say::invitation_title(), 560.0, content).padded(16.0, 14.0)
    }

    fn presentation(&self) -> Presentation {
        Presentation::ReplayOffer
    }
}
