//! Reads the player's files without changing them.

use super::{failure::Failure, output};
use crate::store::{Notice, Store, WriteMode};

/// Runs `look` on a read-only store. It fails if a file had to be skipped, because the answer would
/// then be wrong.
pub(super) fn read<T>(look: impl FnOnce(&Store) -> T) -> Result<T, Failure> {
    let mut store = Store::on_disk(WriteMode::Never);
    let found = look(&store);
    for notice in store.take_notices() {
        match notice {
            Notice::Restored(subject) => output::tell(format_args!(
                "warning: a file of your {subject} is damaged, so its good copy was read"
            )),
            Notice::Lost(subject) => output::tell(format_args!(
                "warning: a file of your {subject} is damaged, and has no good copy"
            )),
            Notice::Newer => return Err(Failure::NewerFiles),
            Notice::DiskFull | Notice::Unavailable => return Err(Failure::UnreadableFiles),
            #[cfg(any(test, feature = "app"))]
            Notice::TwoWindows => {}
        }
    }
    Ok(found)
}
