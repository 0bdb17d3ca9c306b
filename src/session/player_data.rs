//! The player's settings and saved games, which all the tables of a window share.

#[cfg(feature = "app")]
use super::StartRequest;
use crate::{
    rules::{GameId, Rules},
    store::{Notice, Settings, SideGame, Store},
};

/// All that is stored for the player: settings, saved games and statistics.
pub(crate) struct PlayerData {
    pub(super) store: Store,
    pub(super) settings: Settings,
}

impl PlayerData {
    pub(crate) fn new(store: Store) -> Self {
        Self { settings: store.read_settings(), store }
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn set_settings(&mut self, settings: Settings) {
        if settings != self.settings {
            let before = std::mem::replace(&mut self.settings, settings.clone());
            self.store.change_settings(before, settings);
        }
    }

    /// Reads the settings again, with the changes of other windows. This window keeps its own size.
    pub(super) fn read_settings(&mut self) {
        let Settings { window_size, full_screen, .. } = self.settings;
        self.settings = Settings { window_size, full_screen, ..self.store.read_settings() };
    }

    /// The options that this game was last played with.
    pub(crate) fn rules_for(&self, game: GameId) -> Rules {
        self.store.recent().rules_for(game)
    }

    /// The games that were played last, the latest first.
    #[cfg(feature = "app")]
    pub(crate) fn recent_games(&self) -> Vec<GameId> {
        self.store.recent().all().map(Rules::game).collect()
    }

    /// Every rule set that has a saved game or statistics. This reads from storage.
    #[cfg(feature = "app")]
    pub(crate) fn known_rules(&self) -> Vec<Rules> {
        self.store.known_rules().into_iter().collect()
    }

    /// The rules of the player's own game, also while a side game is on the table.
    #[cfg(feature = "app")]
    pub(crate) fn own_rules(&self) -> Rules {
        self.store.recent().last()
    }

    /// Whether switching to these rules would resume a game that has had a move.
    pub(crate) fn in_progress(&self, rules: Rules) -> bool {
        self.store.refresh();
        self.store.unfinished(rules).first().is_some_and(|saved| saved.current.is_started())
    }

    /// Whether switching to these rules would need a new deal.
    #[cfg(feature = "app")]
    pub(crate) fn needs_deal(&self, rules: Rules) -> bool {
        self.store.refresh();
        StartRequest::Rules(rules).needs_deal(&self.store).is_some()
    }

    /// The side games, latest first. This reads from storage, so do not call it in every frame.
    pub(crate) fn side_games(&self) -> Vec<SideGame> {
        self.store.side_games()
    }

    /// Whether a write is in progress. It may still fail and add a notice.
    #[cfg(feature = "app")]
    pub(crate) fn is_saving(&self) -> bool {
        self.store.is_saving()
    }

    /// Waits until everything is written.
    pub(crate) fn flush(&mut self) {
        self.store.flush();
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        self.store.take_notices()
    }
}

impl Drop for PlayerData {
    fn drop(&mut self) {
        self.flush();
    }
}
