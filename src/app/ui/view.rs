//! A read-only view of the game, from which widgets are built.

use std::{
    any::{Any, TypeId},
    collections::HashMap,
    sync::{Arc, Mutex},
};

use bevy::prelude::*;

use super::presentation::Presentation;
use crate::{
    app::{
        base::{
            art::active_theme::ActiveTheme, capabilities::Platform, language::ActiveLanguage,
            layout::Layout, player::Player, viewport::Viewport,
        },
        input::{devices::Devices, played_with::PlayedWith, shortcut::Shortcut},
        play::{
            game::TableGame,
            tables::{MAIN_IS_PLAYED, SidePanel, Tables},
        },
    },
    language::Words,
    rules::Rules,
    session::{PlayerData, Session},
    store::Settings,
};

/// What any widget may know about the screen on top. The stack replaces it at every change.
#[derive(Resource, Default)]
pub struct TopScreen {
    /// It is `None` while no screen is open.
    pub presentation: Option<Presentation>,
    /// What has been read from storage for this screen, by its type.
    pub cache: Mutex<HashMap<TypeId, Arc<dyn Any + Send + Sync>>>,
}

/// The state of the game, read-only.
pub struct View<'w> {
    pub world: &'w World,
    pub player: &'w PlayerData,
    /// The game on the table in front.
    pub table: &'w TableGame,
    pub layout: &'w Layout,
    pub viewport: &'w Viewport,
    pub devices: &'w Devices,
    pub theme: &'w ActiveTheme,
    pub language: &'w ActiveLanguage,
    pub platform: &'w Platform,
    pub top: &'w TopScreen,
    tables: Tables,
}

impl<'w> View<'w> {
    pub fn new(world: &'w World) -> Self {
        let tables = *world.resource::<Tables>();
        Self {
            world,
            player: world.resource::<Player>(),
            table: world.get(tables.front()).expect("a table has a game"),
            layout: world.get(tables.front()).expect("a table has a layout"),
            viewport: world.resource(),
            devices: world.resource(),
            theme: world.resource(),
            language: world.resource(),
            platform: world.resource(),
            top: world.resource(),
            tables,
        }
    }

    pub fn get<R: Resource>(&self) -> &'w R {
        self.world.resource()
    }

    /// A component of the table in front.
    pub fn front<C: Component>(&self) -> Option<&'w C> {
        self.world.get(self.tables.front())
    }

    /// The game on the main table, even while that is covered.
    pub fn session(&self) -> &'w Session {
        self.world.get(self.tables.main).and_then(TableGame::session).expect(MAIN_IS_PLAYED)
    }

    pub fn settings(&self) -> &'w Settings {
        self.player.settings()
    }

    /// The words as they will be shown, for a layout that depends on their length.
    pub fn text(&self, words: &Words) -> String {
        self.language.text(words)
    }

    /// The rules of the game on the table in front.
    pub fn rules(&self) -> Rules {
        self.table.board().rules()
    }

    /// Whether a replay covers the main table.
    pub fn is_covered(&self) -> bool {
        self.tables.cover.is_some()
    }

    /// Whether the window is split among other tables than the main one.
    pub fn is_split(&self) -> bool {
        self.tables.is_split
    }

    /// The tables whose cards the players can see and move.
    pub fn tables_in_play(&self) -> Vec<EntityRef<'w>> {
        let is_in_play = |table: &EntityRef| table.get() != Some(&Visibility::Hidden);
        match self.top.presentation {
            None => vec![self.world.entity(self.tables.front())],
            Some(Presentation::Split) => (self.world.try_query::<(EntityRef, &PlayedWith)>())
                .map(|mut all| all.iter(self.world).map(|it| it.0).filter(is_in_play).collect())
                .unwrap_or_default(),
            Some(_) => Vec::new(),
        }
    }

    /// Whether no screen is open.
    pub fn is_at_table(&self) -> bool {
        self.top.presentation.is_none()
    }

    /// Reads from storage only once until the screen changes. A screen keeps one value of each type.
    pub fn read_once<T: Any + Send + Sync>(&self, read: impl FnOnce() -> T) -> Arc<T> {
        let mut cache = self.top.cache.lock().expect("a panic while reading ends the game");
        let value = cache.entry(TypeId::of::<T>()).or_insert_with(|| Arc::new(read())).clone();
        value.downcast().expect("a value is kept under its own type")
    }

    /// The room that a side panel takes from the table in front, in pixels of the interface.
    pub fn panel(&self) -> Vec2 {
        self.front::<SidePanel>().map_or(Vec2::ZERO, |panel| (panel.0)(self.viewport))
    }

    /// Whether the commands are in a dock at the bottom. Most screens take the dock's place.
    pub fn has_dock(&self) -> bool {
        self.viewport.is_portrait
            && !self.is_covered()
            && !self.is_split()
            && (self.top.presentation.is_none_or(Presentation::is_result) || self.pad().is_some())
    }

    /// The pad whose buttons the prompts show. There is none while the mouse plays too, because the
    /// prompts would keep switching.
    pub fn pad(&self) -> Option<Entity> {
        self.devices.pad().filter(|_| !self.devices.at_table.is_mouse_beside_pad)
    }

    pub fn is_small(&self) -> bool {
        self.is_narrow() || self.viewport.interface_size().y < 640.0
    }

    pub fn is_narrow(&self) -> bool {
        self.viewport.interface_size().x < 800.0
    }

    pub fn is_slim(&self) -> bool {
        self.viewport.is_slim()
    }

    /// A shortcut as it is shown, if the player has it.
    pub fn shortcut(&self, shortcut: Shortcut) -> Option<Words> {
        shortcut.label(self.platform).filter(|_| !self.viewport.is_touch)
    }
}
