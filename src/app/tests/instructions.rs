//! The instructions and the list of controls describe the game as it is being played.

use bevy::input::keyboard::Key;

use super::{deal, draw_three, screens::ask, sized, table::Table};
use crate::{
    app::{features::help::controls::ControlsScreen, play::dealer::DealCommand, ui::stack::open},
    rules::{Rules, Variant},
    store::NewGames,
    support::strict_king_albert,
};

const TAKE_BACK: &str = "can come back into play";

fn freecell(cells: u8, columns: u8, take_back: bool) -> Rules {
    Rules::new(Variant::FreeCell, sized(cells, columns, take_back)).unwrap()
}

#[test]
fn the_instructions_describe_the_options_in_force() {
    let mut table = Table::new(deal(Rules::default(), 1));
    for (rules, said, unsaid) in [
        (Rules::default(), ["4 free cells", "the run goes to does not count"], TAKE_BACK),
        (freecell(1, 10, true), ["one free cell", TAKE_BACK], "8 columns"),
        (freecell(0, 6, false), ["no free cells", "There are 6 columns"], "empty cells"),
        (draw_three(), ["Draw 3 cards", TAKE_BACK], "free cell"),
        (Variant::Klondike.into(), ["Draw one card", "7 columns"], "Options"),
        (strict_king_albert(), ["Options: no take-back", "stays there"], TAKE_BACK),
        (Variant::EightOff.into(), ["8 free cells", "Only a king"], "doubled"),
    ] {
        ask(&mut table, DealCommand::Start(deal(rules, 1)));
        table.keys(&[Key::F1]);
        assert!(said.iter().all(|words| table.says(words)), "{rules}");
        assert!(!table.says(unsaid), "{rules}");
    }
}

#[test]
fn the_picker_turns_off_king_alberts_take_back_and_explains_the_choice_before_it_is_played() {
    let mut table = Table::new(deal(Rules::default(), 1));
    table.configure(|settings| settings.new_games = NewGames::Any);
    table.keys(&[Key::F6]);
    table.write("king albert");
    ["Take back", "Rules"].into_iter().for_each(|name| table.press(name));
    assert!(table.says("A card on a foundation stays there"));
    ["Done", "Play"].into_iter().for_each(|name| table.press(name));
    assert_eq!(table.board().rules(), strict_king_albert());
}

#[test]
fn the_controls_list_the_keys_of_the_game_in_play() {
    let mut table = Table::new(deal(Rules::default(), 1));
    let cases: [(Rules, &[&str], &[&str]); 5] = [
        (Rules::default(), &["1–8", "A–D", "9", "0", "V"], &["S", "W", "U"]),
        (draw_three(), &["1–7", "S", "W", "9", "U", "I", "O", "P"], &["1–8", "A–D", "0", "V"]),
        (Variant::Bisley.into(), &["1–9", "0", "A–C", "Q", "R"], &["9", "V", "Shift+↓", "U"]),
        (Variant::KingAlbert.into(), &["1–9", "A–G", "U", "V"], &["9", "0"]),
        (freecell(10, 4, false), &["1–4", "A–G", "K–M"], &["U"]),
    ];
    for (rules, listed, unlisted) in cases {
        ask(&mut table, DealCommand::Start(deal(rules, 1)));
        ask(&mut table, open(ControlsScreen));
        let words = table.words();
        // The bar's figures are words on the screen too, and its move count is 0.
        let shows =
            |key: &&str| words.iter().filter(|word| word == key).count() > usize::from(*key == "0");
        assert!(listed.iter().all(shows) && !unlisted.iter().any(shows), "{rules}: {words:?}");
    }
}
