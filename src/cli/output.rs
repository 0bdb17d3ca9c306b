//! Results and messages. `println!` would panic on a closed pipe.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
};

use super::failure::Failure;

/// Writes a result to standard output. A reader that has gone away wanted no more of it.
pub(super) fn print(text: &str) -> Result<(), Failure> {
    deliver(text).map(drop)
}

/// Like [`print`], and returns whether the reader is still there.
pub(super) fn deliver(text: &str) -> Result<bool, Failure> {
    let mut output = io::stdout().lock();
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::Write(error)),
        written => Ok(written.is_ok()),
    }
}

/// Writes a line to standard error.
pub(super) fn tell(message: impl Display) {
    // There is nowhere left to report a failure.
    let _ = writeln!(io::stderr(), "{message}");
}

/// A Windows program with a window has no console of its own, so it borrows its caller's.
pub(super) fn attach_console() {
    // This fails when started from the desktop, where there is no console and nobody to read it.
    #[cfg(windows)]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
}
