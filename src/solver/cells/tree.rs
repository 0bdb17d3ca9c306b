//! The positions that a search has reached, each with the step that led to it.
//!
//! The hash only finds candidates. Whole keys are compared, so a collision cannot make a proof
//! wrong.

use super::{
    arena::{Arena, NIL},
    position::{Position, Step},
};

const FIRST_SLOTS: usize = 2048;
/// The table grows by this factor when it is half full.
const GROWTH: usize = 4;
/// How many nodes each insertion moves from the old table to the new one.
const MOVED_AT_ONCE: u32 = 2;

#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    /// The parent's index, or [`NIL`] at the root.
    pub parent: u32,
    pub step: Step,
}

/// An entry of the hash table, or 0 if it is empty. Its low bits, as many as an index into the
/// table has, hold the node's index plus one. The other bits are those of the node's hash.
type Slot = u32;

pub struct Tree {
    nodes: Arena<Node>,
    slots: Vec<Slot>,
    /// The table from before the last growth. It is moved a little at a time, to avoid a long
    /// pause.
    old_slots: Vec<Slot>,
    /// The nodes before this index are only in the old table.
    unmoved: u32,
}

impl Tree {
    pub fn new() -> Self {
        Self { nodes: Arena::new(), slots: Vec::new(), old_slots: Vec::new(), unmoved: 0 }
    }

    /// Empties the tree and frees most of its memory.
    pub fn clear(&mut self) {
        self.reset();
        self.nodes.clear();
    }

    /// Empties the tree and keeps the memory of its nodes.
    pub fn reset(&mut self) {
        self.nodes.reset();
        self.old_slots = Vec::new();
        if self.slots.len() == FIRST_SLOTS {
            self.slots.fill(0);
        } else {
            self.slots = vec![0; FIRST_SLOTS];
        }
    }

    /// The memory in use, with what the next insertion may add.
    pub fn bytes(&self) -> u64 {
        let coming = if self.is_half_full() { self.slots.len() * GROWTH } else { 0 };
        let slots = (self.slots.len() + self.old_slots.len() + coming) as u64;
        self.nodes.bytes() + slots * size_of::<Slot>() as u64
    }

    #[inline(always)]
    pub fn node(&self, index: u32) -> &Node {
        &self.nodes[index]
    }

    /// Adds a node and returns its index, unless its position is here already.
    #[inline(always)]
    pub fn insert(&mut self, node: &Node) -> Option<u32> {
        if self.is_half_full() {
            self.grow();
        }
        let hash = node.position.key.hash_code();
        let vacant = self.vacant_slot(&self.slots, hash, &node.position)?;
        if !self.old_slots.is_empty() {
            self.vacant_slot(&self.old_slots, hash, &node.position)?;
        }
        let index = self.nodes.push(*node);
        self.slots[vacant] = self.slot(hash, index);
        if !self.old_slots.is_empty() {
            self.move_some();
        }
        Some(index)
    }

    /// The steps from the root to a node.
    pub fn path(&self, mut index: u32) -> Vec<Step> {
        let mut steps = Vec::with_capacity(128);
        while self.nodes[index].parent != NIL {
            steps.push(self.nodes[index].step);
            index = self.nodes[index].parent;
        }
        steps.reverse();
        steps
    }

    fn slot(&self, hash: u32, index: u32) -> Slot {
        hash & !(self.slots.len() as u32 - 1) | (index + 1)
    }

    fn is_half_full(&self) -> bool {
        self.nodes.len() as usize >= self.slots.len() / 2
    }

    /// The slot where a position would go in a table, or `None` if the table has it already.
    #[inline(always)]
    fn vacant_slot(&self, slots: &[Slot], hash: u32, position: &Position) -> Option<usize> {
        let mask = slots.len() as u32 - 1;
        let mut place = hash;
        loop {
            place &= mask;
            let slot = slots[place as usize];
            if slot == 0 {
                return Some(place as usize);
            }
            if slot ^ hash <= mask && self.nodes[(slot & mask) - 1].position.key == position.key {
                return None;
            }
            place += 1;
        }
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![0; self.slots.len() * GROWTH];
        self.old_slots = std::mem::replace(&mut self.slots, larger);
        self.unmoved = self.nodes.len();
    }

    fn move_some(&mut self) {
        for _ in 0..MOVED_AT_ONCE {
            self.unmoved -= 1;
            let position = &self.nodes[self.unmoved].position;
            let hash = position.key.hash_code();
            if let Some(vacant) = self.vacant_slot(&self.slots, hash, position) {
                self.slots[vacant] = self.slot(hash, self.unmoved);
            }
        }
        if self.unmoved == 0 {
            self.old_slots = Vec::new();
        }
    }
}
