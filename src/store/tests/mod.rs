//! Tests that need the insides of the files. Those of behaviour go through a session.

mod bench;
mod formats;
