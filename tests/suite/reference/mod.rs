//! Checks against other people's files and programs, which a plain checkout lacks.
//!
//! Run them with `--ignored`, and choose a half with `reference::data` or `reference::tools`.

mod data;
mod tools;
