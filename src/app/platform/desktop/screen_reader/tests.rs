use accesskit::{Node, NodeId, Role, TreeUpdate};
use bevy::{ecs::system::RunSystemOnce, input::keyboard::Key};

use super::tree::ReaderTree;
use crate::app::tests::{classic, table::Table};

fn read(table: &mut Table) -> TreeUpdate {
    table.app.world_mut().run_system_once(|tree: ReaderTree| tree.build()).unwrap()
}

fn node(tree: &TreeUpdate, id: NodeId) -> &Node {
    &tree.nodes.iter().find(|it| it.0 == id).unwrap().1
}

fn window(tree: &TreeUpdate) -> &Node {
    node(tree, tree.tree.as_ref().unwrap().root)
}

fn names_in<'a>(tree: &'a TreeUpdate, parent: &Node) -> Vec<&'a str> {
    let children = parent.children().iter().map(|&id| node(tree, id));
    children.map(|it| it.label().or(it.value()).unwrap()).collect()
}

fn dialog(tree: &TreeUpdate) -> &(NodeId, Node) {
    tree.nodes.iter().find(|it| it.1.role() == Role::Dialog).unwrap()
}

#[test]
fn the_bar_is_read_first_and_then_each_pile_with_its_cards() {
    let mut table = Table::new(classic(1));
    // The cursor shows each pile's key on the table.
    table.keys(&[Key::ArrowRight]);
    let tree = read(&mut table);
    let names = names_in(&tree, window(&tree));
    assert_eq!(names[0], "Menu");
    let starts = [
        "Moves: 0",
        "Undo",
        "free cell 1",
        "the spades foundation",
        "column 1,",
        "6 of spades in column 1",
        "jack of diamonds in column 1",
        "column 2,",
    ];
    let places = starts.map(|start| names.iter().position(|it| it.starts_with(start)).unwrap());
    assert!(places.is_sorted(), "{names:?}");
    assert!(tree.nodes.iter().all(|it| it.1.role() != Role::Image));
}

#[test]
fn a_dialog_holds_its_controls_and_hides_the_table() {
    let mut table = Table::new(classic(1));
    table.keys(&[Key::Escape, Key::ArrowDown]);
    let menu = read(&mut table);
    assert!(dialog(&menu).1.children().contains(&menu.focus));
    assert!(node(&menu, menu.focus).bounds().unwrap().area() > 0.0);
    assert!(!names_in(&menu, window(&menu)).iter().any(|it| it.starts_with("column")));
    table.press("Settings");
    let settings = read(&mut table);
    assert_eq!(dialog(&settings).1.label(), Some("Settings"));
    assert_ne!(dialog(&settings).0, dialog(&menu).0);
}

#[test]
fn the_same_words_are_announced_again_but_only_when_they_happen_again() {
    let mut table = Table::new(classic(1));
    let announced = |table: &mut Table| {
        read(table).nodes.into_iter().find(|it| it.1.value() == Some("Holding 6 of spades."))
    };
    table.write("1");
    let first = announced(&mut table).unwrap();
    table.frames(5);
    assert_eq!(announced(&mut table).unwrap().0, first.0);
    table.keys(&[Key::Escape]);
    table.write("1");
    assert_ne!(announced(&mut table).unwrap().0, first.0);
}
