//! Handles a frame's input, one event at a time and in the order that it came.
//!
//! What a key or a click means depends on what the one before it did, and several can arrive in
//! one frame. So each is handled completely before the next is looked at.

use bevy::{
    ecs::message::MessageCursor, input::gamepad::RawGamepadEvent, prelude::*, window::WindowEvent,
};

use super::{
    devices::{Device, Devices},
    dispatch::{handle_event, handle_intent},
    intent::Intent,
    pad::{
        event::PadEvent,
        translate::{Repeated, translate_pad},
    },
};
use crate::app::base::{
    action::{Requested, run_with},
    frame::{AddToStage, Phase, follow_up},
};

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Input, handle_input);
}

fn drain<M: Message>(world: &mut World) -> Vec<M> {
    world.resource_mut::<Messages<M>>().drain().collect()
}

fn handle_input(
    world: &mut World,
    mut window_events: Local<MessageCursor<WindowEvent>>,
    mut pad_events: Local<MessageCursor<RawGamepadEvent>>,
) {
    follow_up(world);
    for Repeated(pad, intent) in drain(world) {
        world.resource_mut::<Devices>().last = Device::Pad(pad);
        handle_intent(world, &intent);
    }
    for Requested(action) in drain(world) {
        action.apply(world);
        follow_up(world);
    }
    for intent in drain::<Intent>(world) {
        handle_intent(world, &intent);
    }
    // Pads come before the window's events. Presses that were made in another program arrive in
    // the frame that brings the focus back, and must not count.
    let mut from_pads: Vec<PadEvent> =
        pad_events.read(world.resource()).cloned().map(PadEvent::Raw).collect();
    from_pads.extend(drain(world).into_iter().map(PadEvent::Numbered));
    for event in from_pads {
        let is_plug = matches!(event, PadEvent::Raw(RawGamepadEvent::Connection(_)));
        match run_with(world, translate_pad, event) {
            Some(intent) => handle_intent(world, &intent),
            None if is_plug => follow_up(world),
            None => {}
        }
    }
    let is_wanted = |event: &&WindowEvent| !matches!(event, WindowEvent::MouseMotion(_));
    let from_window: Vec<WindowEvent> =
        window_events.read(world.resource()).filter(is_wanted).cloned().collect();
    for event in &from_window {
        handle_event(world, event);
    }
}
