//! Tests of the searches that need games outside the public interface.

mod exhaustive;
mod games;
mod small_positions;
