//! The tests that need the review feature.

mod links;
mod luck;
mod progress;
mod stepping;
