//! Which button of a gamepad does what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// What a button that the player can remap may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum PadCommand {
    Confirm,
    Cancel,
    BestMove,
    ToCell,
    Undo,
    Redo,
    ShowNeeded,
    SendHome,
}

/// The buttons that can be remapped, by their place on the pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum PadButton {
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftStick,
    RightStick,
}

impl PadCommand {
    pub(crate) const ALL: [Self; 8] = [
        Self::Confirm,
        Self::Cancel,
        Self::BestMove,
        Self::ToCell,
        Self::Undo,
        Self::Redo,
        Self::ShowNeeded,
        Self::SendHome,
    ];
}

/// A button for each command. They can only trade places, so no command is ever left without one,
/// whatever the player presses or the file says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub(crate) struct PadMap([PadButton; 8]);

type Stored = BTreeMap<PadCommand, PadButton>;

impl Default for PadMap {
    fn default() -> Self {
        use PadButton::{
            East, LeftShoulder, LeftStick, North, RightShoulder, RightStick, South, West,
        };
        Self([South, East, West, North, LeftShoulder, RightShoulder, LeftStick, RightStick])
    }
}

impl PadMap {
    pub(crate) fn button(self, command: PadCommand) -> PadButton {
        self.0[command as usize]
    }

    pub(crate) fn command(self, button: PadButton) -> PadCommand {
        let found = PadCommand::ALL.into_iter().find(|&command| self.button(command) == button);
        found.expect("every button has a command")
    }

    /// The command that had the button gets this one's old button.
    pub(crate) fn with(mut self, command: PadCommand, button: PadButton) -> Self {
        let displaced = self.command(button);
        self.0.swap(command as usize, displaced as usize);
        self
    }
}

impl From<Stored> for PadMap {
    fn from(stored: Stored) -> Self {
        stored.into_iter().fold(Self::default(), |map, (command, button)| map.with(command, button))
    }
}

impl From<PadMap> for Stored {
    fn from(map: PadMap) -> Self {
        PadCommand::ALL.into_iter().zip(map.0).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn any_stored_pairs_leave_each_command_a_button_of_its_own(pairs in prop::collection::vec((0..8_usize, 0..8_usize), 0..12)) {
            let stored: Stored = pairs.iter().map(|&(command, button)| (PadCommand::ALL[command], PadMap::default().0[button])).collect();
            let map = PadMap::from(stored);
            for command in PadCommand::ALL {
                prop_assert_eq!(map.command(map.button(command)), command);
            }
            prop_assert_eq!(ron::from_str::<PadMap>(&ron::to_string(&map).unwrap()).unwrap(), map);
        }
    }
}
