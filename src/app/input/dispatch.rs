//! The devices that make intents, and the chain of handlers that each intent is offered to.

use bevy::{ecs::system::SystemId, prelude::*, window::WindowEvent};

use super::intent::Intent;
use crate::app::base::frame::follow_up;

pub fn plugin(app: &mut App) {
    app.init_resource::<Translators>().init_resource::<Handlers>().add_message::<Intent>();
}

/// A handler's place in the chain. Handlers of one priority run in the order they were added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// Decides which player the intent comes from.
    ChooseHand,
    /// Takes an intent before the open screen sees it.
    BeforeScreen,
    Screen,
    /// Takes an intent before it can move a card.
    BeforeHand,
    Hand,
    /// Gets what neither a screen nor a hand wanted, such as a shortcut.
    Last,
}

/// Whether an intent goes on to the next handler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handling {
    Pass,
    Done,
}

#[derive(Resource, Default)]
struct Translators(Vec<SystemId<In<WindowEvent>, Option<Intent>>>);

#[derive(Resource, Default)]
struct Handlers(Vec<(Priority, SystemId<In<Intent>, Handling>)>);

pub trait AddInput {
    /// Adds a system that is given each of the window's events, and may turn it into an intent.
    fn add_device<M>(
        &mut self,
        translate: impl IntoSystem<In<WindowEvent>, Option<Intent>, M> + 'static,
    ) -> &mut Self;

    fn add_intent_handler<M>(
        &mut self,
        priority: Priority,
        handler: impl IntoSystem<In<Intent>, Handling, M> + 'static,
    ) -> &mut Self;
}

impl AddInput for App {
    fn add_device<M>(
        &mut self,
        translate: impl IntoSystem<In<WindowEvent>, Option<Intent>, M> + 'static,
    ) -> &mut Self {
        let translate = self.register_system(translate);
        self.world_mut().resource_mut::<Translators>().0.push(translate);
        self
    }

    fn add_intent_handler<M>(
        &mut self,
        priority: Priority,
        handler: impl IntoSystem<In<Intent>, Handling, M> + 'static,
    ) -> &mut Self {
        let handler = self.register_system(handler);
        let mut handlers = self.world_mut().resource_mut::<Handlers>();
        handlers.0.push((priority, handler));
        handlers.0.sort_by_key(|&(priority, _)| priority);
        self
    }
}

/// Gives one of the window's events to every device, and handles the intent that results.
pub fn handle_event(world: &mut World, event: &WindowEvent) {
    let mut intent = None;
    for translate in world.resource::<Translators>().0.clone() {
        let result = world.run_system_with(translate, event.clone());
        intent = result.expect("a device's resources exist").or(intent);
    }
    match intent {
        Some(intent) => handle_intent(world, &intent),
        // Getting the focus may have loaded moves from another window.
        None if matches!(event, WindowEvent::WindowFocused(_)) => follow_up(world),
        None => {}
    }
}

/// Offers an intent to each handler in turn until one takes it, and then runs the follow-up stages.
pub fn handle_intent(world: &mut World, intent: &Intent) {
    for (_, handler) in world.resource::<Handlers>().0.clone() {
        let result = world.run_system_with(handler, intent.clone());
        if result.expect("a handler's resources exist") == Handling::Done {
            break;
        }
    }
    follow_up(world);
}
