//! The four directions of the arrow keys and the D-pad.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn is_sideways(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }
}
