//! The interface to the system's sound output, which tests replace.

use crate::app::table::sound::Playback;

/// The system's sound output.
pub trait Output {
    /// Dropping a stream closes it.
    type Stream;

    /// Opens a stream, which calls `on_failure` if it stops working.
    fn open(&mut self, on_failure: impl Fn() + Clone + Send + 'static) -> Option<Self::Stream>;
    /// Whether the system has chosen another output device since the stream was opened.
    fn has_changed_device(&self, stream: &Self::Stream) -> bool;
    fn play(&self, stream: &Self::Stream, playback: Playback);
}
