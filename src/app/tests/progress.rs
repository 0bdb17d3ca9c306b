//! What the player is told about their progress, and two windows on the same files.

use bevy::{input::keyboard::Key, prelude::*};

use super::{
    classic, deal,
    screens::ask,
    sized,
    table::{Table, shown},
    winning::solution,
};
use crate::{
    app::{
        features::endings::{stuck::StuckScreen, won::WonScreen},
        play::{
            command::PlayCommand,
            dealer::{DealCommand, Dealer},
        },
    },
    rules::{Game, Rules, Variant},
    session::StartRequest,
    store::MemoryStorage,
};

fn window(storage: &MemoryStorage, request: StartRequest) -> Table {
    let mut table = Table::opening(storage.clone(), request);
    table.settle();
    table
}

impl Table {
    /// Makes a known game's moves as the player's own, and waits for the screen that follows.
    pub fn win_as(&mut self, game: &Game) {
        self.configure(|settings| (settings.reduced_motion, settings.coach.par) = (true, false));
        for step in &game.record().steps {
            self.configure(|settings| settings.autoplay = step.autoplay);
            ask(self, PlayCommand::Move(step.played));
        }
        ask(self, PlayCommand::SendAllHome);
        self.run_until(|table| table.screen() == shown(WonScreen));
        self.frames(1);
    }
}

#[test]
fn a_window_catches_up_with_the_moves_and_settings_of_another_when_it_gets_the_focus() {
    let storage = MemoryStorage::default();
    let mut first = window(&storage, StartRequest::Start(classic(1)));
    first.write("1a");
    let mut second = window(&storage, StartRequest::Resume);
    second.focus(false);
    first.command('z');
    first.write("2a3b");
    first.configure(|settings| settings.left_handed = true);
    second.focus(true);
    second.settle();
    assert_eq!((second.board(), second.player().settings().left_handed), (first.board(), true));
    assert!(second.says("caught up"));
    second.assert_matches_rules();
}

#[test]
fn saved_games_reaches_every_game_that_is_kept() {
    let storage = MemoryStorage::default();
    let starts = [classic(1), classic(617), deal(Variant::BakersGame, 2)];
    let mut windows = starts.map(|start| window(&storage, StartRequest::Start(start)));
    windows.iter_mut().for_each(|table| table.write("1a"));
    let [table, ..] = &mut windows;
    for title in ["FreeCell #617", "Baker's Game #2", "FreeCell #1"] {
        table.choose(&["Saved games", &format!("Your game: {title},")]);
        assert_eq!((table.title(), table.steps(), table.screen()), (title, 1, None));
    }
    assert_eq!(table.player().history_len(Rules::default()), 0);
}

#[test]
fn new_game_says_that_it_is_a_loss_and_offers_undo_until_the_first_move() {
    let mut table = Table::new(classic(26));
    table.write(&solution("freecell-26"));
    ask(&mut table, DealCommand::Start(classic(1)));
    assert!(!table.says("loss"));
    table.write("1a");
    table.keys(&[Key::F4]);
    let spoken = table.spoken();
    assert!(["Played: 1", "Win rate: 100%"].iter().all(|it| spoken.contains(&(*it).to_owned())));
    assert!(table.says("1 game in progress"));
    ask(&mut table, DealCommand::Start(classic(617)));
    assert!(table.says("FreeCell #1 counts as a loss, and ends your streak of 1."));
    table.press("Undo the new game");
    assert_eq!((table.title(), table.player().tally(Rules::default()).streak), ("FreeCell #1", 1));
    assert!(!table.says("loss"));
    ask(&mut table, DealCommand::Start(classic(617)));
    table.write("2a");
    assert!(!table.says("loss"));
}

#[test]
fn racing_the_computer_before_the_first_move_is_help_and_the_player_is_told() {
    let mut table = Table::new(classic(26));
    table.choose(&["Race"]);
    assert!(table.says("a win of this deal today would not count for your records"));
    table.press("Expert");
    table.think_until(|table| table.play().side_game_kind().is_some());
    table.choose(&["My game"]);
    assert!(table.says("You have had help with this deal today"));
    table.write(&solution("freecell-26"));
    let tally = table.player().tally(Rules::default());
    assert_eq!((tally.assisted, tally.best_time), (1, None));
}

#[test]
fn a_hint_that_would_cost_the_daily_streak_is_asked_for_twice() {
    let mut table = Table::new(classic(1));
    table.choose(&["Daily set", "Play today"]);
    table.write("h");
    assert!(table.says("could then not count for your streak") && !table.play().is_assisted());
    table.press("Dismiss");
    table.write("h");
    assert!(table.says("Ask again") && !table.play().is_assisted());
    table.press("Go on");
    table.think_until(|table| table.play().is_assisted());
    assert!(!table.says("Ask again"));
}

#[test]
fn a_deal_that_was_not_checked_in_time_is_not_doubted_once_it_is_proved_winnable() {
    let mut table = Table::new(classic(1));
    table.app.insert_resource(Dealer::after_dealing_unchecked(classic(1)));
    table.frames(2);
    assert!(table.says("Winnable") && !table.says("No winnable deal"));
    table.configure(|settings| settings.coach.status = false);
    table.frames(2);
    assert!(table.says("No winnable deal") && !table.says("Winnable"));
}

#[test]
fn an_unchecked_deal_with_no_move_is_explained_too() {
    let rules = Rules::new(Variant::FreeCell, sized(0, 4, false)).unwrap();
    let mut deals = (1..).map(|number| deal(rules, number));
    let stuck = deals.find(|start| start.board().legal_moves().is_empty()).unwrap();
    let mut table = Table::new(stuck);
    table.app.insert_resource(Dealer::after_dealing_unchecked(stuck));
    table.frames(2);
    assert!(table.screen() == shown(StuckScreen) && table.says("No winnable deal"));
}
