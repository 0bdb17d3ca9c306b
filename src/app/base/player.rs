//! The player's settings, statistics and saved games, as a resource.

use bevy::prelude::*;

use super::action::Action;
use crate::{session::PlayerData, store::Settings};

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Player(pub PlayerData);

/// The action that replaces the player's settings with these.
pub fn change_settings(settings: Settings) -> Action {
    Action::new(move |world: &mut World| world.resource_mut::<Player>().set_settings(settings))
}
