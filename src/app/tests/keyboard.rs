use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use winit::keyboard::ModifiersState;

use super::{
    card, classic, deal, midgame,
    player::letter,
    table::{Table, shown},
};
use crate::{
    app::{
        base::capabilities::{Capabilities, Platform},
        features::{menu::screen::MenuScreen, settings::screen::SettingsScreen},
        table::hand::hands::Hands,
    },
    notation::keys,
    rules::{
        PileId::{Cell, Column, Foundation},
        Suit, Variant,
    },
};
use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, Shift, Space};

#[test]
fn notation_typed_within_one_frame_is_played_in_order() {
    let mut table = Table::new(midgame());
    table.write("12 3H\n2c");
    assert_eq!(table.steps(), 3);
    assert_eq!(
        [table.pile_of("9H"), table.pile_of("5H"), table.pile_of("6C")],
        [Column(1), Foundation(Suit::Hearts), Cell(2)]
    );
}

#[test]
fn v_corrects_the_count_and_stays_one_step() {
    let mut table = Table::new(midgame());
    table.write("18");
    assert_eq!(table.board().pile(Column(7)).len(), 3);
    table.write("v1v2");
    assert_eq!((table.board().pile(Column(7)).len(), table.steps()), (2, 1));
    table.write("v4");
    assert_eq!(
        table.refusal().as_deref(),
        Some(
            "That run has 4 cards and there is room to move 3, since the empty column that it goes to does not count"
        )
    );
    table.write("2c v1");
    assert!(table.refusal().unwrap().contains("straight after"));
    assert_eq!((table.steps(), table.held().len()), (2, 0));
    table.settle();
    table.assert_matches_rules();
}

#[test]
fn microsofts_keys_use_a_cell_step_through_the_cells_and_go_home() {
    let mut table = Table::new(midgame());
    table.write("20 39 00");
    assert_eq!([table.pile_of("TS"), table.pile_of("5H")], [Cell(2), Foundation(Suit::Hearts)]);
    assert_eq!(table.held(), [card("KS")]);
    table.write("8");
    assert_eq!(table.pile_of("KS"), Column(7));
}

#[test]
fn with_more_than_eight_columns_nine_and_zero_are_columns() {
    let mut table = Table::new(deal(Variant::Seahaven, 1));
    let tops = [8, 9].map(|column| table.board().top(Column(column)));
    table.write("9c0d");
    assert_eq!([table.board().top(Cell(2)), table.board().top(Cell(3))], tops);
}

#[test]
fn every_pile_shows_its_key_while_the_keyboard_is_in_use() {
    let mut table = Table::new(deal(Variant::Bisley, 1));
    assert!(!table.words().contains(&"Q".to_owned()));
    table.keys(&[ArrowRight]);
    let words = table.words();
    for pile in table.board().rules().piles() {
        assert!(words.contains(&keys::key_of(pile).unwrap().to_uppercase().to_string()), "{pile}");
    }
    table.click(Vec2::new(640.0, 700.0));
    assert!(!table.words().contains(&"Q".to_owned()));
}

#[test]
fn the_cursor_picks_up_shortens_and_drops() {
    let mut table = Table::new(midgame());
    table.keys(&[ArrowRight, Space]);
    assert_eq!(table.held().len(), 4);
    [ArrowDown, ArrowDown, ArrowDown, ArrowUp]
        .into_iter()
        .for_each(|arrow| table.strike(&[Shift, arrow]));
    table.keys(&[ArrowLeft, Space]);
    assert_eq!(table.board().pile(Column(7)), [card("7D"), card("6C")]);
    table.keys(&[ArrowUp]);
    assert_eq!(table.front::<Hands>().cursor, Foundation(Suit::Spades));
}

#[test]
fn enter_makes_the_best_move_from_the_cursor() {
    let mut table = Table::new(midgame());
    table.keys(&[ArrowDown, Enter]);
    assert_eq!(table.pile_of("9H"), Column(1));
}

