//! Values that check themselves as they are read, so that a mistake has a line and a column.

use std::fmt;

use serde::{Deserialize, Deserializer, de::Error};

use crate::rules::Suit;

/// The version of the theme format. A file that states none is version 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::theme) enum Version {
    #[default]
    One = 1,
    /// It added taller cards, round cards, and BMP and PPM pictures.
    Two = 2,
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        const EXPECTED: &str = "expected version 1 or 2";
        match u32::deserialize(reader)? {
            0 => Err(Error::custom(EXPECTED)),
            1 => Ok(Self::One),
            2 => Ok(Self::Two),
            newer => {
                Err(Error::custom(format!("{EXPECTED}; version {newer} needs a newer freecell")))
            }
        }
    }
}

/// A number from `LOW` to `HIGH`, which are given in thousandths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::theme) struct Within<const LOW: u32, const HIGH: u32>(pub f32);

impl<const LOW: u32, const HIGH: u32> Within<LOW, HIGH> {
    pub(in crate::theme) const LOW: f32 = LOW as f32 / 1000.0;
    pub(in crate::theme) const HIGH: f32 = HIGH as f32 / 1000.0;
}

impl<'de, const LOW: u32, const HIGH: u32> Deserialize<'de> for Within<LOW, HIGH> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        between(f32::deserialize(reader)?, Self::LOW, Self::HIGH).map(Self)
    }
}

/// A whole number from `LOW` to `HIGH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Count<const LOW: u32, const HIGH: u32>(pub u32);

impl<'de, const LOW: u32, const HIGH: u32> Deserialize<'de> for Count<LOW, HIGH> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        between(u32::deserialize(reader)?, LOW, HIGH).map(Self)
    }
}

fn between<T: PartialOrd + fmt::Display, E: Error>(number: T, low: T, high: T) -> Result<T, E> {
    if low <= number && number <= high {
        Ok(number)
    } else {
        Err(E::custom(format!("expected a number from {low} to {high}, but found {number}")))
    }
}

/// A word for each rank, or for each suit.
#[derive(Debug)]
pub(in crate::theme) struct Names<const COUNT: usize>(pub [String; COUNT]);

impl<'de, const COUNT: usize> Deserialize<'de> for Names<COUNT> {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        Vec::deserialize(reader)?.try_into().map(Self).map_err(|names: Vec<String>| {
            Error::custom(format!("expected {COUNT} names, but found {}", names.len()))
        })
    }
}

/// Each suit's row in a grid from the top, in the order of [`Suit::ALL`].
#[derive(Clone, Copy, Debug)]
pub(in crate::theme) struct Order(pub [u32; 4]);

#[derive(Clone, Copy, Deserialize)]
#[serde(rename = "Suit")]
enum SuitName {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl<'de> Deserialize<'de> for Order {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        let names = Vec::<SuitName>::deserialize(reader)?;
        let row = |suit: Suit| names.iter().position(|&name| name as u8 == suit as u8);
        match Suit::ALL.map(row) {
            [Some(clubs), Some(diamonds), Some(hearts), Some(spades)] if names.len() == 4 => {
                Ok(Self([clubs, diamonds, hearts, spades].map(|row| row as u32)))
            }
            _ => Err(Error::custom("expected each of the four suits once")),
        }
    }
}
