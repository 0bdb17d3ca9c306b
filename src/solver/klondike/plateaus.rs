//! Steers the search away from a plateau: many positions with the same cards unmoved in the columns.

use super::{layout::Layout, position::Position};

const HASH_BITS: u32 = 14;
/// The penalty rises by this much four times while the number of visits doubles.
const PENALTY_STEP: i16 = 28;

/// The number of visits to each plateau, indexed by a hash of its cards.
pub struct Plateaus(Vec<u16>);

impl Plateaus {
    pub fn new() -> Self {
        Self(vec![0; 1 << HASH_BITS])
    }

    /// Counts a visit to the position's plateau, and returns a penalty that grows with the visits.
    pub fn visit(&mut self, position: &Position, layout: &Layout) -> i16 {
        let hash = (position.unmoved & !layout.spare).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let visits = &mut self.0[(hash >> (u64::BITS - HASH_BITS)) as usize];
        *visits = visits.saturating_add(1);
        PENALTY_STEP * u64::from(*visits).pow(4).ilog2() as i16
    }
}
