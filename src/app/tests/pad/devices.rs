//! Sticks, repeats, plugs, focus, prompts and rumble.

use bevy::{
    input::gamepad::GamepadRumbleRequest,
    prelude::{GamepadButton::*, *},
    window::WindowFocused,
};

use super::with_pad;
use crate::{
    app::{
        base::sleep::Pace,
        features::menu::screen::MenuScreen,
        input::pad::watch::PadWatcher,
        tests::{
            classic, midgame,
            table::{Table, shown},
            winning::solution,
        },
    },
    rules::PileId::{Cell, Column},
};

#[test]
fn drift_moves_nothing_and_lets_the_game_sleep() {
    let (mut table, pad) = with_pad(midgame());
    for step in 0..40_u8 {
        table.tilt(pad, &[(0.3 + f32::from(step % 5) * 0.06, -0.25)]);
        assert_eq!(*table.get::<Pace>(), Pace::OnInput);
    }
    assert_eq!(table.cursor(), Column(0));
    assert!(table.says("Select deal"), "the mouse's buttons are still there");
}

#[test]
fn a_wavering_stick_and_a_diagonal_each_make_one_step() {
    let (mut table, pad) = with_pad(midgame());
    table.tilt(pad, &[(0.65, 0.0), (0.55, 0.0), (0.66, 0.0), (0.4, 0.0), (0.7, 0.0), (0.0, 0.0)]);
    assert_eq!(table.cursor(), Column(1));
    table.tilt(pad, &[(0.4, 0.35), (0.68, 0.66), (0.66, 0.74), (0.71, 0.7), (0.0, 0.0)]);
    assert_eq!(table.cursor(), Column(2));
    for (button, value) in [(DPadRight, 1.0), (DPadUp, 1.0), (DPadRight, 0.0), (DPadUp, 0.0)] {
        table.set_pad_button(pad, button, value);
        table.frames(1);
    }
    assert_eq!(table.cursor(), Column(3));
    table.tilt(pad, &[(-1.0, 0.0), (-0.7, 0.7), (0.0, 1.0), (0.0, 0.0)]);
    assert_eq!(table.cursor(), Cell(2));
    table.tilt(pad, &[(1.0, 0.0), (0.0, 0.8)]);
    table.wait(1.0);
    assert_eq!(table.cursor(), Cell(3), "a direction that the stick has left does not repeat");
}

#[test]
fn a_held_direction_repeats_and_speeds_up() {
    let (mut table, pad) = with_pad(midgame());
    table.set_pad_button(pad, DPadRight, 1.0);
    let (mut steps, mut last) = (Vec::new(), table.cursor());
    for frame in 0..60 {
        table.frames(1);
        if std::mem::replace(&mut last, table.cursor()) != last {
            steps.push(frame);
        }
    }
    let gaps: Vec<i32> = steps.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(
        gaps.is_sorted_by(|a, b| a >= b) && gaps[0] >= 12 && gaps[gaps.len() - 1] <= 3,
        "{gaps:?}"
    );
    table.set_pad_button(pad, DPadRight, 0.0);
    table.frames(1);
    let stopped = table.cursor();
    table.settle();
    assert_eq!(table.cursor(), stopped);
}

#[test]
fn any_pad_plays_and_unplugging_the_one_in_use_puts_the_cards_back_and_pauses() {
    let (mut table, first) = with_pad(midgame());
    table.push(first, &[DPadLeft, DPadLeft, North]);
    let second = table.plug_in("Pro Controller", 0x057e);
    table.push(second, &[DPadRight, DPadRight, South]);
    table.unplug(first);
    assert_eq!((table.screen(), table.held().is_empty()), (None, false));
    table.set_pad_button(second, DPadRight, 1.0);
    table.frames(1);
    table.point(Vec2::ZERO);
    table.point(Vec2::ONE);
    table.frames(1);
    table.unplug(second);
    let clock = table.play().clock();
    table.settle();
    assert_eq!(
        (table.screen(), table.steps(), table.play().clock()),
        (shown(MenuScreen), 1, clock)
    );
    table.assert_matches_rules();
}

#[test]
fn an_unfocused_window_ignores_pads_even_if_their_events_arrive_with_the_focus() {
    let (mut table, pad) = with_pad(midgame());
    table.focus(false);
    table.push(pad, &[North]);
    table.send(WindowFocused { window: table.window, focused: true });
    table.push(pad, &[North]);
    assert_eq!(table.steps(), 0);
    table.push(pad, &[North]);
    assert_eq!(table.steps(), 1);
}

#[test]
fn prompts_match_the_pad_and_go_when_the_mouse_moves() {
    let mut table = Table::new(midgame());
    table.point(Vec2::ZERO);
    let pads = [
        ("X-Box 360 pad", 0x045e, "RT"),
        ("Wireless Controller", 0x054c, "Triangle"),
        ("PowerA Nintendo Switch", 0x20d6, "ZR"),
    ];
    for (name, vendor, label) in pads {
        let pad = table.plug_in(name, vendor);
        assert!(!table.spoken().contains(&label.to_owned()), "{name}");
        table.push(pad, &[DPadRight]);
        assert!(table.spoken().contains(&label.to_owned()) && table.says("Pick up"), "{name}");
    }
    table.point(Vec2::splat(9.0));
    table.frames(1);
    assert!(!table.says("Pick up"));
}

#[test]
fn a_refusal_and_a_win_rumble_unless_that_is_switched_off() {
    let rumbles = |table: &mut Table| {
        table.app.world_mut().resource_mut::<Messages<GamepadRumbleRequest>>().drain().count()
    };
    let (mut table, pad) = with_pad(classic(617));
    table.push(pad, &[DPadUp, South]);
    assert_eq!(rumbles(&mut table), 1);
    table.write(&solution("freecell-617"));
    table.push(pad, &[LeftTrigger]);
    assert_eq!(rumbles(&mut table), 0);
    table.push(pad, &[RightTrigger]);
    assert_eq!(rumbles(&mut table), 1);
    table.configure(|settings| settings.rumble = false);
    table.push(pad, &[LeftTrigger, RightTrigger]);
    assert_eq!(rumbles(&mut table), 0);
}

#[test]
fn the_watcher_wakes_the_game_for_a_press_but_not_for_drift_or_when_unfocused() {
    let mut table = Table::new(midgame());
    let mut watch = PadWatcher::new(table.app.world());
    let woke = [0.1, -0.5, 0.7, 0.5, 0.9, -0.8, 0.2].map(|value| watch.hear("stick", value));
    assert_eq!(woke, [false, false, true, false, false, true, true]);
    table.frames(1);
    assert_eq!(*table.get::<Pace>(), Pace::EachFrame);
    table.focus(false);
    assert!(!watch.hear("button", 1.0));
}

#[test]
fn a_pad_that_comes_or_goes_wakes_the_game_even_when_it_is_unfocused() {
    let mut table = Table::new(midgame());
    table.focus(false);
    table.settle();
    PadWatcher::<u32>::new(table.app.world()).hear_connection();
    table.frames(1);
    assert_eq!(*table.get::<Pace>(), Pace::EachFrame);
}
