//! Choosing a pad's buttons by pressing them, one command after another.
//!
//! The new map takes effect only after the last answer, and only a button that was pressed, or that
//! every pad has, can end up with an essential command. So no answers can lock the player out.

use bevy::prelude::*;

use crate::{
    language::{Words, say},
    store::{PadButton, PadCommand, PadMap, PadModel},
};

/// The order in which a new pad is asked for its buttons, with the most needed first.
const SET_UP_ORDER: [PadCommand; PadCommand::ALL.len()] = {
    use PadCommand::*;
    [
        Up, Down, Left, Right, Confirm, Menu, Cancel, BestMove, ToCell, Undo, Redo, Hint, SendHome,
        ShowNeeded, Reach,
    ]
};

/// The state of the screen that asks for buttons.
#[derive(Clone, Debug, PartialEq)]
pub struct Remapping {
    pub model: PadModel,
    /// The map with the answers so far.
    pub draft: PadMap,
    /// The command whose button is being asked for.
    pub command: PadCommand,
    pub reason: RemapReason,
    /// The commands that will be asked for next.
    later: Vec<PadCommand>,
    /// The buttons that have been given as answers.
    chosen: Vec<PadButton>,
}

/// Why a command's button is being asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RemapReason {
    /// The player chose this command from the list.
    Chosen,
    /// The last answer took this essential command's button.
    Displaced,
    /// A numbered pad is being set up, and this is the question with this number, from 1.
    SetUp(usize),
}

impl Remapping {
    /// Changes the button of one command.
    pub fn one(model: PadModel, draft: PadMap, command: PadCommand) -> Self {
        let reason = RemapReason::Chosen;
        Self { model, draft, command, reason, later: Vec::new(), chosen: Vec::new() }
    }

    /// Asks for all the buttons of a numbered pad.
    pub fn set_up(model: PadModel) -> Self {
        let [first, later @ ..] = SET_UP_ORDER;
        Self {
            reason: RemapReason::SetUp(1),
            later: later.into(),
            ..Self::one(model, PadMap::EMPTY, first)
        }
    }

    pub fn has_chosen(&self, button: PadButton) -> bool {
        self.chosen.contains(&button)
    }

    /// Takes a press as the answer. A button that was an earlier answer skips the command, unless
    /// the command is essential.
    pub fn answer(mut self, button: PadButton) -> Answer {
        if !self.has_chosen(button) {
            let displaced = self.draft.command(button).filter(|&other| other != self.command);
            self.draft = self.draft.with(self.command, button);
            self.chosen.push(button);
            self.later.extend(displaced.filter(|&other| {
                other.is_essential()
                    && self.draft.button(other).is_none_or(PadButton::may_be_missing)
            }));
        } else if self.command.is_essential() {
            return Answer::Refused;
        }
        if self.later.is_empty() {
            return Answer::Finished(self.draft);
        }
        self.command = self.later.remove(0);
        self.reason = match self.reason {
            RemapReason::SetUp(question) => RemapReason::SetUp(question + 1),
            RemapReason::Chosen | RemapReason::Displaced => RemapReason::Displaced,
        };
        Answer::Next(self)
    }
}

/// The result of pressing a button as an answer.
pub enum Answer {
    /// The same command is asked about again.
    Refused,
    Next(Remapping),
    Finished(PadMap),
}

pub fn command_name(command: PadCommand) -> Words {
    match command {
        PadCommand::Confirm => say::gamepad_confirm(),
        PadCommand::Cancel => say::gamepad_cancel_command(),
        PadCommand::BestMove => say::best_move(),
        PadCommand::ToCell => say::gamepad_to_cell(),
        PadCommand::Undo => say::undo(),
        PadCommand::Redo => say::redo(),
        PadCommand::ShowNeeded => say::gamepad_light_up(),
        PadCommand::SendHome => say::gamepad_send_home(),
        PadCommand::Hint => say::hint(),
        PadCommand::Reach => say::gamepad_reach(),
        PadCommand::Menu => say::menu(),
        PadCommand::Up => say::gamepad_up(),
        PadCommand::Down => say::gamepad_down(),
        PadCommand::Left => say::gamepad_left(),
        PadCommand::Right => say::gamepad_right(),
    }
}
