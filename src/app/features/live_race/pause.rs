//! The screen that stops a race for everyone.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    command::LiveRaceCommand,
    state::{LiveRace, Stage},
    words::{entrant_tag, seat_name, standing},
};
use crate::{
    app::{
        base::action::Action,
        ui::{
            kit::{block, body, button, buttons, main_button, note, panel, row},
            screen::Screen,
            view::View,
            widget::{Tone, Widget},
        },
    },
    language::say,
    session::{Racer, RacerState},
};

#[derive(Debug)]
pub struct PauseScreen;

impl Screen for PauseScreen {
    fn build(&self, view: &View) -> Widget {
        let live = view.get::<LiveRace>();
        let Some(race) = &live.race else { return block() };
        let line = |racer: &Racer| {
            let is_in_race =
                matches!(race.state_of(racer), RacerState::Playing | RacerState::Waiting(_));
            let give_up = (is_in_race && !racer.is_computer()).then(|| {
                let label = say::live_gives_up(seat_name(racer.seat()));
                button(say::live_give_up(), Action::new(LiveRaceCommand::GiveUp(racer.seat())))
                    .height(30.0)
                    .spoken(Role::Button, label)
            });
            row(10.0, [entrant_tag(&racer.entrant).grow(), note(standing(race, racer))])
                .with(give_up)
                .height(34.0)
        };
        let missing = live.seats_without_pad().next().map(|seat| {
            let words = say::live_no_gamepad(seat_name(seat));
            body(&words).ink(Tone::Warning).spoken(Role::Alert, words)
        });
        let (go_on, stop) = (LiveRaceCommand::Show(Stage::Playing), LiveRaceCommand::Stop);
        let (go_on, stop) = (Action::new(go_on), Action::new(stop));
        let last_two = if race.has_only_computers_left() {
            [button(say::resume(), go_on), main_button(say::live_end_this_game(), stop)]
        } else if missing.is_some() {
            // While a pad is missing, the focus stays on a button that does no harm.
            let resume = main_button(say::resume(), Action::new(|_: &mut World| {})).fade(0.5);
            [button(say::live_end_this_game(), stop), resume]
        } else {
            [button(say::live_end_this_game(), stop), main_button(say::resume(), go_on)]
        };
        let put_away =
            button(say::live_put_away(), Action::new(LiveRaceCommand::Show(Stage::Away)));
        let commands = buttons([put_away]).with(last_two);
        let about = note(say::live_pause_note());
        panel(
            say::live_paused(),
            440.0,
            missing.into_iter().chain(race.racers().iter().map(line)).collect(),
            vec![about, commands],
        )
    }
}
