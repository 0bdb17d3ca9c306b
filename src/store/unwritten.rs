//! Changes that have not yet been made to a file.
//!
//! Several windows share each file. So a window never writes back what it read earlier. It records
//! what it changed, and the writer applies those changes to the file's current contents.

/// A document that is edited by changes.
pub(super) trait Editable {
    type Change: Clone;

    /// Applies a change. Applying it twice in a row must have the same effect as applying it once,
    /// because a write that fails part-way is tried again.
    fn apply(&mut self, change: &Self::Change);

    /// Whether the later change makes the earlier one needless. This keeps the list of changes
    /// short while storage cannot be written.
    fn supersedes(_later: &Self::Change, _earlier: &Self::Change) -> bool {
        false
    }
}

/// The changes to one file that are not in storage yet, oldest first.
pub(super) struct Unwritten<T: Editable> {
    /// Each change has a serial number, by which the writer reports what it has written.
    changes: Vec<(u64, T::Change)>,
    next_serial: u64,
}

impl<T: Editable> Unwritten<T> {
    pub(super) fn push(&mut self, change: T::Change) {
        self.changes.retain(|(_, earlier)| !T::supersedes(&change, earlier));
        self.changes.push((self.next_serial, change));
        self.next_serial += 1;
    }

    pub(super) fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    pub(super) fn changes(&self) -> impl Iterator<Item = &T::Change> {
        self.changes.iter().map(|(_, change)| change)
    }

    pub(super) fn applied_to(&self, mut document: T) -> T {
        self.changes().for_each(|change| document.apply(change));
        document
    }

    /// Removes the changes that an earlier copy of this list held.
    pub(super) fn remove(&mut self, written: &Self) {
        self.changes.retain(|&(serial, _)| serial >= written.next_serial);
    }
}

impl<T: Editable> Default for Unwritten<T> {
    fn default() -> Self {
        Self { changes: Vec::new(), next_serial: 0 }
    }
}

impl<T: Editable> Clone for Unwritten<T> {
    fn clone(&self) -> Self {
        Self { changes: self.changes.clone(), next_serial: self.next_serial }
    }
}
