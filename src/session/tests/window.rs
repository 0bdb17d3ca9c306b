//! A window with one table, as the tests play it.

use std::{
    ops::{Deref, DerefMut},
    time::Duration,
};

use crate::{
    coach::run_to_end,
    daily::Challenge,
    rules::{DealNumber, Game, Move, Refusal, Rules, Start, Variant},
    session::{HelpCost, KeptGame, KeptGameKey, Loss, PlayerData, Session, StartRequest, Undone},
    store::{
        DailyGame, DailyWins, Day, Imported, MemoryStorage, Notice, PastGame, Profile,
        ProfileError, Settings, SideGame, SideGameKind, Store, Tally, ThemeChoice, WriteMode,
    },
};

/// A session together with the player's data that it saves in.
pub(crate) struct TestWindow {
    pub player: PlayerData,
    pub session: Session,
}

impl TestWindow {
    pub(crate) fn open(store: Store, request: StartRequest, fresh: DealNumber) -> Self {
        let mut player = PlayerData::new(store);
        Self { session: Session::open(&mut player, request, fresh), player }
    }

    /// A window that writes each change before it returns.
    pub(crate) fn in_memory(
        storage: MemoryStorage,
        request: StartRequest,
        fresh: DealNumber,
    ) -> Self {
        Self::open(Store::new(storage, WriteMode::AtOnce), request, fresh)
    }

    pub(crate) fn begin_side_game(&mut self, side_kind: SideGameKind, game: Game, assisted: bool) {
        self.session.begin_side_game(&mut self.player, side_kind, game, assisted)
    }

    pub(crate) fn calendar(&self) -> DailyWins {
        self.player.daily_wins()
    }

    pub(crate) fn catch_up(&mut self) -> bool {
        self.session.catch_up(&mut self.player)
    }

    pub(crate) fn classic_deals_won(&self, rules: Rules) -> usize {
        self.player.classic_deals_won(rules)
    }

    pub(crate) fn collect(&mut self) -> Result<(), Refusal> {
        self.session.collect(&mut self.player)
    }

    pub(crate) fn cost_of_help(&self, start: Start) -> Option<HelpCost> {
        self.session.cost_of_help(&self.player, start)
    }

    pub(crate) fn deal(&mut self, start: Start) {
        self.session.deal(&mut self.player, start)
    }

    pub(crate) fn export(&mut self) -> Result<String, ProfileError> {
        self.session.export(&mut self.player)
    }

    pub(crate) fn flush(&mut self) {
        self.session.flush(&mut self.player)
    }

    pub(crate) fn history(&self, rules: Rules, skip: usize, take: usize) -> Vec<PastGame> {
        self.player.history(rules, skip, take)
    }

    pub(crate) fn history_len(&self, rules: Rules) -> usize {
        self.player.history_len(rules)
    }

    pub(crate) fn import(
        &mut self,
        profile: Profile,
        has_theme: impl Fn(&ThemeChoice) -> bool,
        fresh: DealNumber,
    ) -> Result<Imported, ProfileError> {
        self.session.import(&mut self.player, profile, has_theme, fresh)
    }

    pub(crate) fn in_progress(&self, rules: Rules) -> bool {
        self.player.in_progress(rules)
    }

    pub(crate) fn is_deal_won(&self, rules: Rules, deal: DealNumber) -> bool {
        self.player.is_deal_won(rules, deal)
    }

    pub(crate) fn kept_games(&self) -> Vec<KeptGame> {
        self.session.kept_games(&self.player)
    }

    pub(crate) fn next_unwon(&self, rules: Rules) -> Option<DealNumber> {
        self.player.next_unwon(rules)
    }

    pub(crate) fn note_help(&mut self) {
        self.session.note_help(&mut self.player)
    }

    pub(crate) fn note_help_with(&mut self, start: Start) {
        self.session.note_help_with(&mut self.player, start)
    }

    pub(crate) fn past_games(
        &self,
        rules: Rules,
        skip: usize,
        take: usize,
    ) -> (Vec<PastGame>, usize) {
        let list = self.player.past_games(rules);
        (run_to_end(list.read(&self.player, skip, take)), list.count)
    }

    pub(crate) fn play(&mut self, wanted: Move) -> Result<(), Refusal> {
        self.session.play(&mut self.player, wanted)
    }

    pub(crate) fn play_daily(&mut self, day: Day) {
        self.play_daily_game(DailyGame { day, challenge: Challenge::FreeCell });
    }

    pub(crate) fn play_daily_game(&mut self, game: DailyGame) {
        self.session.play_daily(&mut self.player, game)
    }

    pub(crate) fn played_rules(&self) -> Vec<Rules> {
        self.player.played_rules()
    }

    pub(crate) fn recount(&mut self, count: usize) -> Option<Result<(), Refusal>> {
        self.session.recount(&mut self.player, count)
    }

    pub(crate) fn redo(&mut self) -> bool {
        self.session.redo(&mut self.player)
    }

    pub(crate) fn refresh_statistics(&self) {
        self.player.refresh_statistics()
    }

    pub(crate) fn reset_statistics(&mut self, rules: Rules) {
        self.player.reset_statistics(rules)
    }

    pub(crate) fn restart(&mut self) {
        self.session.restart(&mut self.player)
    }

    pub(crate) fn resume_kept_game(&mut self, key: KeptGameKey) -> bool {
        self.session.resume_kept_game(&mut self.player, key)
    }

    pub(crate) fn rules_for(&self, variant: Variant) -> Rules {
        self.player.rules_for(variant.into())
    }

    pub(crate) fn set_settings(&mut self, settings: Settings) {
        self.player.set_settings(settings)
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.player.settings()
    }

    pub(crate) fn side_games(&self) -> Vec<SideGame> {
        self.player.side_games()
    }

    pub(crate) fn switch_to(&mut self, rules: Rules, fresh: DealNumber) {
        self.session.switch_to(&mut self.player, rules, fresh)
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        self.player.take_notices()
    }

    pub(crate) fn tally(&self, rules: Rules) -> Tally {
        self.player.tally(rules)
    }

    pub(crate) fn tick(&mut self, passed: Duration) {
        self.session.tick(&mut self.player, passed)
    }

    pub(crate) fn undo(&mut self) -> Option<Undone> {
        self.session.undo(&mut self.player)
    }

    pub(crate) fn undoable_loss(&self) -> Option<Loss> {
        self.session.undoable_loss(&self.player)
    }
}

impl Deref for TestWindow {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl DerefMut for TestWindow {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}

/// A window saves its clock when it closes.
impl Drop for TestWindow {
    fn drop(&mut self) {
        self.session.flush(&mut self.player);
    }
}
