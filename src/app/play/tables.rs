//! Which table is the player's, and the system parameters that reach it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    game::TableGame,
    happened::{GameEvent, Happened},
};
use crate::{
    app::{
        base::{player::Player, viewport::Viewport},
        input::{devices::Devices, intent::Intent, played_with::PlayedWith},
    },
    language::Words,
    rules::Board,
    session::{PlayerData, Session},
};

/// The main table and its cover. Any other table is found by its [`TableGame`].
#[derive(Resource, Clone, Copy)]
pub struct Tables {
    /// The table with the player's game. It gets the keys and the pads.
    pub main: Entity,
    /// A replay that is shown in place of the main table.
    pub cover: Option<Entity>,
    /// The window is split among the tables that have a [`PlayedWith`]. The main table has no cards
    /// then.
    pub is_split: bool,
}

impl Tables {
    /// The table that the bar and the window's title describe.
    pub fn front(&self) -> Entity {
        self.cover.unwrap_or(self.main)
    }
}

/// A table's share of the window's area for tables. The whole width and the whole height are each
/// 1.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct TableArea(pub Rect);

impl TableArea {
    pub const WHOLE: Self = Self(Rect { min: Vec2::ZERO, max: Vec2::ONE });

    /// This share of an area, in whole pixels.
    pub fn within(self, room: Rect) -> Rect {
        let corner = |share: Vec2| room.min + (room.size() * share).round();
        Rect::from_corners(corner(self.0.min), corner(self.0.max))
    }
}

/// A panel takes room from this table, so that it covers no card. The function returns how much
/// it takes at the right or at the bottom, in pixels of the interface.
#[derive(Component, Clone, Copy)]
pub struct SidePanel(pub fn(&Viewport) -> Vec2);

/// What the bar calls the game on a table, such as "Review".
#[derive(Component)]
pub struct TableCaption(pub Words);

/// Finds the table that an intent is for.
#[derive(SystemParam)]
pub struct Recipient<'w, 's> {
    tables: Res<'w, Tables>,
    devices: Res<'w, Devices>,
    split: Query<'w, 's, (Entity, &'static PlayedWith)>,
}

impl Recipient<'_, '_> {
    /// In a split window, a device reaches only its own table, and it may have none.
    pub fn of(&self, intent: &Intent) -> Option<Entity> {
        if !self.tables.is_split {
            return Some(intent.table().unwrap_or(self.tables.main));
        }
        let own = self.split.iter().filter(|(_, it)| it.accepts(self.devices.last));
        own.map(|(table, _)| table).find(|&table| intent.table().is_none_or(|it| it == table))
    }
}

/// Reads the game on the table in front.
#[derive(SystemParam)]
pub struct FrontTable<'w, 's> {
    pub tables: Res<'w, Tables>,
    games: Query<'w, 's, &'static TableGame>,
}

impl FrontTable<'_, '_> {
    pub fn is_cover(&self) -> bool {
        self.tables.cover.is_some()
    }

    /// The game on the main table, even while that is covered.
    pub fn main_session(&self) -> &Session {
        self.games.get(self.tables.main).ok().and_then(TableGame::session).expect(MAIN_IS_PLAYED)
    }
}

impl std::ops::Deref for FrontTable<'_, '_> {
    type Target = TableGame;

    fn deref(&self) -> &TableGame {
        self.games.get(self.tables.front()).expect("the front table exists")
    }
}

pub const MAIN_IS_PLAYED: &str = "the main table always has a game that is being played";

/// Changes the game on the main table.
#[derive(SystemParam)]
pub struct MainTable<'w, 's> {
    pub tables: Res<'w, Tables>,
    pub player: ResMut<'w, Player>,
    games: Query<'w, 's, &'static mut TableGame>,
    happened: MessageWriter<'w, Happened>,
}

impl MainTable<'_, '_> {
    pub fn session(&self) -> &Session {
        self.games.get(self.tables.main).ok().and_then(TableGame::session).expect(MAIN_IS_PLAYED)
    }

    /// Gives a function the game, and the data that the game saves in.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Session, &mut PlayerData) -> T) -> T {
        let game = self.games.get_mut(self.tables.main).ok();
        let session = game.and_then(|game| game.into_inner().session_mut()).expect(MAIN_IS_PLAYED);
        change(session, &mut self.player)
    }

    /// Reports an event with the board as it now is, as in `report(GameEvent::Dealt)`.
    pub fn report(&mut self, event: fn(Board) -> GameEvent) {
        let event = event(*self.session().game().board());
        self.happened.write(event.on(self.tables.main));
    }
}

/// Reads what has happened on the main table, and on any that covers it.
#[derive(SystemParam)]
pub struct FrontEvents<'w, 's> {
    tables: Res<'w, Tables>,
    unread: MessageReader<'w, 's, Happened>,
}

impl FrontEvents<'_, '_> {
    pub fn read(&mut self) -> impl Iterator<Item = &Happened> {
        let Tables { main, cover, .. } = *self.tables;
        self.unread.read().filter(move |it| it.table == main || Some(it.table) == cover)
    }

    /// Reads all the events, and returns the last that changed the board.
    pub fn last_change(&mut self) -> Option<&Happened> {
        self.read().filter(|it| it.event.changes_board()).last()
    }
}
