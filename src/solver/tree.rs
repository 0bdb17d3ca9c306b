//! The positions that have been expanded, and the steps between them.

use std::{iter::successors, mem::size_of, ops::Index};

/// Nodes are kept in blocks, so that growing never copies them.
const BLOCK: usize = 256;

/// A node's index. Newer nodes have greater ids.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

impl NodeId {
    pub fn number(self) -> u32 {
        self.0
    }
}

#[derive(Clone, Copy)]
pub struct Node<Position, Step> {
    pub position: Position,
    /// The move count so far.
    pub cost: u16,
    /// The parent node and the step from it, or `None` at the root.
    pub origin: Option<(NodeId, Step)>,
}

pub struct Tree<Position, Step> {
    blocks: Vec<Vec<Node<Position, Step>>>,
    length: u32,
}

impl<Position, Step: Copy> Tree<Position, Step> {
    pub fn new() -> Self {
        Self { blocks: Vec::new(), length: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.blocks.len() * BLOCK * size_of::<Node<Position, Step>>()
    }

    pub fn add(&mut self, node: Node<Position, Step>) -> NodeId {
        let block = self.length as usize / BLOCK;
        if block == self.blocks.len() {
            self.blocks.push(Vec::with_capacity(BLOCK));
        }
        self.blocks[block].push(node);
        self.length += 1;
        NodeId(self.length - 1)
    }

    #[cfg(test)]
    pub fn nodes(&self) -> impl Iterator<Item = &Node<Position, Step>> {
        self.blocks.iter().flatten()
    }

    /// The steps from the root to a node.
    pub fn path(&self, end: &Node<Position, Step>) -> Vec<Step> {
        let origins = successors(end.origin, |&(from, _)| self[from].origin);
        let mut steps: Vec<Step> = origins.map(|(_, step)| step).collect();
        steps.reverse();
        steps
    }
}

impl<Position, Step> Index<NodeId> for Tree<Position, Step> {
    type Output = Node<Position, Step>;

    fn index(&self, NodeId(number): NodeId) -> &Self::Output {
        &self.blocks[number as usize / BLOCK][number as usize % BLOCK]
    }
}
