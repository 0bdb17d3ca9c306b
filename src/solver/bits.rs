//! Small sets that are kept as the bits of one word.

/// The numbers of a set's bits, lowest first.
pub fn each(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}

pub const fn bit(number: u8) -> u64 {
    1 << number
}

pub const fn has(set: u64, number: u8) -> bool {
    set & bit(number) != 0
}
