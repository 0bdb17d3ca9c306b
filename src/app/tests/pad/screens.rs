use std::collections::HashSet;

use accesskit::Role;
use bevy::{
    a11y::AccessibilityNode,
    input_focus::InputFocus,
    prelude::{GamepadButton::*, *},
};

use super::with_pad;
use crate::{
    app::{
        features::{
            gamepad::{remapping::Remapping, screen::GamepadScreen},
            help::controls::ControlsScreen,
            menu::screen::MenuScreen,
        },
        input::control_id::ControlId,
        play::{dealer::DealCommand, side_games::SideGameCommand},
        tests::{
            classic, midgame,
            screens::{ask, screens_for_pads},
            table::{Table, shown},
        },
        ui::stack::open,
    },
    daily::Challenge,
    session::StartRequest,
    store::{DailyGame, MemoryStorage, PadButton, PadCommand, PadMap, PadModel},
};

fn focused(table: &Table) -> Entity {
    table.get::<InputFocus>().get().unwrap()
}

impl Table {
    /// The open screen's controls, each with its name and the control that it is a part of.
    fn screen_controls(&mut self) -> Vec<(Entity, String, Option<Entity>)> {
        let world = self.app.world_mut();
        let controls: Vec<Entity> =
            world.query_filtered::<Entity, With<ControlId>>().iter(world).collect();
        let node = |entity| world.get::<AccessibilityNode>(entity);
        let around = |entity| {
            std::iter::successors(Some(entity), |&child| {
                world.get::<ChildOf>(child).map(ChildOf::parent)
            })
            .skip(1)
        };
        let is_on_screen = |&&entity: &&Entity| {
            around(entity).filter_map(node).any(|node| node.role() == Role::Dialog)
        };
        let describe = |&entity: &Entity| {
            (
                entity,
                node(entity).unwrap().label().unwrap().to_owned(),
                around(entity).find(|outer| controls.contains(outer)),
            )
        };
        controls.iter().filter(is_on_screen).map(describe).collect()
    }
}

/// Goes down the screen, and along each line on which right changes no value.
fn explore(table: &mut Table, pad: Entity) -> HashSet<Entity> {
    let mut reached = HashSet::new();
    table.push(pad, &[DPadDown]);
    while !reached.contains(&focused(table)) {
        let role = table.app.world().get::<AccessibilityNode>(focused(table)).unwrap().role();
        while reached.insert(focused(table)) && !matches!(role, Role::Switch | Role::SpinButton) {
            table.push(pad, &[DPadRight]);
        }
        table.push(pad, &[DPadDown]);
    }
    reached
}

#[test]
fn every_control_of_every_screen_is_reached_and_every_screen_can_be_left() {
    let (mut table, pad) = with_pad(classic(1));
    table.push(pad, &[North]);
    ask(&mut table, DealCommand::New);
    ask(&mut table, SideGameCommand::Daily(DailyGame::today(Challenge::FreeCell)));
    for (screen, open_it) in screens_for_pads(table.board().rules()) {
        ask(&mut table, open_it);
        let reached = explore(&mut table, pad);
        // The rest are the mouse's own parts: of a control that left and right change, or for closing.
        for (entity, name, parent) in table.screen_controls() {
            assert!(
                reached.contains(&entity)
                    || parent.is_some_and(|parent| reached.contains(&parent))
                    || name == "Close",
                "{name} in {screen:?}"
            );
        }
        table.push(pad, &[East]);
        assert_eq!(table.screen(), None, "{screen:?}");
    }
}

#[test]
fn a_deal_is_entered_on_the_number_pad_and_the_game_is_quit_from_the_menu() {
    let (mut table, pad) = with_pad(classic(1));
    table.push(pad, &[Start, DPadDown, South]);
    // From Deal up to 0, left to 7 and 6, up to 1, and down and round to Deal.
    table.push(
        pad,
        &[DPadUp, South, West, DPadLeft, DPadLeft, DPadLeft, DPadLeft, South, DPadUp, South],
    );
    table.push(pad, &[DPadDown, DPadRight, South, DPadDown, DPadRight, South]);
    assert_eq!(table.title(), "FreeCell #617");
    table.push(pad, &[Start, DPadUp, DPadRight, South]);
    assert_eq!(table.app.should_exit(), Some(AppExit::Success));
}

