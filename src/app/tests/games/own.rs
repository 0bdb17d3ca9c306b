//! Games that the player writes.

use std::fs;

use bevy::input::keyboard::Key;
use tempfile::TempDir;

use crate::{
    app::{
        base::capabilities::Platform,
        features::games::own_games::OwnGames,
        play::dealer::DealCommand,
        tests::{classic, deal, screens::ask, screens::give_file, table::Table},
    },
    rules::tests::games::rules_of,
    session::StartRequest,
    store::MemoryStorage,
};

fn my_game(cells: u8) -> String {
    rules_of("penguin")
        .game()
        .text()
        .replace("\"Penguin\"", "\"Puffin\"")
        .replace("cells: 7", &format!("cells: {cells}"))
}

#[test]
fn a_saved_file_is_dealt_again_until_a_move_is_made_and_its_game_outlives_it() {
    let (folder, storage) = (TempDir::new().unwrap(), MemoryStorage::default());
    let file = folder.path().join("puffin.ron");
    fs::write(&file, my_game(2)).unwrap();
    let mut table = Table::opening(storage.clone(), StartRequest::Start(classic(1)));
    table.app.world_mut().resource_mut::<Platform>().game_folder = Some(folder.path().into());
    table.think_until(|table| table.get::<OwnGames>().games().count() == 1);
    let game = table.get::<OwnGames>().games().next().unwrap();
    ask(&mut table, DealCommand::Start(deal(game, 5)));

    fs::write(&file, my_game(10)).unwrap();
    table.think_until(|table| table.board().rules().cells() == 10);
    table.write("1a");
    assert_eq!((table.title(), table.steps()), ("Puffin #5", 1));
    fs::write(&file, my_game(3).replace("cells:", "celss:")).unwrap();
    table.think_until(|table| table.says("did you mean `cells`?"));
    fs::write(&file, my_game(3)).unwrap();
    table.think_until(|table| table.says("This game keeps its rules."));
    let board = table.board();

    fs::remove_file(file).unwrap();
    drop(table);
    let reopened = Table::opening(storage, StartRequest::Resume);
    assert_eq!((reopened.board(), board.rules().cells()), (board, 10));
    assert!(reopened.player().known_rules().contains(&board.rules()));
    assert_eq!(reopened.player().tally(board.rules()).played, 1);
}

#[test]
fn a_dropped_file_joins_the_picker_and_replaces_no_other_file() {
    let folder = TempDir::new().unwrap();
    let mut table = Table::new(classic(1));
    give_file(&mut table, "puffin.ron", my_game(11).as_bytes());
    assert!(table.says("line 7: `cells` is 0 to 10, not 11"));
    give_file(&mut table, "puffin.ron", my_game(1).as_bytes());
    assert!(table.says("Your games"));
    table.keys(&[Key::Enter]);
    table.think_until(|table| table.title().starts_with("Puffin #"));

    table.app.world_mut().resource_mut::<Platform>().game_folder = Some(folder.path().into());
    for cells in [2, 3, 2] {
        give_file(&mut table, "puffin.ron", my_game(cells).as_bytes());
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    assert_eq!(fs::read_to_string(folder.path().join("puffin.ron")).unwrap(), my_game(2));
}
