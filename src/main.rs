//! The `freecell` program.

// Windows opens a console window for a console program, even one that only shows a game.
#![cfg_attr(all(windows, feature = "app"), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    freecell::cli::main()
}
