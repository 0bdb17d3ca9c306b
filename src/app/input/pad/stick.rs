//! Analogue sticks and triggers as steady, digital input.

use bevy::prelude::*;

use crate::app::base::direction::Direction;

/// A button goes down above the first value and up below the second, so a value that wavers does
/// not press it twice.
const PRESSED: f32 = 0.6;
const RELEASED: f32 = 0.35;
/// A stick can turn from one axis to the other without passing the centre only if it is tilted this
/// far.
const FULL_TILT: f32 = 0.9;

/// Whether a button or an axis is down, given whether it was.
pub fn is_down(was_down: bool, value: f32) -> bool {
    value > if was_down { RELEASED } else { PRESSED }
}

/// A stick points in at most one direction, and keeps that direction until it is almost released.
#[derive(Default)]
pub struct Stick {
    /// The stick's position, with y pointing up.
    at: Vec2,
    direction: Option<Direction>,
}

impl Stick {
    pub fn direction(&self) -> Option<Direction> {
        self.direction.filter(|&held| is_down(true, self.towards(held)))
    }

    fn towards(&self, direction: Direction) -> f32 {
        match direction {
            Direction::Up => self.at.y,
            Direction::Down => -self.at.y,
            Direction::Left => -self.at.x,
            Direction::Right => self.at.x,
        }
    }

    /// Sets one axis or both, and returns the direction if it is a new one.
    pub fn tilt(&mut self, x: Option<f32>, y: Option<f32>) -> Option<Direction> {
        self.at = Vec2::new(x.unwrap_or(self.at.x), y.unwrap_or(self.at.y));
        let towards = |direction| self.towards(direction);
        if self.direction().is_some() {
            return None;
        }
        let strongest =
            Direction::ALL.into_iter().max_by(|&a, &b| towards(a).total_cmp(&towards(b)));
        let next = strongest.filter(|&direction| is_down(false, towards(direction)));
        // The axes report one at a time, so a diagonal on its way back to the centre seems to turn.
        let seems_to_turn = next
            .zip(self.direction)
            .is_some_and(|(next, held)| next.is_sideways() != held.is_sideways());
        if seems_to_turn && self.at.length() < FULL_TILT {
            return None;
        }
        self.direction = next;
        next
    }
}
