//! A list that grows without copying its items, so that a search never pauses to reallocate.

use std::ops::{Index, IndexMut};

const CHUNK: usize = 1024;
/// How many chunks a cleared arena keeps for the next search.
const KEPT_CHUNKS: usize = 4;

/// An index that refers to no item.
pub const NIL: u32 = u32::MAX;

pub struct Arena<T> {
    chunks: Vec<Box<[T; CHUNK]>>,
    len: u32,
    /// The greatest length that the arena had when it was reset.
    peak: u32,
}

impl<T: Copy> Arena<T> {
    pub fn new() -> Self {
        Self { chunks: Vec::new(), len: 0, peak: 0 }
    }

    /// Empties the arena and keeps its memory.
    pub fn reset(&mut self) {
        self.peak = self.peak.max(self.len);
        self.len = 0;
    }

    /// Empties the arena and frees most of its memory.
    pub fn clear(&mut self) {
        self.chunks.truncate(KEPT_CHUNKS);
        (self.len, self.peak) = (0, 0);
    }

    pub fn len(&self) -> u32 {
        self.len
    }

    pub fn bytes(&self) -> u64 {
        u64::from(self.len.max(self.peak)) * size_of::<T>() as u64
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) -> u32 {
        let index = self.len;
        self.len += 1;
        match self.chunks.get_mut(index as usize / CHUNK) {
            Some(chunk) => chunk[index as usize % CHUNK] = item,
            None => self.grow(item),
        }
        index
    }

    /// Returns room for `N` adjacent items, and the index of the first. Call [`Self::commit`] to
    /// keep the items that were written.
    #[inline(always)]
    pub fn spare<const N: usize>(&mut self, filler: T) -> (u32, &mut [T; N]) {
        if self.len as usize % CHUNK + N > CHUNK {
            self.len = self.len.next_multiple_of(CHUNK as u32);
        }
        let (chunk, place) = (self.len as usize / CHUNK, self.len as usize % CHUNK);
        if chunk == self.chunks.len() {
            self.grow(filler);
        }
        (self.len, self.chunks[chunk][place..].first_chunk_mut().expect("the chunk has room"))
    }

    pub fn commit(&mut self, count: u32) {
        self.len += count;
    }

    /// The items between two indices. They must have been committed together.
    pub fn slice(&self, (start, end): (u32, u32)) -> &[T] {
        &self.chunks[start as usize / CHUNK][start as usize % CHUNK..][..(end - start) as usize]
    }

    #[cold]
    fn grow(&mut self, item: T) {
        self.chunks.extend(vec![item; CHUNK].try_into().ok());
    }
}

impl<T> Index<u32> for Arena<T> {
    type Output = T;

    fn index(&self, index: u32) -> &T {
        &self.chunks[index as usize / CHUNK][index as usize % CHUNK]
    }
}

impl<T> IndexMut<u32> for Arena<T> {
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.chunks[index as usize / CHUNK][index as usize % CHUNK]
    }
}
