//! Rules, times and records as they are written inside the files.

use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    notation::{
        keys::{key_of, pile_of},
        read_board_of, write_board,
    },
    rules::{
        Autoplay, Board, DealNumber, GameId, Move, Options, PileId, Record, Rules, Start, Step,
    },
};

/// A rule set as a name that also suits a folder: `freecell`, `bakers-game_cells-2_take-back`.
pub(super) mod rules {
    use super::*;

    pub fn name(rules: Rules) -> String {
        let options = rules.options();
        let parts = [
            Some(rules.game().unique_name()),
            options.cells.map(|cells| format!("cells-{cells}")),
            options.columns.map(|columns| format!("columns-{columns}")),
            options.take_back.map(|on| if on { "take-back" } else { "no-take-back" }.to_owned()),
            options.draw.map(|draw| format!("draw-{draw}")),
            options.suits.map(|suits| format!("suits-{suits}")),
            options.passes.map(|passes| format!("passes-{passes}")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("_")
    }

    /// The rule set of a built-in game with this name.
    pub fn named(text: &str) -> Option<Rules> {
        with_options(GameId::named(text.split('_').next()?)?, text)
    }

    /// The rule set of a player's game, from its name and the game's description.
    fn described(text: &str, description: &str) -> Option<Rules> {
        let (name, _checksum) = text.split('_').next()?.rsplit_once('-')?;
        with_options(GameId::load(name, description).ok()?, text)
    }

    fn with_options(game: GameId, text: &str) -> Option<Rules> {
        let parts = text.split('_').skip(1);
        let mut options = Options::default();
        for part in parts {
            match part.split_once('-')? {
                ("cells", number) => options.cells = number.parse().ok(),
                ("columns", number) => options.columns = number.parse().ok(),
                ("draw", number) => options.draw = number.parse().ok(),
                ("suits", number) => options.suits = number.parse().ok(),
                ("passes", number) => options.passes = number.parse().ok(),
                ("take", "back") => options.take_back = Some(true),
                ("no", "take-back") => options.take_back = Some(false),
                _ => return None,
            }
        }
        // Accept only the usual spelling, so that a rule set cannot have two folders.
        Rules::of(game, options).ok().filter(|&rules| name(rules) == text)
    }

    /// The name of a player's game is followed by a space and the game's description. So whatever is
    /// stored keeps its rules when the game's file is edited or deleted.
    pub fn serialize<S: Serializer>(rules: &Rules, to: S) -> Result<S::Ok, S::Error> {
        let (name, game) = (name(*rules), rules.game());
        if game.is_built_in() { name } else { format!("{name} {}", game.text()) }.serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Rules, D::Error> {
        let text = String::deserialize(from)?;
        if let Some(rules) = text.split_once(' ').and_then(|(name, game)| described(name, game)) {
            return Ok(rules);
        }
        let is_in_name = |it: char| it.is_alphanumeric() || it == '-' || it == '_';
        let is_name = !text.is_empty() && text.chars().all(is_in_name);
        let cause = if is_name { UNKNOWN } else { "that is not the name of a game" };
        named(&text).ok_or_else(|| Error::custom(cause))
    }

    /// Serde's custom errors hold only text, so this error is recognised by its message.
    const UNKNOWN: &str = "this version does not have that game";

    /// Whether an error says that a file names a game or an option that this version does not have.
    pub fn are_unknown(error: &ron::Error) -> bool {
        matches!(error, ron::Error::Message(cause) if cause == UNKNOWN)
    }
}

/// A time as whole milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Millis(u64);

impl From<Duration> for Millis {
    fn from(time: Duration) -> Self {
        Self(time.as_millis().try_into().unwrap_or(u64::MAX))
    }
}

impl From<Millis> for Duration {
    fn from(time: Millis) -> Self {
        Self::from_millis(time.0)
    }
}

/// A record as it is written. Its syntax is checked but its moves are not played, so a page of
/// history is quick to open. It takes an eighth of the memory of a [`Record`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub(super) struct RecordText(Fields);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    #[serde(with = "rules")]
    rules: Rules,
    start: StoredStart,
    steps: Box<str>,
    cursor: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum StoredStart {
    Deal(i64),
    Board(Box<str>),
}

impl Fields {
    fn start(&self) -> Result<Start, String> {
        match &self.start {
            StoredStart::Deal(number) => DealNumber::new(*number)
                .map(|number| Start::Deal(self.rules, number))
                .map_err(|error| error.to_string()),
            StoredStart::Board(text) => {
                board(self.rules, text).map(Start::Board).ok_or("the board cannot be read".into())
            }
        }
    }

    fn steps(&self) -> impl Iterator<Item = Option<Step>> {
        self.steps.split_ascii_whitespace().map(|token| read_step(self.rules, token))
    }
}

impl TryFrom<Fields> for RecordText {
    type Error = String;

    fn try_from(fields: Fields) -> Result<Self, String> {
        fields.start()?;
        let count = fields.steps().try_fold(0, |count, step| step.map(|_| count + 1));
        match count {
            None => Err("a move cannot be read".into()),
            Some(count) if count < fields.cursor => Err("some moves are missing".into()),
            Some(_) => Ok(Self(fields)),
        }
    }
}

impl From<RecordText> for Fields {
    fn from(text: RecordText) -> Self {
        text.0
    }
}

impl From<&Record> for RecordText {
    fn from(record: &Record) -> Self {
        let start = match record.start {
            Start::Deal(_, number) => StoredStart::Deal(number.get()),
            Start::Board(board) => StoredStart::Board(write_board(&board).into()),
        };
        let steps = record.steps.iter().map(write_step).collect::<Vec<_>>().join(" ").into();
        Self(Fields { rules: record.start.rules(), start, steps, cursor: record.cursor })
    }
}

impl RecordText {
    pub(super) fn rules(&self) -> Rules {
        self.0.rules
    }

    pub(super) fn deal(&self) -> Option<DealNumber> {
        let StoredStart::Deal(number) = self.0.start else { return None };
        DealNumber::new(number).ok()
    }

    pub(super) fn step_count(&self) -> usize {
        self.0.steps.split_ascii_whitespace().count()
    }

    pub(super) fn parsed(&self) -> Option<Record> {
        let (start, steps) = (self.0.start().ok()?, self.0.steps().collect::<Option<_>>()?);
        Some(Record { start, steps, cursor: self.0.cursor })
    }
}

/// Stores a [`Record`] as a [`RecordText`], for `#[serde(with)]`.
pub(super) mod record {
    use super::*;

    pub fn serialize<S: Serializer>(record: &Record, to: S) -> Result<S::Ok, S::Error> {
        RecordText::from(record).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Record, D::Error> {
        RecordText::deserialize(from)?
            .parsed()
            .ok_or_else(|| Error::custom("a game cannot be read"))
    }
}

fn board(rules: Rules, text: &str) -> Option<Board> {
    read_board_of(text, rules.game(), rules.options()).ok().filter(|board| board.rules() == rules)
}

/// Writes a step. For example, `26v4@130f!` moves four cards from column 2 to column 6 at 13.0 s,
/// with full autoplay and with help.
///
/// Unlike a move in a solution, it always names the foundation and the count, so it can be read
/// without the board.
fn write_step(step: &Step) -> String {
    let Move { from, to, count } = step.played;
    let piles: String = [from, to].into_iter().map(write_pile).collect();
    let count = if count == 1 { String::new() } else { format!("v{count:x}") };
    let autoplay = match step.autoplay {
        Autoplay::Off => "n",
        Autoplay::Safe => "",
        Autoplay::Full => "f",
        Autoplay::Wait => "w",
    };
    let assisted = if step.assisted { "!" } else { "" };
    format!("{piles}{count}@{}{autoplay}{assisted}", step.time.as_millis() / 100)
}

fn read_step(rules: Rules, token: &str) -> Option<Step> {
    let (played, rest) = token.split_once('@')?;
    let mut letters = played.chars();
    let (from, to) = (read_pile(rules, &mut letters)?, read_pile(rules, &mut letters)?);
    let count = match letters.as_str() {
        "" => 1,
        count => u8::from_str_radix(count.strip_prefix('v')?, 16).ok()?,
    };
    let (rest, assisted) = rest.strip_suffix('!').map_or((rest, false), |rest| (rest, true));
    let (tenths, autoplay) = (rest.strip_suffix('n').map(|rest| (rest, Autoplay::Off)))
        .or(rest.strip_suffix('f').map(|rest| (rest, Autoplay::Full)))
        .or(rest.strip_suffix('w').map(|rest| (rest, Autoplay::Wait)))
        .unwrap_or((rest, Autoplay::Safe));
    let time = Duration::from_millis(tenths.parse::<u64>().ok()?.checked_mul(100)?);
    Some(Step { played: Move::new(from, to, count.into()), autoplay, time, assisted })
}

/// A place has no key, so it is written as `#` and two digits, from `#00`.
fn write_pile(pile: PileId) -> String {
    match pile {
        PileId::Place(place) => format!("#{place:02}"),
        _ => key_of(pile).into_iter().collect(),
    }
}

fn read_pile(rules: Rules, letters: &mut std::str::Chars) -> Option<PileId> {
    match letters.next()? {
        '#' => String::from_iter([letters.next()?, letters.next()?])
            .parse()
            .ok()
            .map(PileId::Place)
            .filter(|&place| rules.has(place)),
        key => pile_of(rules, key),
    }
}
