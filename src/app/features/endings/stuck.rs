//! Warns that only one move is left, and opens a screen when none is.

use std::f32::consts::TAU;

use accesskit::Role;
use bevy::{math::ops, prelude::*};

use crate::{
    app::{
        base::{
            action::Action,
            art::icon::Icon,
            foreground::Foreground,
            frame::{AddToStage, Phase},
            player::Player,
            sleep::Wake,
        },
        features::shared::slots::{StuckButtons, StuckNotes},
        play::{
            command::PlayCommand,
            dealer::DealCommand,
            tables::{FrontEvents, FrontTable},
        },
        table::{hand::hands::Hands, pose::AtRest},
        ui::{
            kit::{body, button, buttons, icon, main_button, note, panel, pill, text},
            overlay::{MessageKind, TableMessage, TableMessages},
            presentation::Presentation,
            screen::Screen,
            slot::FillSlot,
            stack::open,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    language::say,
    rules::Outlook,
};

/// The warning pulses for this long and then rests, so that the game can sleep.
const PULSE_SECONDS: f32 = 3.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<LastMoveWarning>().add_to(Phase::React, judge).fill(20, warning);
}

/// The seconds for which the warning has been showing.
#[derive(Resource, Default)]
struct LastMoveWarning(Option<f32>);

/// Checks how many moves are left. It waits for the cards to land, so that the player sees the
/// position first.
fn judge(
    (mut events, table, parts): (FrontEvents, FrontTable, Query<(&AtRest, &Hands)>),
    (player, foreground, time): (Res<Player>, Res<Foreground>, Res<Time>),
    (mut warning, mut wake, mut commands): (ResMut<LastMoveWarning>, ResMut<Wake>, Commands),
    mut is_judged: Local<bool>,
) {
    if events.last_change().is_some() {
        (*is_judged, warning.0) = (false, None);
    }
    let is_quiet = parts
        .get(table.tables.main)
        .is_ok_and(|(at_rest, hands)| at_rest.0 && hands.held.is_none());
    if !*is_judged && is_quiet && foreground.is_table() {
        *is_judged = true;
        match table.board().outlook() {
            Outlook::Stuck => commands.queue(open(StuckScreen)),
            Outlook::OneMove => warning.0 = Some(0.0),
            Outlook::Open => {}
        }
    }
    if let Some(age) = &mut warning.0 {
        let pulses = player.settings().move_warning && !player.settings().reduced_motion;
        *age = if pulses { (*age + time.delta_secs()).min(PULSE_SECONDS) } else { PULSE_SECONDS };
        wake.next_frame_if(*age < PULSE_SECONDS);
    }
}

fn warning(view: &View, _: &TableMessages) -> Option<TableMessage> {
    let age = view
        .get::<LastMoveWarning>()
        .0
        .filter(|_| view.settings().move_warning && view.is_at_table())?;
    let pulse = 0.5 - 0.5 * ops::cos(age / PULSE_SECONDS * 3.0 * TAU);
    let words = say::ending_one_move();
    let content = [icon(Icon::Help, 18).ink(Tone::Warning), text(&words, TextStyle::BodyBold)];
    let warning = pill(content).outlined(Tone::Warning, 1.0).fade(0.55 * pulse);
    Some(TableMessage(MessageKind::Status, warning.spoken(Role::Alert, words)))
}

#[derive(Debug)]
pub struct StuckScreen;

impl Screen for StuckScreen {
    fn build(&self, view: &View) -> Widget {
        let commands = if view.table.has_moved() {
            buttons([
                button(say::new_game(), Action::new(DealCommand::New)),
                button(say::restart(), Action::new(PlayCommand::Restart)),
            ])
            .with(view.items(StuckButtons))
            .with([main_button(say::undo(), Action::new(PlayCommand::Undo))])
        } else {
            buttons([main_button(say::new_game(), Action::new(DealCommand::New))])
        };
        panel(
            say::ending_no_moves_left(),
            430.0,
            [body(say::ending_no_useful_move())]
                .into_iter()
                .chain(view.items(StuckNotes).into_iter().map(note))
                .collect(),
            vec![commands],
        )
    }

    fn presentation(&self) -> Presentation {
        Presentation::LowResult
    }
}
