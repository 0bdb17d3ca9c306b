//! The positions that a search has reached, each with the lowest cost of reaching it.

use std::mem::{replace, size_of};

use super::cards::{Cards, DECK};

/// The table grows one part at a time, so that no slice of work has to move all of it.
const PARTS: usize = 256;
const MIN_SLOTS: usize = 16;
const SPARE_BITS: u32 = DECK.count_ones();
/// The highest cost that fits in the unused bits of a key.
pub const MAX_COST: u16 = (1 << (Cards::BITS - SPARE_BITS)) - 1;

/// A key holds a whole position, so two positions never share one. The default key marks an empty
/// slot.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Key([u64; 3]);

impl Key {
    pub fn new([first, second, third]: [Cards; 3], waste: u8) -> Self {
        Self([first | u64::from(waste + 1) << SPARE_BITS, second, third])
    }

    fn is_vacant(self) -> bool {
        self.0[0] == 0
    }

    fn with_cost(self, cost: u16) -> Self {
        let [first, second, third] = self.0;
        Self([first, second, third & DECK | u64::from(cost) << SPARE_BITS])
    }

    fn cost(self) -> u16 {
        (self.0[2] >> SPARE_BITS) as u16
    }

    fn hash(self) -> u64 {
        self.with_cost(0).0.into_iter().fold(0, |hash, word| {
            let mixed = (hash ^ word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            mixed ^ mixed >> 32
        })
    }
}

pub struct Seen {
    parts: Vec<Part>,
    bytes: usize,
}

#[derive(Clone, Default)]
struct Part {
    slots: Vec<Key>,
    filled: usize,
}

impl Seen {
    pub fn new() -> Self {
        Self { parts: vec![Part::default(); PARTS], bytes: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Records a position. Returns whether it is new, or cheaper than before.
    pub fn improve(&mut self, key: Key, cost: u16) -> bool {
        let hash = key.hash();
        let part = &mut self.parts[(hash >> 56) as usize % PARTS];
        if part.filled * 4 >= part.slots.len() * 3 {
            self.bytes += part.grow() * size_of::<Key>();
        }
        let slot = part.slot(key, hash);
        let is_new = slot.is_vacant();
        let is_better = is_new || cost < slot.cost();
        if is_better {
            *slot = key.with_cost(cost);
        }
        part.filled += usize::from(is_new);
        is_better
    }
}

impl Part {
    /// Where a key is, or would go.
    fn slot(&mut self, key: Key, hash: u64) -> &mut Key {
        let mask = self.slots.len() - 1;
        let mut place = hash as usize & mask;
        while !self.slots[place].is_vacant() && self.slots[place].with_cost(0) != key {
            place = (place + 1) & mask;
        }
        &mut self.slots[place]
    }

    /// Doubles the number of slots, and returns how many were added.
    fn grow(&mut self) -> usize {
        let length = (self.slots.len() * 2).max(MIN_SLOTS);
        let old = replace(&mut self.slots, vec![Key::default(); length]);
        for &entry in old.iter().filter(|entry| !entry.is_vacant()) {
            *self.slot(entry.with_cost(0), entry.hash()) = entry;
        }
        length - old.len()
    }
}