#[test]
fn buttons_are_remapped_and_swapped_by_pad_and_the_mapping_is_kept() {
    let storage = MemoryStorage::default();
    let mut table = Table::opening(storage.clone(), StartRequest::Start(midgame()));
    let pad = table.plug_in("Pad", 1);
    ask(&mut table, open(GamepadScreen));
    table.push(pad, &[DPadDown, DPadDown, DPadDown, South, LeftTrigger]);
    assert_eq!(table.screen(), shown(GamepadScreen));
    table.push(pad, &[DPadUp, DPadUp, DPadUp, DPadUp, South, South]);
    assert_eq!(table.screen(), None, "South has become cancel");

    let mut table = Table::opening(storage, StartRequest::Resume);
    let pad = table.plug_in("Pad", 1);
    assert_eq!(
        table.player().settings().pad_buttons.button(PadCommand::Confirm),
        Some(PadButton::East)
    );
    table.push(pad, &[LeftTrigger, East, East]);
    assert_eq!(table.steps(), 2);
    table.push(pad, &[North]);
    assert_eq!(table.steps(), 1);
}

#[test]
fn the_right_stick_and_the_d_pad_scroll_a_long_screen() {
    let (mut table, pad) = with_pad(midgame());
    table.resize(640.0, 480.0, 1.0);
    ask(&mut table, open(ControlsScreen));
    let scrolled = |table: &mut Table| {
        table.frames(3);
        let world = table.app.world_mut();
        world.query::<&ScrollPosition>().iter(world).map(|position| position.y).sum::<f32>()
    };
    table.push(pad, &[DPadDown]);
    let by_d_pad = scrolled(&mut table);
    let down =
        bevy::input::gamepad::RawGamepadAxisChangedEvent::new(pad, GamepadAxis::RightStickY, -1.0);
    table.app.world_mut().write_message(bevy::input::gamepad::RawGamepadEvent::from(down));
    assert!(by_d_pad > 0.0 && scrolled(&mut table) > by_d_pad);
}

fn ask_for_button(table: &mut Table, command: PadCommand) {
    let map = table.player().settings().pad_buttons;
    ask(table, open(Remapping::one(PadModel::Standard, map, command)));
}

#[test]
fn start_and_the_d_pad_can_be_remapped() {
    let (mut table, pad) = with_pad(midgame());
    for (command, button) in [(PadCommand::Menu, Select), (PadCommand::Right, RightTrigger)] {
        ask_for_button(&mut table, command);
        table.push(pad, &[button]);
    }
    table.push(pad, &[RightTrigger, DPadRight, RightTrigger]);
    assert_eq!((table.cursor(), table.screen()), (crate::rules::PileId::Column(2), None));
    table.push(pad, &[Select]);
    assert_eq!(table.screen(), shown(MenuScreen));
}

#[test]
fn pressing_a_commands_own_button_leaves_it_as_it_is() {
    let (mut table, pad) = with_pad(midgame());
    ask_for_button(&mut table, PadCommand::Undo);
    table.push(pad, &[LeftTrigger]);
    assert_eq!((table.screen(), table.player().settings().pad_buttons), (None, PadMap::default()));
}

#[test]
fn a_pad_without_sticks_cannot_lose_confirm_to_a_button_that_it_lacks() {
    let (mut table, pad) = with_pad(midgame());
    ask_for_button(&mut table, PadCommand::SendHome);
    table.push(pad, &[South, South]);
    assert!(table.says("Pick up, drop and confirm") && table.says("cannot play without it"));
    assert_eq!(table.player().settings().pad_buttons, PadMap::default());
    table.push(pad, &[North]);
    let map = table.player().settings().pad_buttons;
    assert_eq!(
        [PadCommand::SendHome, PadCommand::Confirm, PadCommand::ToCell].map(|it| map.button(it)),
        [PadButton::South, PadButton::North, PadButton::RightStick].map(Some)
    );
}
