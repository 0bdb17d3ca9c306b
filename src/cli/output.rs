//! Writes results and messages. It avoids `println!`, which panics on a closed pipe.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
};

use super::failure::Failure;

/// Writes a result to standard output. It is not an error if the reader has closed the pipe.
pub(super) fn print(text: &str) -> Result<(), Failure> {
    print_if_open(text).map(drop)
}

/// Like [`print`], but returns whether the pipe is still open.
pub(super) fn print_if_open(text: &str) -> Result<bool, Failure> {
    let mut output = io::stdout().lock();
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::Write(error)),
        written => Ok(written.is_ok()),
    }
}

/// Writes a line to standard error.
pub(super) fn tell(message: impl Display) {
    // If standard error cannot be written, there is nowhere to report that.
    let _ = writeln!(io::stderr(), "{message}");
}

/// On Windows, a program with a window has no console of its own, so this attaches to its caller's.
pub(super) fn attach_console() {
    // This fails if the game was started from the desktop, where no console is needed.
    #[cfg(windows)]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
}
