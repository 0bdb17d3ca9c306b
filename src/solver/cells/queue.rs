//! The steps that wait to be tried.
//!
//! Only a node's best untried step is in order, in a stack for its score. So a node costs one
//! push however many steps it has, and both ends of the queue take constant time.

use super::{
    arena::{Arena, NIL},
    cards::Code,
    position::{Place, Step},
};

const WORDS: usize = 512;
/// Scores run from 0 to just under this. Those outside count as the nearest.
const SCORES: usize = WORDS * 64;
/// The score that a search gives its first position.
///
/// Steps whose scores are off the scale tie, and the newest is tried first, so the search would
/// wander depth first. Below this is room for the progress to a win, and above it for penalties.
pub const FIRST_SCORE: i32 = 12_288;
/// The greatest penalty that stays on the scale.
pub const MOST_PENALTY: i32 = SCORES as i32 - 1 - FIRST_SCORE;
/// Ten columns and ten cells have 20 cards to park or send home, 52 to move to an empty column,
/// and at most 20 ways to build.
const MOST_STEPS: usize = 128;

/// A score and a step in one word, which compares by the score.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice(u32);

impl Choice {
    const NONE: Self = Self(u32::MAX);

    #[inline(always)]
    fn new(score: i32, Step { card, from, to }: Step) -> Self {
        let score = score.clamp(0, SCORES as i32 - 1) as u32;
        Self(score << 16 | u32::from(card.0) << 8 | u32::from(from.0) << 4 | u32::from(to.0))
    }

    fn score(self) -> usize {
        (self.0 >> 16) as usize % SCORES
    }

    fn step(self) -> Step {
        let [places, card, ..] = self.0.to_le_bytes();
        Step { card: Code(card), from: Place(places >> 4), to: Place(places & 15) }
    }
}

/// A node that has steps left.
#[derive(Clone, Copy)]
struct Entry {
    node: u32,
    /// The next entry in the stack.
    next: u32,
    /// Where its choices start and end.
    span: (u32, u32),
    best: Choice,
    /// The same as `best` when it has yet to be found.
    second: Choice,
}

/// The steps of one node, on their way into the queue.
pub struct Batch<'a> {
    choices: &'a mut [Choice; MOST_STEPS],
    len: usize,
    best: Choice,
    second: Choice,
}

impl Batch<'_> {
    #[inline(always)]
    pub fn add(&mut self, score: i32, step: Step) {
        let choice = Choice::new(score, step);
        self.choices[self.len % MOST_STEPS] = choice;
        self.len += 1;
        self.second = Choice(self.second.0.min(self.best.0.max(choice.0)));
        self.best = Choice(self.best.0.min(choice.0));
    }
}

pub struct Queue {
    choices: Arena<Choice>,
    entries: Arena<Entry>,
    /// The newest entry with each score, where `occupied` has that bit.
    newest: Box<[u32; SCORES]>,
    occupied: [u64; WORDS],
    /// No word of `occupied` before this one has a bit.
    first_word: usize,
}

impl Queue {
    pub fn new() -> Self {
        Self {
            choices: Arena::new(),
            entries: Arena::new(),
            newest: vec![0; SCORES].try_into().expect("the lengths match"),
            occupied: [0; WORDS],
            first_word: WORDS,
        }
    }

    /// Empties it and gives back all but a little memory.
    pub fn clear(&mut self) {
        self.rewind();
        self.choices.clear();
        self.entries.clear();
    }

    /// Empties it and keeps its memory.
    pub fn rewind(&mut self) {
        self.choices.rewind();
        self.entries.rewind();
        self.occupied = [0; WORDS];
        self.first_word = WORDS;
    }

    pub fn bytes(&self) -> u64 {
        self.choices.bytes() + self.entries.bytes()
    }

    /// Queues the steps that `fill` finds for a node.
    #[inline(always)]
    pub fn push(&mut self, node: u32, fill: impl FnOnce(Batch) -> Batch) {
        let (first, choices) = self.choices.spare(Choice::NONE);
        let Batch { len, best, second, .. } =
            fill(Batch { choices, len: 0, best: Choice::NONE, second: Choice::NONE });
        if len > 0 {
            self.choices.commit(len as u32);
            let next = self.stack(self.entries.len(), best);
            self.entries.push(Entry {
                node,
                next,
                span: (first, first + len as u32),
                best,
                second,
            });
        }
    }

    /// The step with the lowest score, and the node that it starts from.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u32, Step)> {
        while *self.occupied.get(self.first_word)? == 0 {
            self.first_word += 1;
        }
        let word = &mut self.occupied[self.first_word];
        let bit = word.trailing_zeros() as usize;
        let newest = &mut self.newest[(self.first_word * 64 + bit) % SCORES];
        let index = *newest;
        let Entry { node, next, span, best, mut second } = self.entries[index];
        *newest = next;
        *word ^= u64::from(next == NIL) << bit;
        if second == best {
            // Wrapping puts the choices that have been tried after those that have not.
            let gaps =
                self.choices.slice(span).iter().map(|other| other.0.wrapping_sub(best.0 + 1));
            second = Choice(gaps.fold(u32::MAX, u32::min).saturating_add(best.0 + 1));
        }
        if second != Choice::NONE {
            let next = self.stack(index, second);
            self.entries[index] = Entry { node, next, span, best: second, second };
        }
        Some((node, best.step()))
    }

    /// Puts an entry on the stack for a choice's score, and returns the entry under it.
    #[inline(always)]
    fn stack(&mut self, entry: u32, choice: Choice) -> u32 {
        let score = choice.score();
        let (word, bit) = (score / 64, score % 64);
        let is_occupied = (self.occupied[word] >> bit & 1) as u32;
        self.occupied[word] |= 1 << bit;
        self.first_word = self.first_word.min(word);
        // Arithmetic gives `NIL` for an empty stack, where a branch would often be mispredicted.
        std::mem::replace(&mut self.newest[score], entry) | is_occupied.wrapping_sub(1)
    }
}
