//! Checks the imports of `src`: they point down the layers, and they form no circle.
//!
//! Run it with `cargo test --no-default-features --test imports`.
//!
//! A file imports another file when it names an item that the other file defines. Re-exports are
//! followed to the definition. A `mod` line, a `pub use` line and test code are not imports.
//! The check reads names and not types, so it does not see which file a method comes from.

mod check;
mod examples;
mod parse;
mod resolve;

use std::{fs, path::Path};

use check::Architecture;

const ARCHITECTURE: Architecture = Architecture {
    layers: &[
        &["words.rs", "suggestion.rs"],
        &["ron_text.rs", "language/"],
        &["rules/"],
        &["notation/"],
        &["solver/"],
        &["daily/", "lessons/"],
        &["store/"],
        &["coach/", "theme/"],
        &["session/"],
        &["app/base/"],
        &["app/input/"],
        &["app/play/"],
        &["app/ui/"],
        &["app/table/"],
        &["app/features/"],
        &["app/plugins.rs"],
        &["app/platform/"],
        &["app/mod.rs"],
        // The command line opens the game's window, so it is above the app.
        &["cli/"],
        &["lib.rs"],
    ],
    shared_feature: "shared",
};

#[test]
fn the_source_follows_the_architecture() {
    // Cargo runs a test in the package's folder.
    let read = |file: &str| fs::read_to_string(Path::new("src").join(file)).ok();
    let problems = ARCHITECTURE.problems(&parse::read_crate(&read));
    assert!(problems.is_empty(), "{} problems:\n\n{}\n", problems.len(), problems.join("\n\n"));
}
