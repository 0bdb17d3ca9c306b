//! Binds shortcuts to actions.

use bevy::prelude::*;

use super::{
    slot::{FillSlot, Slot},
    view::View,
};
use crate::app::{
    base::action::Action,
    input::{
        dispatch::{AddInput, Handling, Priority},
        intent::Intent,
        shortcut::Shortcut,
    },
    play::{command::PlayCommand, dealer::DealCommand},
};

pub fn plugin(app: &mut App) {
    app.add_intent_handler(Priority::Last, handle)
        .bind(Shortcut::NewGame, |_| Action::new(DealCommand::New))
        .bind(Shortcut::Restart, |_| Action::new(PlayCommand::Restart))
        .bind(Shortcut::Undo, |_| Action::new(PlayCommand::Undo))
        .bind(Shortcut::Redo, |_| Action::new(PlayCommand::Redo))
        .bind(Shortcut::SendHome, |_| Action::new(PlayCommand::SendAllHome));
}

impl Slot for Shortcut {
    type Item = Action;
}

/// The position of a bound action in its slot. A feature takes a shortcut over for a while by
/// filling an earlier position.
const BOUND: u16 = 10;

pub trait BindShortcut {
    fn bind(&mut self, shortcut: Shortcut, action: fn(&View) -> Action) -> &mut Self;
}

impl BindShortcut for App {
    fn bind(&mut self, shortcut: Shortcut, action: fn(&View) -> Action) -> &mut Self {
        self.fill(BOUND, move |view, &pressed: &Shortcut| {
            (pressed == shortcut).then(|| action(view))
        })
    }
}

/// Runs the action that the shortcut is bound to, if any.
impl Command for Shortcut {
    type Out = ();

    fn apply(self, world: &mut World) {
        if let Some(action) = View::new(world).first(self) {
            action.apply(world);
        }
    }
}

fn handle(In(intent): In<Intent>, mut commands: Commands) -> Handling {
    let Intent::Shortcut(shortcut) = intent else { return Handling::Pass };
    commands.queue(shortcut);
    Handling::Done
}
