//! The positions that have been expanded, and the steps between them.

use std::{iter::successors, mem::size_of, ops::Index};

use super::position::{Position, Step};

/// Nodes are kept in blocks, so that growing never copies them.
const BLOCK: usize = 1024;

/// A node's index. Newer nodes have greater ids.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(u32);

#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    /// The move count so far.
    pub cost: u16,
    /// The parent node and the step from it, or `None` at the root.
    pub origin: Option<(NodeId, Step)>,
}

#[derive(Default)]
pub struct Tree {
    blocks: Vec<Vec<Node>>,
    length: u32,
}

impl Tree {
    pub fn bytes(&self) -> usize {
        self.blocks.len() * BLOCK * size_of::<Node>()
    }

    pub fn add(&mut self, node: Node) -> NodeId {
        let block = self.length as usize / BLOCK;
        if block == self.blocks.len() {
            self.blocks.push(Vec::with_capacity(BLOCK));
        }
        self.blocks[block].push(node);
        self.length += 1;
        NodeId(self.length - 1)
    }

    /// The steps from the root to a node.
    pub fn path(&self, end: &Node) -> Vec<Step> {
        let origins = successors(end.origin, |&(from, _)| self[from].origin);
        let mut steps: Vec<Step> = origins.map(|(_, step)| step).collect();
        steps.reverse();
        steps
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, NodeId(number): NodeId) -> &Node {
        &self.blocks[number as usize / BLOCK][number as usize % BLOCK]
    }
}
