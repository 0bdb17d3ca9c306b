//! With autoplay off, a game waits for the player to finish it.

use bevy::{input::keyboard::Key, prelude::*};

use super::{
    classic,
    coach::BLUNDER,
    screens::ask,
    table::{Table, shown},
};
use crate::{
    app::features::{coach::reply::CoachCommand, endings::won::WonScreen},
    rules::{Autoplay, Rules, Start, Variant},
    session::StartRequest,
    store::MemoryStorage,
    support::position,
};

/// Once the king of spades is in a cell, only home moves are left.
fn nearly_won() -> Start {
    Start::Board(position(Rules::default(), "Foundations: H-Q C-K D-K S-J / : KH / : QS KS"))
}

fn offers_finish(table: &mut Table) -> bool {
    table.controls().iter().any(|control| control.0 == "Finish")
}

pub fn with_autoplay_off(mut table: Table) -> Table {
    table.configure(|settings| settings.autoplay = Autoplay::Off);
    table
}

#[test]
fn the_game_waits_and_each_device_can_finish_it() {
    type Device = (fn(Start) -> Table, fn(&mut Table));
    let devices: [Device; 5] = [
        (Table::new, |table| table.press("Finish")),
        (Table::new, |table| table.press("Send home")),
        (Table::new, |table| table.keys(&[Key::Home])),
        (Table::on_phone, |table| table.tap_control("Finish")),
        (Table::new, |table| {
            let pad = table.plug_in("Xbox Wireless Controller", 0x045e);
            table.push(pad, &[GamepadButton::RightThumb]);
        }),
    ];
    for (open, finish) in devices {
        let mut table = with_autoplay_off(open(nearly_won()));
        assert!(!offers_finish(&mut table));
        table.write("2a");
        table.settle();
        assert_eq!((table.board().cards_home(), table.screen()), (49, None));
        assert!(offers_finish(&mut table) && !table.says("Only one move"));
        finish(&mut table);
        assert!(table.board().is_won() && !offers_finish(&mut table));
        assert_eq!(table.player().tally(Rules::default()).won, 1);
    }
}

#[test]
fn a_klondike_that_has_to_draw_first_is_finished_too() {
    let board = position(Variant::Klondike, "Foundations: H-K C-K D-K S-T / Stock: JS QS / : KS");
    let mut table = with_autoplay_off(Table::new(Start::Board(board)));
    table.press("Send home");
    assert!(table.board().is_won());
}

#[test]
fn a_waiting_game_still_waits_when_it_is_opened_again() {
    let storage = MemoryStorage::default();
    let mut table =
        with_autoplay_off(Table::opening(storage.clone(), StartRequest::Start(nearly_won())));
    table.write("2a");
    let mut reopened = Table::opening(storage, StartRequest::Resume);
    reopened.settle();
    assert_eq!(
        (reopened.board(), reopened.player().settings().autoplay),
        (table.board(), Autoplay::Off)
    );
    assert!(offers_finish(&mut reopened));
}

#[test]
fn show_me_plays_a_waiting_game_to_its_win() {
    let mut table = with_autoplay_off(Table::new(nearly_won()));
    ask(&mut table, CoachCommand::ShowMe);
    table.run_until(|table| table.screen() == shown(WonScreen));
    assert_eq!(table.steps(), 4);
}

#[test]
fn rewind_finds_the_move_that_lost_a_waiting_game() {
    let mut table = with_autoplay_off(Table::new(classic(1)));
    table.write(BLUNDER);
    ask(&mut table, CoachCommand::Rewind);
    table.think_until(|table| table.steps() == 3);
    table.frames(1);
    assert!(table.says("This move lost the game"));
}
