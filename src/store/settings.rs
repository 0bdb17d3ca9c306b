//! The player's preferences.

use std::{collections::BTreeSet, ops::RangeInclusive};

use serde::{Deserialize, Deserializer, Serialize};

#[cfg(any(test, feature = "app"))]
use super::PadModel;
use super::{PadMap, ThemeChoice, file::Document, pad_map::NumberedPads};
use crate::rules::Autoplay;

/// What the settings screen changes, and a few other things that are kept between runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    #[serde(with = "StoredAutoplay")]
    pub autoplay: Autoplay,
    pub one_click: bool,
    pub speed: Speed,
    pub reduced_motion: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub win_effect: WinEffect,
    /// Whether a supermove is shown as its single moves.
    pub card_by_card: bool,
    pub sound: bool,
    /// In percent.
    #[serde(deserialize_with = "volume")]
    pub volume: u8,
    pub show_timer: bool,
    pub left_handed: bool,
    /// In percent.
    #[serde(deserialize_with = "interface_scale")]
    pub interface_scale: u16,
    pub full_screen: bool,
    pub high_contrast: bool,
    pub four_colours: bool,
    /// Whether to warn when only one move is left.
    pub move_warning: bool,
    #[serde(deserialize_with = "window_size")]
    pub window_size: Option<(u32, u32)>,
    #[serde(deserialize_with = "tips_seen")]
    pub tips_seen: u8,
    pub rumble: bool,
    pub pad_buttons: PadMap,
    pub numbered_pads: NumberedPads,
    pub theme: ThemeChoice,
    pub new_games: NewGames,
    pub coach: CoachParts,
    /// The address of the web build, which shared links point to.
    #[serde(deserialize_with = "site")]
    pub site: Option<String>,
    pub show_rival: bool,
    /// Whether each pad can hold cards of its own, separately from the mouse and keyboard.
    pub together: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub score: ScoreSetting,
    /// A Vegas score adds to the balance of the earlier games.
    #[serde(skip_serializing_if = "is_default")]
    pub carry_balance: bool,
    /// The names of the games that the picker lists first.
    #[serde(skip_serializing_if = "is_default")]
    pub favourites: BTreeSet<String>,
    /// The names of the lessons that have been offered, and of those that have been finished.
    #[serde(skip_serializing_if = "is_default")]
    pub lessons_offered: BTreeSet<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub lessons_done: BTreeSet<String>,
    /// The tag of the language that the player has chosen in place of the system's.
    #[serde(skip_serializing_if = "is_default")]
    pub language: Option<String>,
    /// Whether the built-in decks show the language's own letters for the ace and the court cards.
    #[serde(skip_serializing_if = "is_default")]
    pub local_letters: bool,
}

/// Which deals a new game is chosen from. Easy, medium and hard deals are also winnable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
pub(crate) enum NewGames {
    Any,
    #[default]
    Winnable,
    Easy,
    Medium,
    Hard,
}

/// The parts of the coach that are on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct CoachParts {
    pub hints: bool,
    pub status: bool,
    pub rewind: bool,
    pub show_me: bool,
    pub par: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub view: CoachView,
}

/// Which cards hints and reviews may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum CoachView {
    /// They use only the cards that the player has seen.
    #[default]
    Fair,
    AllSeeing,
}

impl Default for CoachParts {
    fn default() -> Self {
        Self {
            hints: true,
            status: true,
            rewind: true,
            show_me: true,
            par: true,
            view: CoachView::Fair,
        }
    }
}

/// How fast the cards move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

/// What the cards do after a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
pub(crate) enum WinEffect {
    #[default]
    Random,
    Cascade,
    Wheel,
    Fireworks,
    Ribbon,
}

#[cfg(feature = "app")]
impl WinEffect {
    pub(crate) const ALL: [Self; 5] =
        [Self::Random, Self::Cascade, Self::Wheel, Self::Fireworks, Self::Ribbon];
}

impl Settings {
    pub(crate) const VOLUMES: RangeInclusive<u8> = 0..=100;
    pub(crate) const INTERFACE_SCALES: RangeInclusive<u16> = 75..=200;
    /// No graphics driver refuses a surface with sides in this range.
    const WINDOW_SIDES: RangeInclusive<u32> = 240..=8192;
    const LONGEST_SITE: usize = 200;

