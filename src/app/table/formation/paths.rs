//! Where each card of a formation is at each moment. These are pure functions of the time, so a
//! formation looks the same at any frame rate and follows a resize.

use std::f32::consts::{PI, TAU};

use bevy::{math::ops, prelude::*};

use crate::app::{base::layout::Layout, table::pose::Pose};

/// A win effect in which the cards fly together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Formation {
    /// The cards form two rings that turn against each other, and then spin off the table.
    Wheel,
    /// The cards go up in rockets, which burst.
    Fireworks,
    /// The cards follow one another round a figure of eight.
    Ribbon,
}

/// A card's number in the order in which the cards take off, and the number of cards.
#[derive(Clone, Copy)]
pub struct Turn {
    pub order: usize,
    pub count: usize,
}

// These times are in seconds.
const JOINING: f32 = 0.6;
const WHEEL_FILLS: f32 = 1.4;
const WHEEL_OPENS: f32 = 4.4;
const WHEEL_LEAVES: f32 = 1.2;
const LAST_ROCKET: f32 = 3.0;
const ROCKET_FALLS: f32 = 2.1;
const RIBBON_LAP: f32 = 3.0;
const RIBBON_FILLS: f32 = 2.7;
const RIBBON_LEAVES: f32 = 0.7;

const CARDS_IN_ROCKET: usize = 13;
/// Where the rockets burst, in table sizes from the table's centre.
const BURSTS: [(f32, f32); 4] = [(-0.24, -0.1), (0.25, -0.04), (-0.1, 0.04), (0.06, -0.12)];

impl Turn {
    fn share(self) -> f32 {
        self.order as f32 / self.count as f32
    }

    fn rocket(self) -> usize {
        self.order / CARDS_IN_ROCKET
    }
}

impl Formation {
    /// The seconds until every card has left the table.
    pub fn length(self) -> f32 {
        match self {
            Self::Wheel => WHEEL_OPENS + WHEEL_LEAVES,
            Self::Fireworks => LAST_ROCKET + JOINING + ROCKET_FALLS,
            Self::Ribbon => RIBBON_FILLS + RIBBON_LAP + RIBBON_LEAVES,
        }
    }

    /// A card's pose, or `None` if it still lies at `home`.
    pub fn pose(self, turn: Turn, time: f32, home: Pose, layout: &Layout) -> Option<Pose> {
        let take_off = match self {
            Self::Wheel => WHEEL_FILLS * turn.share(),
            Self::Fireworks => launch(turn),
            Self::Ribbon => RIBBON_FILLS * turn.share(),
        };
        let flown = Some(time - take_off).filter(|&flown| flown >= 0.0)?;
        let to = match self {
            Self::Wheel => in_wheel(turn, time, layout),
            Self::Fireworks => in_rocket(turn, flown - JOINING, layout),
            Self::Ribbon => in_ribbon(flown, layout),
        };
        let joined = EaseFunction::SmoothStep.sample_clamped(flown / JOINING);
        Some(Pose {
            at: home.at.lerp(to.at, joined),
            depth: (turn.count - turn.order) as f32,
            lift: 0.0,
            tilt: to.tilt * joined,
            scale: 1.0.lerp(to.scale, joined),
            turn: home.turn.lerp(to.turn, joined),
            is_airborne: true,
        })
    }

    /// When and where a rocket bursts, if this card is the first of one.
    pub fn burst(self, turn: Turn, layout: &Layout) -> Option<(f32, Vec2)> {
        (self == Self::Fireworks && turn.order.is_multiple_of(CARDS_IN_ROCKET))
            .then(|| (launch(turn) + JOINING, burst_point(turn, layout)))
    }
}

/// A face-up card whose height is this share of the table's shorter side, or its usual one if that
/// is less.
fn flying(at: Vec2, tilt: f32, height: f32, layout: &Layout) -> Pose {
    let scale = (height * layout.table.size().min_element() / layout.card.y).min(1.0);
    Pose { tilt, scale, turn: 1.0, ..Pose::lying_at(at) }
}

/// The direction that is this angle clockwise from straight up.
fn outwards(angle: f32) -> Vec2 {
    Vec2::new(ops::sin(angle), -ops::cos(angle))
}

fn in_wheel(turn: Turn, time: f32, layout: &Layout) -> Pose {
    const OUTER_SHARE: f32 = 8.0 / 13.0;
    let (place, radius, speed, height) = match turn.share() {
        share if share < OUTER_SHARE => (share / OUTER_SHARE, 0.365, 0.8, 0.21),
        share => ((share - OUTER_SHARE) / (1.0 - OUTER_SHARE), 0.155, -1.1, 0.16),
    };
    let leaving = ((time - WHEEL_OPENS) / WHEEL_LEAVES).max(0.0).powi(2);
    let angle = (place - 0.5) * TAU + speed * (time - WHEEL_FILLS + 1.5 * leaving);
    let ripple = 1.0 + 0.05 * ops::sin(4.0 * place * TAU + 4.0 * time);
    let beyond = layout.table.half_size().length() + layout.card.y;
    let distance = radius * ripple * layout.table.size().min_element() + leaving * beyond;
    flying(layout.table.center() + outwards(angle) * distance, -angle, height, layout)
}

fn launch(turn: Turn) -> f32 {
    let last = Turn { order: turn.count - 1, ..turn }.rocket();
    LAST_ROCKET * turn.rocket() as f32 / last.max(1) as f32
}

fn burst_point(turn: Turn, layout: &Layout) -> Vec2 {
    layout.table.center() + Vec2::from(BURSTS[turn.rocket() % BURSTS.len()]) * layout.table.size()
}

/// `since_burst` is negative while the rocket is on its way.
fn in_rocket(turn: Turn, since_burst: f32, layout: &Layout) -> Pose {
    let time = since_burst.clamp(0.0, ROCKET_FALLS);
    let angle = TAU * (turn.order % CARDS_IN_ROCKET) as f32 / CARDS_IN_ROCKET as f32 - PI;
    let spread = 1.0 - ops::exp(-4.5 * time);
    let radius = 0.3 * layout.table.size().min_element() * spread;
    let fall = 1.15 * layout.table.height() * (time / ROCKET_FALLS).powi(3);
    let at = burst_point(turn, layout) + outwards(angle) * radius + Vec2::Y * fall;
    flying(at, -angle * (spread + 0.2 * time * time), 0.07.lerp(0.17, spread), layout)
}

fn in_ribbon(flown: f32, layout: &Layout) -> Pose {
    let angle = TAU * flown / RIBBON_LAP;
    let loops = Vec2::new(-0.4 * ops::sin(angle), 0.3 * ops::sin(2.0 * angle));
    let leaving = ((flown - RIBBON_LAP) / RIBBON_LEAVES).clamp(0.0, 1.0).powi(2);
    let at = layout.table.center() + (loops + Vec2::Y * leaving) * layout.table.size();
    // Each card turns over once, as it passes the middle.
    let twist = ((flown / RIBBON_LAP - 0.5).abs() * 8.0).min(1.0);
    Pose { turn: twist, ..flying(at, 0.5 * ops::cos(2.0 * angle), 0.22, layout) }
}
