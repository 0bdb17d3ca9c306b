//! The events of pads, and the model that each pad is.

use bevy::{input::gamepad::RawGamepadEvent, prelude::*};

use crate::store::{PadButton, PadModel};

/// Something that happened on a pad.
pub enum PadEvent {
    /// Any pad came or went, or a button or an axis of a standard pad changed.
    Raw(RawGamepadEvent),
    Numbered(NumberedInput),
}

/// A part of a numbered pad is now pressed this far, where 1 is all the way.
#[derive(Message)]
pub struct NumberedInput {
    pub pad: Entity,
    pub button: PadButton,
    pub value: f32,
}

/// The name of a pad whose buttons are known only by number. Any other pad is a standard one.
#[derive(Component)]
pub struct NumberedPad(pub String);

pub fn model_of(pad: Entity, models: &Query<&NumberedPad>) -> PadModel {
    models.get(pad).map_or(PadModel::Standard, |pad| PadModel::numbered(&pad.0))
}
