//! Which button of a gamepad does what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The settings keep the buttons of this many numbered pads. When the list is full, the pad that
/// was set up longest ago is removed.
const MAX_NUMBERED_PADS: usize = 16;
/// A pad is identified by at most this many characters of its name.
#[cfg(any(test, feature = "app"))]
const LONGEST_PAD_NAME: usize = 120;

/// What a button of a pad may do.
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
    Hint,
    /// While it is held, up and down choose a shorter run or show a buried card.
    Reach,
    Menu,
    Up,
    Down,
    Left,
    Right,
}

impl PadCommand {
    pub(crate) const ALL: [Self; 15] = {
        use PadCommand::*;
        [
            Confirm, Cancel, BestMove, ToCell, Undo, Redo, ShowNeeded, SendHome, Hint, Reach, Menu,
            Up, Down, Left, Right,
        ]
    };

    /// Whether a pad needs this command to play, and to reach the screen that changes its buttons.
    #[cfg(feature = "app")]
    pub(crate) fn is_essential(self) -> bool {
        matches!(
            self,
            Self::Confirm | Self::Menu | Self::Up | Self::Down | Self::Left | Self::Right
        )
    }
}

/// Something on a pad that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum PadButton {
    // A button of a standard pad, named by its position. So are those that follow.
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftStick,
    RightStick,
    Select,
    /// Either of the two triggers.
    Trigger,
    Start,
    DPadUp,
    DPadDown,
    DPadLeft,
    DPadRight,
    // A button of a numbered pad. Buttons and axes are numbered from 0.
    Numbered(u8),
    AxisLow(u8),
    AxisHigh(u8),
    /// A hat is a D-pad that reports its direction as the value of one axis.
    HatUp(u8),
    HatDown(u8),
    HatLeft(u8),
    HatRight(u8),
}

impl PadButton {
    /// The usual button of each command, in the order of [`PadCommand::ALL`].
    const STANDARD: [Self; PadCommand::ALL.len()] = {
        use PadButton::*;
        [
            South,
            East,
            West,
            North,
            LeftShoulder,
            RightShoulder,
            LeftStick,
            RightStick,
            Select,
            Trigger,
            Start,
            DPadUp,
            DPadDown,
            DPadLeft,
            DPadRight,
        ]
    };

    fn is_standard(self) -> bool {
        Self::STANDARD.contains(&self)
    }

    /// Whether this is a standard button that small pads lack.
    #[cfg(feature = "app")]
    pub(crate) fn may_be_missing(self) -> bool {
        use PadButton::{DPadDown, DPadLeft, DPadRight, DPadUp, East, South, Start};
        self.is_standard()
            && !matches!(self, South | East | Start | DPadUp | DPadDown | DPadLeft | DPadRight)
    }
}

/// The pads that share one [`PadMap`].
#[cfg(any(test, feature = "app"))]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum PadModel {
    /// Every pad whose buttons the system names by their position.
    #[default]
    Standard,
    /// The pads of this name, whose buttons and axes a browser knows only by number.
    Numbered(String),
}

#[cfg(any(test, feature = "app"))]
impl PadModel {
    pub(crate) fn numbered(name: &str) -> Self {
        Self::Numbered(name.chars().take(LONGEST_PAD_NAME).collect())
    }
}

/// The button of each command. Changing a button swaps it with another, so no two commands share
/// one. On a standard pad every command always has a button, whatever the player presses or the
/// file says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub(crate) struct PadMap([Option<PadButton>; PadCommand::ALL.len()]);

type Stored = BTreeMap<PadCommand, PadButton>;

impl Default for PadMap {
    fn default() -> Self {
        Self(PadButton::STANDARD.map(Some))
    }
}

impl PadMap {
    /// The map of a numbered pad that has not been set up.
    pub(crate) const EMPTY: Self = Self([None; PadCommand::ALL.len()]);

    pub(crate) fn button(self, command: PadCommand) -> Option<PadButton> {
        self.0[command as usize]
    }

    pub(crate) fn command(self, button: PadButton) -> Option<PadCommand> {
        PadCommand::ALL.into_iter().find(|&command| self.button(command) == Some(button))
    }

    /// Gives `button` to `command`. The command that had that button gets this command's old one.
    pub(crate) fn with(mut self, command: PadCommand, button: PadButton) -> Self {
        match self.command(button) {
            Some(displaced) => self.0.swap(command as usize, displaced as usize),
            None => self.0[command as usize] = Some(button),
        }
        self
    }

