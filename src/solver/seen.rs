//! The positions that a search has reached, each with the lowest cost of reaching it.

use std::mem::{replace, size_of};

/// The table grows one part at a time, so that no slice of work has to move all of it.
const PARTS: usize = 256;
const MIN_SLOTS: usize = 16;
/// A key has this many bits of its last word. The table keeps the cost in the others.
const LAST_WORD_BITS: u32 = 52;
const LAST_WORD: u64 = (1 << LAST_WORD_BITS) - 1;
/// This bit of the first word marks a slot that is in use.
const IN_USE: u64 = 1 << 63;
/// The highest cost that fits in the unused bits of a key.
pub const MAX_COST: u16 = (1 << (u64::BITS - LAST_WORD_BITS)) - 1;

/// What tells a position from every other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Key<WORDS> {
    const VACANT: Self = Self([0; WORDS]);

    /// The top bit of the first word and the top 12 bits of the last word are ignored.
    pub fn new(mut words: [u64; WORDS]) -> Self {
        words[0] |= IN_USE;
        Self(words).with_cost(0)
    }

    fn is_vacant(self) -> bool {
        self.0[0] == 0
    }

    fn with_cost(mut self, cost: u16) -> Self {
        self.0[WORDS - 1] = self.0[WORDS - 1] & LAST_WORD | u64::from(cost) << LAST_WORD_BITS;
        self
    }

    fn cost(self) -> u16 {
        (self.0[WORDS - 1] >> LAST_WORD_BITS) as u16
    }

    pub fn hash(self) -> u64 {
        self.with_cost(0).0.into_iter().fold(0, |hash, word| {
            let mixed = (hash ^ word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            mixed ^ mixed >> 32
        })
    }
}

pub struct Seen<const WORDS: usize> {
    parts: Vec<Part<WORDS>>,
    bytes: usize,
}

#[derive(Clone, Default)]
struct Part<const WORDS: usize> {
    slots: Vec<Key<WORDS>>,
    filled: usize,
}

impl<const WORDS: usize> Seen<WORDS> {
    pub fn new() -> Self {
        Self { parts: vec![Part::default(); PARTS], bytes: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn contains(&self, key: Key<WORDS>) -> bool {
        let hash = key.hash();
        let part = &self.parts[part_of(hash)];
        part.filled > 0 && !part.slots[part.place(key, hash)].is_vacant()
    }

    /// Records a position. Returns whether it is new, or cheaper than before.
    pub fn improve(&mut self, key: Key<WORDS>, cost: u16) -> bool {
        let hash = key.hash();
        let part = &mut self.parts[part_of(hash)];
        if part.filled * 4 >= part.slots.len() * 3 {
            self.bytes += part.grow() * size_of::<Key<WORDS>>();
        }
        let place = part.place(key, hash);
        let slot = &mut part.slots[place];
        let is_new = slot.is_vacant();
        let is_better = is_new || cost < slot.cost();
        if is_better {
            *slot = key.with_cost(cost.min(MAX_COST));
        }
        part.filled += usize::from(is_new);
        is_better
    }
}

fn part_of(hash: u64) -> usize {
    (hash >> 56) as usize % PARTS
}

impl<const WORDS: usize> Part<WORDS> {
    /// Where a key is, or would go.
    fn place(&self, key: Key<WORDS>, hash: u64) -> usize {
        let mask = self.slots.len() - 1;
        let mut place = hash as usize & mask;
        while !self.slots[place].is_vacant() && self.slots[place].with_cost(0) != key {
            place = (place + 1) & mask;
        }
        place
    }

    /// Doubles the number of slots, and returns how many were added.
    fn grow(&mut self) -> usize {
        let length = (self.slots.len() * 2).max(MIN_SLOTS);
        let old = replace(&mut self.slots, vec![Key::VACANT; length]);
        for &entry in old.iter().filter(|entry| !entry.is_vacant()) {
            let place = self.place(entry.with_cost(0), entry.hash());
            self.slots[place] = entry;
        }
        length - old.len()
    }
}
