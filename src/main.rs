//! The `freecell` program.

// Windows opens a console window for a console program, even one that only shows a game.
#![cfg_attr(all(windows, feature = "app"), windows_subsystem = "windows")]

#[cfg(target_family = "wasm")]
fn main() {
    freecell::run_in_browser();
}

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    freecell::cli::main()
}
