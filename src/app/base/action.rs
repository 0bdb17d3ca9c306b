//! A command that is kept for later, such as the one that a button runs.

use std::sync::Arc;

use bevy::prelude::*;

/// Any command, in a form that can be stored and run many times.
///
/// Each part of the game defines its own command types, so nothing lists them all.
#[derive(Clone)]
pub struct Action(Arc<dyn Fn(&mut World) + Send + Sync>);

impl Action {
    pub fn new(command: impl Command<Out = ()> + Clone + Sync) -> Self {
        Self(Arc::new(move |world| command.clone().apply(world)))
    }

    /// An action that runs this one and then the next.
    pub fn then(self, next: Self) -> Self {
        Self(Arc::new(move |world| {
            (self.0)(world);
            (next.0)(world);
        }))
    }
}

impl Command for Action {
    type Out = ();

    fn apply(self, world: &mut World) {
        (self.0)(world);
    }
}

/// An action to run before the next input. Background work reports its results this way.
#[derive(Message)]
pub struct Requested(pub Action);

/// Runs a system now with this input, and then the commands that it queued.
pub fn run_with<I: 'static, O: 'static, M>(
    world: &mut World,
    system: impl IntoSystem<In<I>, O, M> + 'static,
    input: I,
) -> O {
    world.run_system_cached_with(system, input).expect("the system's resources exist")
}

/// Runs a system now, and then the commands that it queued.
pub fn run_system<M>(world: &mut World, system: impl IntoSystem<(), (), M> + 'static) {
    world.run_system_cached(system).expect("the system's resources exist");
}
