//! Arranges the names of the widgets, piles and cards in the order in which they are read.

use std::{
    cmp::Reverse,
    hash::{DefaultHasher, Hash, Hasher},
};

use accesskit::{Node, NodeId, Role, Tree, TreeId, TreeUpdate};
use bevy::{
    a11y::AccessibilityNode, ecs::system::SystemParam, input_focus::InputFocus, prelude::*,
};

use crate::app::{
    base::foreground::Foreground,
    input::controls::Placed,
    play::tables::{TableArea, Tables},
    table::{
        cards::{Marker, Pile, Position},
        screen_reader::{names::Announcer, outline::has_name},
    },
};

type Nodes = Vec<(NodeId, Node)>;

#[derive(SystemParam)]
pub struct ReaderTree<'w, 's> {
    window: Single<'w, 's, (Entity, &'static Window)>,
    layers: Query<'w, 's, (Entity, &'static GlobalZIndex), Without<ChildOf>>,
    widgets: Query<'w, 's, (Placed, Option<&'static AccessibilityNode>, Option<&'static Children>)>,
    tables: Query<'w, 's, (&'static TableArea, &'static Children)>,
    piles: Query<'w, 's, (Entity, &'static Marker, &'static AccessibilityNode)>,
    cards: Query<'w, 's, (Entity, &'static Pile, &'static Position, &'static AccessibilityNode)>,
    announcer: Query<'w, 's, Ref<'static, AccessibilityNode>, With<Announcer>>,
    shown: Res<'w, Tables>,
    foreground: Res<'w, Foreground>,
    focus: Res<'w, InputFocus>,
}

impl ReaderTree<'_, '_> {
    /// The window holds the bar and the messages, the open screen, the tables, and what was last
    /// announced.
    pub fn build(&self) -> TreeUpdate {
        let mut nodes = Nodes::new();
        let mut layers: Vec<_> = self.layers.iter().collect();
        layers.sort_by_key(|(_, z)| Reverse(z.0));
        let mut children: Vec<_> =
            layers.into_iter().flat_map(|(layer, _)| self.add_widget(layer, &mut nodes)).collect();
        for (id, node) in self.piles_and_cards().into_iter().chain(self.announcement()) {
            children.push(id);
            nodes.push((id, node));
        }
        let (root, mut window) = (id_of(self.window.0), Node::new(Role::Window));
        window.set_label(self.window.1.title.as_str());
        window.set_children(children);
        nodes.push((root, window));
        let focus = self.focus.get().map(id_of).filter(|&id| nodes.iter().any(|it| it.0 == id));
        TreeUpdate {
            nodes,
            tree: Some(Tree::new(root)),
            tree_id: TreeId::ROOT,
            focus: focus.unwrap_or(root),
        }
    }

    /// Adds a widget and all that is in it, and returns the outermost nodes that have a name.
    fn add_widget(&self, entity: Entity, nodes: &mut Nodes) -> Vec<NodeId> {
        let Ok((placed, node, children)) = self.widgets.get(entity) else { return Vec::new() };
        let children = children.into_iter().flatten();
        let inner: Vec<_> = children.flat_map(|&child| self.add_widget(child, nodes)).collect();
        let Some(node) = node.filter(|it| has_name(it)) else {
            return inner;
        };
        // One screen's entities are reused for the next, but a reader names only a new dialog.
        let id = match node.role() {
            Role::Dialog => hashed((entity, node.label())),
            _ => id_of(entity),
        };
        let (mut node, Rect { min, max }) = (node.0.clone(), placed.bounds());
        node.clear_transform();
        node.set_bounds(accesskit::Rect::new(
            min.x.into(),
            min.y.into(),
            max.x.into(),
            max.y.into(),
        ));
        node.set_children(inner);
        nodes.push((id, node));
        vec![id]
    }

    /// Each table's piles row by row, and after each pile its cards from the top down.
    fn piles_and_cards(&self) -> Nodes {
        // A screen keeps all input from the table, but a review's screen is about its table.
        if *self.foreground == Foreground::Screen && self.shown.cover.is_none() {
            return Nodes::new();
        }
        let mut tables: Vec<_> = self.tables.iter().collect();
        tables.sort_by_key(|(area, _)| (area.0.min * 100.0).as_ivec2().yx().to_array());
        let mut nodes = Nodes::new();
        for (_, children) in tables {
            let mut piles: Vec<_> = self.piles.iter_many(children).collect();
            piles.sort_by_key(|(.., node)| node.bounds().map(|it| (it.y0 as i32, it.x0 as i32)));
            let mut cards: Vec<_> = self.cards.iter_many(children).collect();
            cards.sort_by_key(|(_, _, position, _)| Reverse(position.index));
            for (entity, &Marker(pile), node) in piles {
                nodes.push((id_of(entity), node.0.clone()));
                let in_pile = cards.iter().filter(|card| card.1.0 == pile);
                nodes.extend(in_pile.map(|&(card, .., node)| (id_of(card), node.0.clone())));
            }
        }
        nodes
    }

    /// Each announcement is a new node, so that it is spoken even if it repeats the last one.
    fn announcement(&self) -> Option<(NodeId, Node)> {
        let node = self.announcer.single().ok().filter(|it| it.value().is_some())?;
        Some((hashed(node.last_changed().get()), node.0.clone()))
    }
}

/// A screen reader's click comes back with this id, from which the entity is found.
fn id_of(entity: Entity) -> NodeId {
    NodeId(entity.to_bits())
}

/// An id for a node that cannot be clicked.
fn hashed(key: impl Hash) -> NodeId {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    NodeId(hasher.finish())
}
