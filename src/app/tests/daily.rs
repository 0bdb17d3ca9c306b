//! The daily set, from its calendar to its last win.

use bevy::{input::keyboard::Key, prelude::*};

use super::{classic, screens::ask, table::Table};
use crate::{
    app::{
        base::capabilities::PlatformRequest,
        play::{command::PlayCommand, side_games::SideGameCommand},
    },
    coach::{computer_game, run_to_end},
    daily::Challenge,
    rules::{Move, Start},
    store::{DailyGame, Day, RivalSpeed},
};

/// Wins the game on the table from where it stands, and goes on to the screen that follows.
fn win(table: &mut Table) {
    let game = run_to_end(computer_game(Start::Board(table.board()), RivalSpeed::Expert)).unwrap();
    for step in &game.record().steps {
        ask(table, PlayCommand::Move(step.played));
    }
    table.keys(&[Key::Escape]);
}

#[test]
fn a_day_lists_six_games_and_its_result_is_copied_without_a_move() {
    let mut table = Table::new(classic(1));
    table.choose(&["Daily set"]);
    assert_eq!(table.spoken().iter().filter(|it| it.contains(", not won. ")).count(), 6);
    table.press("Puzzle");
    assert_eq!(table.play().start(), DailyGame::today(Challenge::Puzzle).start());
    win(&mut table);
    assert!(table.says("Next: FreeCell"));
    ["Calendar", "Copy result"].into_iter().for_each(|name| table.press(name));
    assert!(table.spoken().contains(&format!("{}, 1 of 6 won, in a streak", Day::today().0)));
    let requests = table.app.world_mut().resource_mut::<Messages<PlatformRequest>>().drain().last();
    let Some(PlatformRequest::Copy(text)) = requests else { panic!("nothing was copied") };
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!((lines.len(), lines[2], lines[7]), (8, "⬜ Klondike", "Streak: 1 day"));
    assert!(lines[6].starts_with("🟩 Puzzle 0:0") && !text.contains('#'), "{text}");
}

#[test]
fn a_puzzle_counts_its_moves_down_and_a_longer_finish_may_try_again() {
    let puzzle =
        DailyGame { day: Day("2026-12-28".parse().unwrap()), challenge: Challenge::Puzzle };
    let mut table = Table::new(classic(1));
    ask(&mut table, SideGameCommand::Daily(puzzle));
    assert!(table.says("Finish in 4 moves."));
    let is_wasted = |&made: &Move| {
        let rest =
            run_to_end(computer_game(Start::Board(table.board().after(made)), RivalSpeed::Expert));
        made.to.is_cell() && rest.is_some_and(|game| game.move_count() >= 4)
    };
    let wasted = table.board().legal_moves().into_iter().find(is_wasted).unwrap();
    ask(&mut table, PlayCommand::Move(wasted));
    table.wait(0.5);
    assert!(table.says("Finish in 3 more moves."));
    assert!(!table.says("Winnable") && !table.says("Thinking"));
    win(&mut table);
    assert!(
        table.says("the puzzle asks for 4") && table.player().daily_wins().get(puzzle).is_none()
    );
    table.press("Try again");
    win(&mut table);
    assert!(table.says("You won!") && table.player().daily_wins().get(puzzle).is_some());
    assert!(table.says("The daily puzzle of"));
    table.keys(&[Key::Escape]);
    table.choose(&["Saved games"]);
    assert!(!table.says("Daily deal"));
}
