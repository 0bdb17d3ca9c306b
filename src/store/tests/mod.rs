//! Tests of the files' contents. The tests of behaviour are in `session`.

mod bench;
mod formats;
mod released;
