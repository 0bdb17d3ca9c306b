//! A priority queue of the steps that have not been tried.
//!
//! There is one stack for each score, and a node is on the stack of its best untried step. So
//! adding a node is one push however many steps it has, and both push and pop take constant time.

use super::{
    arena::{Arena, NIL},
    cards::Code,
    position::{Place, Step},
};

const WORDS: usize = 512;
/// Scores run from 0 to one less than this. Other scores are clamped to that range.
const SCORES: usize = WORDS * 64;
/// The score that a search gives its first position.
///
/// It leaves room below for progress towards a win, and room above for penalties. Clamped scores
/// would all be equal, and since the newest step is tried first, the search would go depth first.
pub const FIRST_SCORE: i32 = 12_288;
/// The greatest penalty that stays within the range of scores.
pub const MAX_PENALTY: i32 = SCORES as i32 - 1 - FIRST_SCORE;
/// A limit on the steps of one node. With ten columns and ten cells, there are at most 20 moves to
/// a cell or home, 52 to an empty column and 20 onto another card.
const MAX_STEPS: usize = 128;

/// A score and a step packed into one word, so that comparing words compares scores.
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
    /// The second best choice. It equals `best` if it has not been looked for yet.
    second: Choice,
}

/// Collects the steps of one node for the queue.
pub struct Batch<'a> {
    choices: &'a mut [Choice; MAX_STEPS],
    len: usize,
    best: Choice,
    second: Choice,
}

impl Batch<'_> {
    #[inline(always)]
    pub fn add(&mut self, score: i32, step: Step) {
        let choice = Choice::new(score, step);
        self.choices[self.len % MAX_STEPS] = choice;
        self.len += 1;
        self.second = Choice(self.second.0.min(self.best.0.max(choice.0)));
        self.best = Choice(self.best.0.min(choice.0));
    }
}

pub struct Queue {
    choices: Arena<Choice>,
    entries: Arena<Entry>,
    /// The newest entry with each score. It is valid only if that score's bit is set in `occupied`.
    newest: Box<[u32; SCORES]>,
    occupied: [u64; WORDS],
    /// Every word of `occupied` before this index is zero.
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

    /// Empties the queue and frees most of its memory.
    pub fn clear(&mut self) {
        self.reset();
        self.choices.clear();
        self.entries.clear();
    }

    /// Empties the queue and keeps its memory.
    pub fn reset(&mut self) {
        self.choices.reset();
        self.entries.reset();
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
            // The subtraction wraps for choices that were already tried, which sorts them last.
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
        // This gives `NIL` for an empty stack without a branch, which would often be mispredicted.
        std::mem::replace(&mut self.newest[score], entry) | is_occupied.wrapping_sub(1)
    }
}
