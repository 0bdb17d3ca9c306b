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
    words::clock_face,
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
            (game.move_counts().last().unwrap_or(0), clock_face(game.time_at_end()));
        let help = if assisted { ", with the coach's help" } else { "" };
        let play = PastPlay::new(game.record().redone(), assisted);
        // This screen says what watching costs, so no warning follows.
        let watch =
            Action::new(move |world: &mut World| start_review(world, &play, Purpose::Watch));
        let leave = button("Not now", back());
        let (took, commands) = match race_action(view) {
            Some(race) => (
                format!("{time} and "),
                vec![leave, button("Watch it", watch), main_button("Race it", race)],
            ),
            None => (String::new(), vec![leave, main_button("Watch it", watch)]),
        };
        let is_narrow = view.panel().x > 0.0 || view.is_slim();
        let commands = if is_narrow {
            let share = |it: Widget| it.padded(4.0, 0.0).styled(|node| node.flex_grow = 1.0);
            row(6.0, commands.into_iter().map(share))
        } else {
            buttons(commands)
        };
        let title = if is_narrow { TextStyle::Large } else { TextStyle::Title };
        let content = vec![
            text(format!("A friend won {}", game_title(&game.record().start)), title),
            body(format!(
                "It took {took}{moves} moves{help}. Your own game is kept, whichever you choose."
            )),
            note(format!("Watching counts as help, so {}.", help_in_words(cost)))
                .ink(if cost.is_some() { Tone::Warning } else { Tone::Quiet }),
            commands.styled(|node| node.margin.top = px(6)),
        ];
        review_frame(view, "A shared game", 560.0, content).padded(16.0, 14.0)
    }

    fn presentation(&self) -> Presentation {
        Presentation::ReplayOffer
    }
}
