//! What is held down on one pad, and which command each of its parts has.

use bevy::prelude::*;

use super::stick::{Stick, is_down};
use crate::{
    app::{
        base::direction::Direction,
        input::intent::{Intent, RunLength},
    },
    store::{PadButton, PadCommand, PadMap},
};

/// How far one push of the right stick scrolls, in pixels of the interface.
const SCROLL_STEP: f32 = 90.0;

/// A part of a pad that is either down or up.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Standard(GamepadButton),
    Numbered(PadButton),
}

/// A part of a pad that has gone down, or a stick that has been tilted.
#[derive(Clone, Copy, PartialEq)]
pub enum Push {
    Part(Part),
    LeftStick(Direction),
    RightStick(Direction),
}

#[derive(Default)]
pub struct PadState {
    down: Vec<Part>,
    left: Stick,
    right: Stick,
}

impl Part {
    /// The name of this part in a pad map, if the part can be given a command.
    pub fn button(self) -> Option<PadButton> {
        let standard = match self {
            Self::Numbered(button) => return Some(button),
            Self::Standard(button) => button,
        };
        Some(match standard {
            GamepadButton::South => PadButton::South,
            GamepadButton::East => PadButton::East,
            GamepadButton::West => PadButton::West,
            GamepadButton::North => PadButton::North,
            GamepadButton::LeftTrigger => PadButton::LeftShoulder,
            GamepadButton::RightTrigger => PadButton::RightShoulder,
            GamepadButton::LeftTrigger2 | GamepadButton::RightTrigger2 => PadButton::Trigger,
            GamepadButton::LeftThumb => PadButton::LeftStick,
            GamepadButton::RightThumb => PadButton::RightStick,
            GamepadButton::Select => PadButton::Select,
            GamepadButton::Start => PadButton::Start,
            GamepadButton::DPadUp => PadButton::DPadUp,
            GamepadButton::DPadDown => PadButton::DPadDown,
            GamepadButton::DPadLeft => PadButton::DPadLeft,
            GamepadButton::DPadRight => PadButton::DPadRight,
            _ => return None,
        })
    }

    /// The first two axes of a numbered pad are its main stick, which moves the cursor unless the
    /// map has another use for it.
    pub fn command(self, map: PadMap) -> Option<PadCommand> {
        let button = self.button()?;
        map.command(button).or(match button {
            PadButton::AxisLow(0) => Some(PadCommand::Left),
            PadButton::AxisHigh(0) => Some(PadCommand::Right),
            PadButton::AxisLow(1) => Some(PadCommand::Up),
            PadButton::AxisHigh(1) => Some(PadCommand::Down),
            _ => None,
        })
    }
}

impl PadState {
    pub fn set_part(&mut self, part: Part, value: f32) -> Option<Push> {
        let was_down = self.down.contains(&part);
        self.down.retain(|&other| other != part);
        self.down.extend(is_down(was_down, value).then_some(part));
        (!was_down && self.down.contains(&part)).then_some(Push::Part(part))
    }

    pub fn set_axis(&mut self, axis: GamepadAxis, value: f32) -> Option<Push> {
        match axis {
            GamepadAxis::LeftStickX => self.left.tilt(Some(value), None).map(Push::LeftStick),
            GamepadAxis::LeftStickY => self.left.tilt(None, Some(value)).map(Push::LeftStick),
            GamepadAxis::RightStickX => self.right.tilt(Some(value), None).map(Push::RightStick),
            GamepadAxis::RightStickY => self.right.tilt(None, Some(value)).map(Push::RightStick),
            _ => None,
        }
    }

    pub fn holds(&self, push: Push) -> bool {
        match push {
            Push::Part(part) => self.down.contains(&part),
            Push::LeftStick(direction) => self.left.direction() == Some(direction),
            Push::RightStick(direction) => self.right.direction() == Some(direction),
        }
    }

    pub fn held_buttons(&self) -> impl Iterator<Item = PadButton> {
        self.down.iter().filter_map(|part| part.button())
    }

    pub fn holds_command(&self, command: PadCommand, map: PadMap) -> bool {
        self.down.iter().any(|part| part.command(map) == Some(command))
    }

    /// The intent of a direction, which repeats while it is held.
    pub fn steer(&self, push: Push, map: PadMap, is_at_table: bool) -> Option<Intent> {
        let direction = match push {
            Push::LeftStick(direction) => direction,
            Push::Part(part) => match part.command(map)? {
                PadCommand::Up => Direction::Up,
                PadCommand::Down => Direction::Down,
                PadCommand::Left => Direction::Left,
                PadCommand::Right => Direction::Right,
                _ => return None,
            },
            Push::RightStick(Direction::Up) => return Some(Intent::Scroll(-SCROLL_STEP)),
            Push::RightStick(Direction::Down) => return Some(Intent::Scroll(SCROLL_STEP)),
            Push::RightStick(_) => return None,
        };
        let is_reaching = is_at_table && self.holds_command(PadCommand::Reach, map);
        Some(match direction {
            Direction::Up if is_reaching => Intent::Hold(RunLength::Longer),
            Direction::Down if is_reaching => Intent::Hold(RunLength::Shorter),
            _ => Intent::Point(direction),
        })
    }
}