#[test]
fn one_key_sends_everything_home_as_one_step() {
    let mut table = Table::new(midgame());
    table.configure(|settings| settings.autoplay = crate::rules::Autoplay::Off);
    table.write("12");
    table.keys(&[Key::Home]);
    assert_eq!((table.board().cards_home(), table.steps()), (13, 2));
    table.keys(&[Key::Home]);
    assert_eq!(table.refusal().as_deref(), Some("No card can go home now"));
}

#[test]
fn undo_redo_restart_and_new_game_can_all_be_undone() {
    let mut table = Table::new(classic(617));
    table.write("83 53");
    let played = table.board();
    table.command('z');
    assert_eq!(table.steps(), 1);
    table.command('y');
    table.command('r');
    assert_eq!(table.board(), classic(617).board());
    table.command('z');
    assert_eq!(table.board(), played);
    table.keys(&[Key::F2]);
    let number = table.play().game().record().start.deal().unwrap();
    assert!((1..=1_000_000).contains(&number.get()));
    assert_eq!((table.title(), table.steps()), (format!("FreeCell #{number}").as_str(), 0));
    table.command('z');
    assert_eq!((table.board(), table.title()), (played, "FreeCell #617"));
}

#[test]
fn escape_puts_cards_back_before_it_opens_the_menu() {
    let mut table = Table::new(midgame());
    table.write("1");
    table.keys(&[Escape]);
    assert_eq!((table.held().len(), table.screen()), (0, None));
    table.keys(&[Escape]);
    assert_eq!(table.screen(), shown(MenuScreen));
}

#[test]
fn a_key_that_repeats_undoes_again_but_plays_nothing_again() {
    let mut table = Table::new(deal(Variant::Klondike, 1));
    table.write("sss");
    table.send(KeyboardInput { repeat: true, ..table.key_event(letter('s'), true) });
    table.set_key(Table::command_key(), true);
    table.send(KeyboardInput { repeat: true, ..table.key_event(letter('z'), true) });
    table.frames(1);
    assert_eq!(table.steps(), 2);
}

#[test]
fn other_layouts_and_a_modifier_left_down_in_another_window_do_no_harm() {
    let mut table = Table::new(midgame());
    table.set_key(Key::Alt, true);
    table.write("12");
    assert_eq!(table.steps(), 0);
    table.focus(false);
    table.focus(true);
    // The French 2 and the Russian C.
    for (key_code, typed) in [(KeyCode::Digit2, 'é'), (KeyCode::KeyC, 'с')] {
        table.send(KeyboardInput { key_code, ..table.key_event(letter(typed), true) });
    }
    table.frames(1);
    assert_eq!(table.pile_of("TS"), Cell(2));
}

#[test]
fn asking_for_the_needed_cards_does_not_disturb_a_move() {
    let mut table = Table::new(midgame());
    table.keys(&[ArrowRight, Space, ArrowLeft, letter('n'), Space]);
    assert_eq!(table.pile_of("6C"), Column(7));
}

#[test]
fn a_stray_v_is_forgotten_at_the_next_thing_done() {
    let mut table = Table::new(midgame());
    table.write("v");
    table.drag(table.on_card("7D"), table.on_pile(Column(7)));
    table.write("1c");
    assert_eq!((table.board().pile(Column(7)).len(), table.pile_of("8S")), (2, Cell(2)));
}

#[test]
fn a_modifier_whose_release_the_system_swallowed_does_not_stay_down() {
    let mut table = Table::new(classic(1));
    table.app.insert_resource(Platform { is_apple: true, ..default() });
    // Cmd+Shift+4 takes a screenshot, and the window never hears that the keys were released.
    table.set_key(Key::Super, true);
    table.set_key(Shift, true);
    table.frames(1);
    table.report_modifiers(ModifiersState::empty());
    table.write("qn1a");
    assert_eq!((table.app.should_exit(), table.title(), table.steps()), (None, "FreeCell #1", 1));
}

#[test]
fn each_key_of_a_frame_has_the_modifiers_of_its_own_moment() {
    let mut table = Table::new(classic(1));
    for keys in [&[letter('1')][..], &[letter('a')], &[Table::command_key(), letter('z')]] {
        table.strike(keys);
    }
    table.write("2b");
    assert_eq!((table.steps(), table.pile_of("9C")), (1, Cell(1)));
}

