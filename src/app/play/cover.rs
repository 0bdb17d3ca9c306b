//! Shows a replay in place of the main table, whose game waits unchanged.

use bevy::prelude::*;

use super::{
    game::{Suggestion, TableGame},
    happened::{Cause, Happened},
    tables::{TableArea, Tables},
};
use crate::{app::base::layout::Layout, notation::link::Shared};

/// The cards on one table are now to be shown on another. They fly from where they lie.
#[derive(Event)]
pub struct HandOverCards {
    pub from: Entity,
    pub to: Entity,
}

/// Spawns a table with this replay and these components. It replaces any earlier cover.
pub fn cover_main_table(world: &mut World, replay: Shared, components: impl Bundle) {
    let earlier = *world.resource::<Tables>();
    let area = world.get::<TableArea>(earlier.main).copied().unwrap_or(TableArea::WHOLE);
    let cover = world
        .spawn((
            TableGame::Replay(Box::new(replay)),
            area,
            Layout::default(),
            Suggestion::None,
            components,
        ))
        .id();
    world.resource_mut::<Tables>().cover = Some(cover);
    change_front(world, earlier, Cause::Other);
}

/// Removes the cover, if there is one.
pub fn uncover_main_table(world: &mut World) {
    let earlier = *world.resource::<Tables>();
    if world.resource_mut::<Tables>().cover.take().is_some() {
        change_front(world, earlier, Cause::Uncovered);
    }
}

fn change_front(world: &mut World, earlier: Tables, cause: Cause) {
    let (from, to) = (earlier.front(), world.resource::<Tables>().front());
    let game = |table| world.get::<TableGame>(table).expect("a table has a game");
    let event = game(to).arrival(game(from).start());
    world.write_message(Happened { table: to, event, cause });
    world.trigger(HandOverCards { from, to });
    world.flush();
    if let Some(cover) = earlier.cover {
        world.despawn(cover);
    }
}
