//! Boards and solutions as text. No Bevy and no I/O.

pub(crate) mod keys;