    /// The settings after importing `theirs`. Settings that belong to this device stay. So does the
    /// theme, unless `has_theme` says that this device has the imported one.
    pub(crate) fn replaced_by(
        &self,
        theirs: &Self,
        has_theme: impl Fn(&ThemeChoice) -> bool,
    ) -> Self {
        let theme = if has_theme(&theirs.theme) { &theirs.theme } else { &self.theme }.clone();
        let Self { window_size, full_screen, interface_scale, tips_seen, .. } = *self;
        let numbered_pads = self.numbered_pads.clone();
        Self {
            theme,
            window_size,
            full_screen,
            interface_scale,
            tips_seen,
            numbered_pads,
            lessons_offered: self.lessons_offered.clone(),
            lessons_done: &self.lessons_done | &theirs.lessons_done,
            ..theirs.clone()
        }
    }

    /// The web address in `text`, without its query and fragment. Returns `None` if the text is not
    /// an address.
    pub(crate) fn site_in(text: &str) -> Option<String> {
        let site = text.trim().split(['#', '?']).next()?;
        let host = site.strip_prefix("https://").or(site.strip_prefix("http://"))?;
        let is_plain =
            site.len() <= Self::LONGEST_SITE && site.chars().all(|it| it.is_ascii_graphic());
        (is_plain && !host.is_empty()).then(|| site.to_owned())
    }
}

#[cfg(any(test, feature = "app"))]
impl Settings {
    pub(crate) fn pad_map(&self, model: &PadModel) -> PadMap {
        match model {
            PadModel::Standard => self.pad_buttons,
            PadModel::Numbered(name) => self.numbered_pads.get(name),
        }
    }

    pub(crate) fn with_pad_map(&self, model: &PadModel, map: PadMap) -> Self {
        let mut settings = self.clone();
        match model {
            PadModel::Standard => settings.pad_buttons = map,
            PadModel::Numbered(name) => settings.numbered_pads.set(name, map),
        }
        settings
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            autoplay: Autoplay::default(),
            one_click: false,
            speed: Speed::default(),
            reduced_motion: false,
            win_effect: WinEffect::default(),
            card_by_card: false,
            sound: true,
            volume: 70,
            show_timer: true,
            left_handed: false,
            interface_scale: 100,
            full_screen: false,
            high_contrast: false,
            four_colours: false,
            move_warning: true,
            window_size: None,
            tips_seen: 0,
            rumble: true,
            pad_buttons: PadMap::default(),
            numbered_pads: NumberedPads::default(),
            theme: ThemeChoice::default(),
            new_games: NewGames::default(),
            coach: CoachParts::default(),
            site: None,
            show_rival: true,
            together: false,
            score: ScoreSetting::default(),
            carry_balance: false,
            favourites: BTreeSet::new(),
            lessons_offered: BTreeSet::new(),
            lessons_done: BTreeSet::new(),
            language: None,
            local_letters: false,
        }
    }
}

impl Document for Settings {}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Autoplay")]
enum StoredAutoplay {
    Off,
    Safe,
    Full,
    /// Only steps have this value. A step gets it when the setting is Off.
    #[serde(rename = "Off", skip_deserializing)]
    Wait,
}

/// Brings a number into its range. People edit this file, and one bad number should not cost them
/// their other settings.
fn clamped<T: Copy + Into<f64>>(number: f64, range: RangeInclusive<T>, usual: T) -> f64 {
    let number = if number.is_nan() { usual.into() } else { number.round() };
    number.clamp((*range.start()).into(), (*range.end()).into())
}

fn volume<'de, D: Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
    Ok(clamped(f64::deserialize(from)?, Settings::VOLUMES, Settings::default().volume) as u8)
}

fn interface_scale<'de, D: Deserializer<'de>>(from: D) -> Result<u16, D::Error> {
    let usual = Settings::default().interface_scale;
    Ok(clamped(f64::deserialize(from)?, Settings::INTERFACE_SCALES, usual) as u16)
}

fn window_size<'de, D: Deserializer<'de>>(from: D) -> Result<Option<(u32, u32)>, D::Error> {
    let side = |length| clamped(length, Settings::WINDOW_SIDES, 800) as u32;
    Ok(Option::<(f64, f64)>::deserialize(from)?.map(|(width, height)| (side(width), side(height))))
}

fn tips_seen<'de, D: Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
    Ok(clamped(f64::deserialize(from)?, 0..=u8::MAX, 0) as u8)
}

fn site<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    Ok(Option::<String>::deserialize(from)?.as_deref().and_then(Settings::site_in))
}

/// Which score is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
pub(crate) enum ScoreSetting {
    #[default]
    None,
    /// Each game shows its usual score, if it has one.
    Standard,
    /// A game with Vegas rules shows its Vegas score, and any other game its usual score.
    Vegas,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
