//! Shows why the game could not start or go on, if nobody is reading standard error.
//!
//! A script must never wait for a box. Windows and macOS can tell a launch from the desktop from a
//! script. Linux cannot, so there the box is a program of its own, which the game does not wait for.

use std::panic::{self, AssertUnwindSafe};

use super::{engine::LaunchError, languages::system_language};
use crate::language::{Words, say};

const TITLE: &str = "FreeCell";
/// A cause may quote a long argument, and a box must fit on the screen.
const LONGEST_CAUSE: usize = 600;

/// Shows a failure that has also been written to standard error.
pub(crate) fn show_failure(cause: &str) {
    show(&system_language().text(&say::launch_failed(shortened(cause))));
}

/// The same for an error of the game itself. Those that a player can meet have words of their own.
pub(crate) fn show_launch_error(error: &LaunchError) {
    match error {
        LaunchError::NoGraphics => show(&system_language().text(&say::launch_no_graphics())),
        LaunchError::GraphicsLost => show(&system_language().text(&say::launch_graphics_lost())),
        _ => show_failure(&error.to_string()),
    }
}

fn shortened(cause: &str) -> Words {
    Words::verbatim(format!("{cause:.LONGEST_CAUSE$}"))
}

/// Runs the game. If it panics, this tells the player, and then lets the panic end the program.
pub(crate) fn show_crash<T>(play: impl FnOnce() -> T) -> T {
    // The unwinding drops the player's data, which writes what has not been saved yet.
    panic::catch_unwind(AssertUnwindSafe(play)).unwrap_or_else(|panic| {
        let owned = panic.downcast_ref::<String>().map(String::as_str);
        let cause = owned.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
        let words =
            Words::joined(Words::verbatim("\n\n"), [say::launch_crashed(), shortened(cause)]);
        show(&system_language().text(&words));
        panic::resume_unwind(panic)
    })
}

#[cfg(any(windows, target_os = "macos"))]
fn show(words: &str) {
    if is_started_from_desktop() {
        let dialog = rfd::AsyncMessageDialog::new().set_level(rfd::MessageLevel::Error);
        // This box has a thread of its own, so it sends no more messages to the game's dead window.
        bevy::tasks::block_on(dialog.set_title(TITLE).set_description(words).show());
    }
}

/// A console or a redirection would have given the program a standard error.
#[cfg(windows)]
fn is_started_from_desktop() -> bool {
    use std::os::windows::io::AsRawHandle;
    std::io::stderr().as_raw_handle().is_null()
}

/// The Finder and the Dock have launchd start a program.
#[cfg(target_os = "macos")]
fn is_started_from_desktop() -> bool {
    std::os::unix::process::parent_id() == 1
}

#[cfg(not(any(windows, target_os = "macos")))]
fn show(words: &str) {
    use std::{
        env, fs,
        io::{self, IsTerminal},
        os::unix::fs::FileTypeExt,
        process::{Command, Stdio},
    };

    let has_terminal =
        io::stdin().is_terminal() || io::stdout().is_terminal() || io::stderr().is_terminal();
    // A desktop sends standard error to a log. A pipe means that another program is reading it.
    let is_piped = fs::metadata("/dev/stderr").is_ok_and(|it| it.file_type().is_fifo());
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|it| env::var_os(it).is_some());
    if has_terminal || is_piped || !has_display {
        return;
    }
    // No argument of a program can hold a NUL.
    let words = words.replace('\0', " ");
    let programs: [(&str, &[&str]); 3] = [
        ("zenity", &["--error", "--no-markup", "--width=420", "--title", TITLE, "--text"]),
        ("kdialog", &["--title", TITLE, "--error"]),
        ("xmessage", &["-center", "-default", "okay", "-title", TITLE]),
    ];
    for (program, options) in programs {
        let mut command = Command::new(program);
        // A script that reads the game's output would otherwise wait until the box has closed it.
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        if command.args(options).arg(&words).spawn().is_ok() {
            return;
        }
    }
}
