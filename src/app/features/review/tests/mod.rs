//! The tests that need the review feature.

mod links;
mod progress;
mod stepping;
