//! Chooses which thread writes the pending changes.

use std::sync::Arc;

use super::pending::PendingWrites;
#[cfg(all(any(test, feature = "app"), not(target_family = "wasm")))]
use super::writer_thread::WriterThread;

/// When changes reach storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WriteMode {
    /// On a thread of their own, so that no frame waits for the disk.
    #[cfg(all(any(test, feature = "app"), not(target_family = "wasm")))]
    InBackground,
    /// Before the call that makes them returns.
    AtOnce,
    /// Never, not even to repair a damaged file.
    #[cfg(not(target_family = "wasm"))]
    Never,
}

pub(super) enum Writer {
    #[cfg(all(any(test, feature = "app"), not(target_family = "wasm")))]
    Thread(WriterThread),
    Caller(Arc<PendingWrites>),
    #[cfg(not(target_family = "wasm"))]
    Nobody,
}

impl Writer {
    pub(super) fn new(pending: &Arc<PendingWrites>, writing: WriteMode) -> Self {
        let caller = Self::Caller(pending.clone());
        match writing {
            #[cfg(all(any(test, feature = "app"), not(target_family = "wasm")))]
            WriteMode::InBackground => {
                WriterThread::spawn(pending.clone()).map_or(caller, Self::Thread)
            }
            WriteMode::AtOnce => caller,
            #[cfg(not(target_family = "wasm"))]
            WriteMode::Never => Self::Nobody,
        }
    }

    #[cfg(feature = "app")]
    pub(super) fn has_thread(&self) -> bool {
        match self {
            #[cfg(all(any(test, feature = "app"), not(target_family = "wasm")))]
            Self::Thread(_) => true,
            Self::Caller(_) => false,
            #[cfg(not(target_family = "wasm"))]
            Self::Nobody => false,
        }
    }

    /// Starts to write whatever is waiting.
    pub(super) fn wake(&self) {
        match self {
            #[cfg(all(any(test, feature = "app"), not(target_family = "wasm")))]
            Self::Thread(thread) => thread.wake(),
            Self::Caller(pending) => pending.write(),
            #[cfg(not(target_family = "wasm"))]
            Self::Nobody => {}
        }
    }

    /// Returns once everything has been written or has failed.
    pub(super) fn flush(&self) {
        #[cfg(all(any(test, feature = "app"), not(target_family = "wasm")))]
        if let Self::Thread(thread) = self {
            return thread.flush();
        }
        self.wake();
    }
}
