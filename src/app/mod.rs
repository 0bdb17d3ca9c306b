//! The game in a window. `docs/architecture.md` shows how input flows through it.

mod access;
mod action;
mod art;
mod catch_up;
mod clock;
mod coach;
mod idle;
mod import;
mod input;
mod job;
mod layout;
mod platform;
mod referee;
mod review;
mod share;
mod side;
mod sound;
mod table;
#[cfg(test)]
mod tests;
mod transfer;
mod ui;
mod viewport;
mod window;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

#[cfg(not(target_family = "wasm"))]
pub(crate) use platform::desktop::{LaunchError, run};
#[cfg(target_family = "wasm")]
pub use platform::web::run;

use crate::{rules::Board, session::Session};

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Time passes, and the window's size is read.
    Measure,
    /// Each input takes its [`input::Turn`].
    Input,
    /// The picture decides what to show next.
    Direct,
    /// Tweens advance.
    Animate,
    /// Sprites, widgets and sounds follow.
    Present,
    /// Pictures are ordered, and the loop decides whether to sleep.
    Rest,
}

/// The game in progress, with the player's settings and statistics.
#[derive(Resource, Deref, DerefMut)]
struct Play(Session);

impl Play {
    fn board(&self) -> &Board {
        self.game().board()
    }

    /// From a side game to the player's own.
    fn way_back(&self) -> action::Action {
        action::Action::Switch(self.own_rules())
    }
}

/// Adds the whole game to an app that has Bevy's default plugins.
fn add_game(app: &mut App, session: Session, dress: art::Dress) {
    use Phase::{Animate, Direct, Input, Measure, Present, Rest};
    app.insert_resource(Play(session))
        .insert_resource(dress)
        // The systems are too small to gain from threads.
        .edit_schedule(Update, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        })
        .configure_sets(Update, (Measure, Input, Direct, Animate, Present, Rest).chain())
        .add_plugins((
            platform::plugin,
            idle::plugin,
            window::plugin,
            art::plugin,
            layout::plugin,
            input::plugin,
            referee::plugin,
            (transfer::plugin, import::plugin),
            (coach::plugin, review::plugin, side::plugin, share::plugin),
            (clock::plugin, catch_up::plugin),
            table::plugin,
            ui::plugin,
            sound::plugin,
            access::plugin,
        ));
}