#[test]
fn in_a_browser_a_keys_modifiers_come_just_after_it() {
    let mut table = Table::in_browser(1);
    table.app.insert_resource(Platform {
        capabilities: Capabilities::BROWSER,
        is_apple: true,
        ..default()
    });
    table.set_key(Key::Super, true);
    table.frames(1);
    // The release of Cmd was swallowed, and the next key is the first to show it.
    table.set_key(letter('1'), true);
    table.report_modifiers(ModifiersState::empty());
    table.write("a");
    assert_eq!(table.steps(), 1);

    // Cmd+D opens the browser's bookmarks, which take the focus within the same frame.
    table.write("2");
    table.set_key(Key::Super, true);
    table.set_key(letter('d'), true);
    table.focus(false);
    assert_eq!(table.steps(), 1);
}

/// Presses the key at `place`, which types `typed` in the player's layout.
fn press_at(table: &mut Table, place: KeyCode, typed: char) {
    for is_down in [true, false] {
        table.send(KeyboardInput { key_code: place, ..table.key_event(letter(typed), is_down) });
    }
    table.frames(1);
}

#[test]
fn hebrew_greek_russian_and_french_layouts_keep_the_pile_keys_and_the_shortcuts() {
    use KeyCode::{Comma, KeyA, KeyM, KeyQ, KeyS, KeyW, KeyZ};
    // For each layout, the keys that stand for S, W, Z, the comma and Q.
    let layouts = [
        [(KeyS, 'ד'), (KeyW, '\''), (KeyZ, 'ז'), (Comma, 'ת'), (KeyQ, '/')],
        [(KeyS, 'σ'), (KeyW, 'ς'), (KeyZ, 'ζ'), (Comma, ','), (KeyQ, ';')],
        [(KeyS, 'ы'), (KeyW, 'ц'), (KeyZ, 'я'), (Comma, 'б'), (KeyQ, 'й')],
        [(KeyS, 's'), (KeyZ, 'w'), (KeyW, 'z'), (KeyM, ','), (KeyA, 'q')],
    ];
    for layout in layouts {
        let mut table = Table::new(deal(Variant::Klondike, 1));
        table.configure(|settings| settings.autoplay = crate::rules::Autoplay::Off);
        let [draw, waste, undo, settings, quit] =
            layout.map(|(place, typed)| move |table: &mut Table| press_at(table, place, typed));
        draw(&mut table);
        waste(&mut table);
        assert_eq!((table.steps(), table.held().len()), (1, 1), "{layout:?}");
        table.set_key(Table::command_key(), true);
        undo(&mut table);
        settings(&mut table);
        assert_eq!((table.steps(), table.screen()), (0, shown(SettingsScreen)), "{layout:?}");
        quit(&mut table);
        assert_eq!(table.app.should_exit(), Some(AppExit::Success), "{layout:?}");
    }
}

#[test]
fn a_french_keyboard_types_a_negative_deal_number_without_shift() {
    let mut table = Table::new(classic(1));
    table.keys(&[Key::F3]);
    press_at(&mut table, KeyCode::Minus, ')');
    press_at(&mut table, KeyCode::Digit6, '-');
    assert!(table.spoken().contains(&"Deal number: -6".to_owned()));
}

#[test]
fn a_sign_typed_with_ctrl_and_alt_is_no_shortcut() {
    let mut table = Table::new(classic(1));
    table.report_modifiers(ModifiersState::CONTROL | ModifiersState::ALT);
    press_at(&mut table, KeyCode::KeyQ, '@');
    assert_eq!(table.app.should_exit(), None);
}

#[test]
fn down_keeps_to_its_column_of_the_menu_beside_a_disabled_item() {
    let mut table = Table::new(classic(1));
    table.keys(&[Key::Escape, Key::ArrowDown, Key::ArrowDown, Key::Enter]);
    assert!(table.says("FreeCell family"));
}