    /// Whether every essential command has a button.
    #[cfg(feature = "app")]
    pub(crate) fn is_playable(self) -> bool {
        PadCommand::ALL.iter().all(|&it| !it.is_essential() || self.button(it).is_some())
    }

    fn with_all(self, pairs: impl Iterator<Item = (PadCommand, PadButton)>) -> Self {
        pairs.fold(self, |map, (command, button)| map.with(command, button))
    }
}

impl From<Stored> for PadMap {
    fn from(stored: Stored) -> Self {
        Self::default().with_all(stored.into_iter().filter(|(_, button)| button.is_standard()))
    }
}

impl From<PadMap> for Stored {
    fn from(map: PadMap) -> Self {
        PadCommand::ALL.into_iter().filter_map(|it| Some((it, map.button(it)?))).collect()
    }
}

/// The maps of the numbered pads, each with its pad's name. The one that was set last comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<(String, Stored)>", into = "Vec<(String, Stored)>")]
pub(crate) struct NumberedPads(Vec<(String, PadMap)>);

impl From<Vec<(String, Stored)>> for NumberedPads {
    fn from(stored: Vec<(String, Stored)>) -> Self {
        let read = |(name, pairs): (String, Stored)| {
            let pairs = pairs.into_iter().filter(|(_, button)| !button.is_standard());
            (name, PadMap::EMPTY.with_all(pairs))
        };
        Self(stored.into_iter().take(MAX_NUMBERED_PADS).map(read).collect())
    }
}

impl From<NumberedPads> for Vec<(String, Stored)> {
    fn from(pads: NumberedPads) -> Self {
        pads.0.into_iter().map(|(name, map)| (name, map.into())).collect()
    }
}

#[cfg(any(test, feature = "app"))]
impl NumberedPads {
    /// The map of the pads with this name. It is empty if they have not been set up.
    pub(super) fn get(&self, name: &str) -> PadMap {
        let known = self.0.iter().find(|(other, _)| other == name);
        known.map_or(PadMap::EMPTY, |&(_, map)| map)
    }

    pub(super) fn set(&mut self, name: &str, map: PadMap) {
        self.0.retain(|(other, _)| other != name);
        self.0.insert(0, (name.to_owned(), map));
        self.0.truncate(MAX_NUMBERED_PADS);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::store::Settings;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn any_stored_pairs_leave_each_command_a_button_of_its_own(pairs in prop::collection::vec((0..15_usize, 0..18_u8), 0..20)) {
            let button = |index: u8| PadButton::STANDARD.get(usize::from(index)).copied().unwrap_or(PadButton::Numbered(index));
            let stored: Stored = pairs.iter().map(|&(command, index)| (PadCommand::ALL[command], button(index))).collect();
            let map = PadMap::from(stored);
            for command in PadCommand::ALL {
                let button = map.button(command).filter(|button| button.is_standard());
                prop_assert_eq!(button.and_then(|button| map.command(button)), Some(command));
            }
            prop_assert_eq!(ron::from_str::<PadMap>(&ron::to_string(&map).unwrap()).unwrap(), map);
        }
    }

    #[test]
    fn a_map_of_the_first_eight_commands_keeps_its_meaning() {
        let stored = "{Confirm: East, Cancel: South, BestMove: West, ToCell: LeftShoulder, \
            Undo: North, Redo: RightShoulder, ShowNeeded: LeftStick, SendHome: RightStick}";
        let expected = PadMap::default()
            .with(PadCommand::Confirm, PadButton::East)
            .with(PadCommand::Undo, PadButton::North);
        assert_eq!(ron::from_str::<PadMap>(stored).unwrap(), expected);
        assert_eq!(expected.button(PadCommand::Menu), Some(PadButton::Start));
    }

    #[test]
    fn only_the_latest_numbered_pads_are_kept() {
        let map = PadMap::EMPTY.with(PadCommand::Up, PadButton::HatUp(9));
        let model = |number: usize| PadModel::numbered(&format!("Pad {number}"));
        let settings = (0..=MAX_NUMBERED_PADS)
            .fold(Settings::default(), |settings, it| settings.with_pad_map(&model(it), map));
        let read: Settings = ron::from_str(&ron::to_string(&settings).unwrap()).unwrap();
        assert_eq!([read.pad_map(&model(0)), read.pad_map(&model(1))], [PadMap::EMPTY, map]);
        assert_eq!(read.pad_map(&PadModel::Standard), PadMap::default());
    }
}
