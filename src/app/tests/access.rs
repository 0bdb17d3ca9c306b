use accesskit::{Action, NodeId, TreeId};
use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    prelude::*,
};

use super::{
    classic, midgame,
    table::{Table, shown},
    winning::solution,
};
use crate::{
    app::{
        base::sleep::Pace,
        features::settings::screen::SettingsScreen,
        table::{celebration::Celebration, screen_reader::outline::ReaderOutline},
    },
    rules::PileId,
};

/// Clicks the node whose name starts so, as a screen reader does.
fn activate(table: &mut Table, name: &str) {
    let world = table.app.world_mut();
    let mut nodes = world.query::<(Entity, &AccessibilityNode)>();
    let (entity, _) = nodes
        .iter(world)
        .find(|(_, node)| node.label().is_some_and(|label| label.starts_with(name)))
        .unwrap();
    let target_node = NodeId(entity.to_bits());
    world.write_message(ActionRequest(accesskit::ActionRequest {
        action: Action::Click,
        target_tree: TreeId::ROOT,
        target_node,
        data: None,
    }));
    table.frames(2);
}

#[test]
fn piles_cards_and_moves_are_named() {
    let mut table = Table::new(midgame());
    let spoken = table.spoken();
    for name in [
        "column 2, key 2: 10 of spades, 4 of diamonds, 4 of clubs, 3 of spades",
        "free cell 3, key c: empty",
        "9 of hearts in column 1",
    ] {
        assert!(spoken.contains(&name.to_owned()), "{name}");
    }
    table.write("12");
    let said = "9 of hearts, 8 of spades, 7 of diamonds, 6 of clubs from column 1 to column 2. Home: 3 of diamonds, 3 of clubs.";
    assert!(table.spoken().contains(&said.to_owned()));
}

#[test]
fn a_screen_reader_can_move_a_card_and_open_the_menu() {
    let mut table = Table::new(midgame());
    activate(&mut table, "10 of spades in");
    activate(&mut table, "free cell 4");
    assert_eq!(table.pile_of("TS"), PileId::Cell(3));
    activate(&mut table, "Menu");
    activate(&mut table, "Settings");
    assert_eq!(table.screen(), shown(SettingsScreen));
}

/// Whether a browser's page has something with this name for screen readers.
fn page_has(table: &Table, name: &str) -> bool {
    table.get::<ReaderOutline>().items.iter().any(|item| item.label == name)
}

#[test]
fn a_page_is_kept_up_to_date_while_the_solution_is_shown() {
    let mut table = Table::on_phone(classic(617));
    table.ask_for_hint();
    activate(&mut table, "Show me");
    table.run_until(|table| {
        assert_eq!(*table.get::<Pace>(), Pace::EachFrame);
        assert!(page_has(table, "Pause"));
        page_has(table, "Moves: 2")
    });
    activate(&mut table, "Pause");
    assert!(page_has(&table, "Go on") && !page_has(&table, "Pause"));
}

#[test]
fn a_page_is_kept_up_to_date_during_the_cascade() {
    let mut table = Table::on_phone(classic(617));
    table.write(&solution("freecell-617"));
    table.run_until(|table| table.front::<Celebration>().has_effect());
    assert!(page_has(&table, "column 1, key 1: empty"));
}

#[test]
fn a_page_is_left_alone_while_nothing_changes() {
    let mut table = Table::on_phone(classic(617));
    let changed = |table: &Table| table.app.world().resource_ref::<ReaderOutline>().last_changed();
    let before = changed(&table);
    table.frames(5);
    assert_eq!(changed(&table), before);
}
