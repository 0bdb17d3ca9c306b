//! A browser's pads, which come as snapshots, and those among them without the standard mapping.

use bevy::{input::keyboard::Key, prelude::*};

use crate::{
    app::{
        features::{gamepad::screen::GamepadScreen, menu::screen::MenuScreen},
        input::pad::polled::{PadSnapshot, report_pads},
        tests::{
            classic,
            screens::ask,
            table::{Table, shown},
        },
        ui::stack::open,
    },
    rules::PileId::{Cell, Column},
    session::StartRequest,
    store::{MemoryStorage, PadButton, PadCommand, PadMap, PadModel},
};
use Input::{Axis, Button};

const NAME: &str = "USB Joystick (Vendor: 0079 Product: 0006)";
const TRIGGER_AXIS: usize = 5;
const HAT_AXIS: usize = 9;

#[derive(Clone, Copy)]
enum Input {
    Button(usize),
    Axis(usize, f32),
}

/// Up, down, left and right.
const HAT: [Input; 4] = [
    Axis(HAT_AXIS, -1.0),
    Axis(HAT_AXIS, 1.0 / 7.0),
    Axis(HAT_AXIS, 5.0 / 7.0),
    Axis(HAT_AXIS, -3.0 / 7.0),
];
const CONFIRM: Input = Button(2);
const MENU: Input = Button(19);

fn at_rest() -> PadSnapshot {
    let mut axes = vec![0.0; 10];
    (axes[TRIGGER_AXIS], axes[HAT_AXIS]) = (-1.0, 9.0 / 7.0);
    PadSnapshot { index: 0, id: NAME.into(), is_standard: false, buttons: vec![0.0; 20], axes }
}

fn show(table: &mut Table, pads: &[PadSnapshot]) {
    report_pads(table.app.world_mut(), pads.to_vec());
    table.frames(1);
}

/// Presses the inputs together, and lets go.
fn press_together(table: &mut Table, resting: &PadSnapshot, inputs: &[Input]) {
    let mut pressed = resting.clone();
    for &input in inputs {
        match input {
            Button(number) => pressed.buttons[number] = 1.0,
            Axis(number, value) => pressed.axes[number] = value,
        }
    }
    for snapshot in [resting, &pressed, resting] {
        show(table, std::slice::from_ref(snapshot));
    }
}

fn press(table: &mut Table, inputs: &[Input]) {
    inputs.chunks(1).for_each(|input| press_together(table, &at_rest(), input));
}

/// Gives the pad only the essential commands.
fn set_up(table: &mut Table, directions: [Input; 4]) {
    press(table, &[Button(0)]);
    assert!(table.says("Set up this gamepad"));
    press(table, &directions);
    press(table, &[CONFIRM, MENU]);
    press(table, &[CONFIRM; 9]);
    assert_eq!(table.screen(), None);
}

fn stored_map(table: &Table) -> PadMap {
    table.player().settings().pad_map(&PadModel::numbered(NAME))
}

#[test]
fn a_numbered_pad_is_set_up_with_its_own_buttons_and_is_known_at_the_next_start() {
    let on_axes = [Axis(7, -1.0), Axis(7, 1.0), Axis(6, -1.0), Axis(6, 1.0)];
    for directions in [HAT, on_axes, [13, 14, 11, 12].map(Button)] {
        let storage = MemoryStorage::default();
        let mut table = Table::opening(storage.clone(), StartRequest::Start(classic(1)));
        set_up(&mut table, directions);
        assert_eq!((table.steps(), table.player().settings().pad_buttons), (0, PadMap::default()));

        let mut table = Table::opening(storage, StartRequest::Start(classic(1)));
        let [up, down, left, right] = directions;
        press(&mut table, &[right, right, left, up]);
        assert_eq!(table.cursor(), Cell(1));
        press(&mut table, &[down, CONFIRM, CONFIRM]);
        assert_eq!(table.pile_of("9C"), Cell(0));
        assert!(
            table.says("Pick up") && !table.says("Best move"),
            "skipped commands are not shown"
        );
        // Its main stick was not asked for, and moves the cursor all the same.
        press(&mut table, &[Axis(0, 1.0), MENU]);
        assert_eq!((table.cursor(), table.screen()), (Cell(1), shown(MenuScreen)));
    }
}

#[test]
fn the_axes_of_a_pad_that_is_not_set_up_do_nothing() {
    let mut table = Table::new(classic(1));
    press(&mut table, &[Axis(0, 1.0), Axis(TRIGGER_AXIS, 1.0), HAT[3]]);
    assert_eq!((table.screen(), table.cursor()), (None, Column(0)));
}

#[test]
fn a_set_up_cannot_skip_an_essential_command_and_keeps_nothing_if_it_is_left() {
    let mut table = Table::new(classic(1));
    press(&mut table, &[Button(0), HAT[0], HAT[0], HAT[0]]);
    assert!(table.says("Step 2 of 15"));
    table.keys(&[Key::Escape]);
    assert_eq!((table.screen(), stored_map(&table)), (None, PadMap::EMPTY));
    set_up(&mut table, HAT);
}

#[test]
fn a_trigger_on_an_axis_and_a_press_that_is_reported_twice_are_each_one_answer() {
    let mut table = Table::new(classic(1));
    press(&mut table, &[Button(0)]);
    press_together(&mut table, &at_rest(), &[Button(12), HAT[0]]);
    assert!(table.says("Step 2 of 15"));
    press(&mut table, &[Axis(TRIGGER_AXIS, 1.0)]);
    assert!(table.says("Step 3 of 15"));
}

#[test]
fn a_numbered_pad_cannot_give_away_an_essential_button_without_naming_another() {
    let mut table = Table::new(classic(1));
    set_up(&mut table, HAT);
    ask(&mut table, open(GamepadScreen));
    table.press("Undo: No button");
    press(&mut table, &[CONFIRM]);
    assert_eq!(stored_map(&table).button(PadCommand::Confirm), Some(PadButton::Numbered(2)));
    press(&mut table, &[Button(4)]);
    assert_eq!(
        [PadCommand::Undo, PadCommand::Confirm].map(|it| stored_map(&table).button(it)),
        [2, 4].map(|number| Some(PadButton::Numbered(number)))
    );
}

#[test]
fn a_standard_pad_in_a_browser_plays_at_once_and_pauses_when_it_is_unplugged() {
    let mut table = Table::new(classic(1));
    let pad = PadSnapshot {
        id: "Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 05c4)".into(),
        is_standard: true,
        axes: vec![0.0; 4],
        ..at_rest()
    };
    // The D-pad's right, the north button, and the left stick's up.
    for input in [Button(15), Button(3), Axis(1, -1.0)] {
        press_together(&mut table, &pad, &[input]);
    }
    assert_eq!((table.pile_of("9C"), table.cursor()), (Cell(0), Cell(1)));
    assert!(table.spoken().contains(&"Triangle".to_owned()));
    show(&mut table, &[]);
    assert_eq!(table.screen(), shown(MenuScreen));
}
