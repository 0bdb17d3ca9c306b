//! A game as a short code, or as a link that ends in one. `docs/notation.md` has the format.

use std::time::Duration;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::keys::key_of;
use crate::{
    language::{Words, say},
    rules::{
        Autoplay, Board, Card, DealNumber, Game, GameId, Move, Options, PileId, Rules, Setup,
        Start, Step, Variant,
    },
};

const PREFIX: &str = "fc";
/// The most characters in a code, which is some 5,000 moves.
const LONGEST_CODE: usize = 16_000;
/// The most characters in the text that holds one.
const LONGEST_TEXT: usize = 2 * LONGEST_CODE;
/// How many places in a text are tried as the start of a code.
const MAX_TRIES: usize = 8;
const CHECKSUM_DIGITS: usize = 8;
/// The latest time of a step, in tenths of a second.
const LATEST: u64 = Step::LATEST.as_secs() * 10;
const FACE_DOWN: u64 = 64;

/// Links store indices into `GAMES` and `MODES`, so only add to the end of these lists.
const GAMES: [Variant; Variant::ALL.len()] = {
    use Variant::{BakersGame, Bisley, EightOff, FreeCell, KingAlbert, Klondike, Seahaven};
    [FreeCell, BakersGame, EightOff, Seahaven, Klondike, Bisley, KingAlbert]
};
const MODES: [Autoplay; 4] = [Autoplay::Safe, Autoplay::Off, Autoplay::Full, Autoplay::Wait];

/// A version of the format, which is the number after `fc`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Version {
    One = 1,
    /// Adds [`Autoplay::Wait`], and turning take-back off.
    Two = 2,
    /// Names the game, so that it can be any game, and adds the options of suits and passes.
    Three = 3,
}

impl Version {
    fn numbered(number: u32) -> Option<Self> {
        [Self::One, Self::Two, Self::Three].into_iter().find(|&version| version as u32 == number)
    }

    /// The oldest version that can hold a game, so that as many releases as possible open its link.
    fn oldest_for(rules: Rules, steps: &[Step]) -> Self {
        let options = rules.options();
        if rules.game().variant().is_none() || options.suits.is_some() || options.passes.is_some() {
            return Self::Three;
        }
        let fits_one = rules.options().take_back != Some(false)
            && steps.iter().all(|step| Self::One.modes().contains(&step.autoplay));
        if fits_one { Self::One } else { Self::Two }
    }

    fn modes(self) -> &'static [Autoplay] {
        match self {
            Self::One => &MODES[..3],
            Self::Two | Self::Three => &MODES,
        }
    }

    /// Whether a game has take-back when its link has the take-back option set.
    fn take_back_option(self, game: GameId) -> bool {
        match self {
            Self::One => true,
            Self::Two | Self::Three => !Rules::from(game).take_back(),
        }
    }
}

/// What a link holds: a game up to the move at which it was shared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shared {
    pub game: Game,
    pub assisted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Words::from(*self).in_english())]
pub(crate) enum LinkError {
    Missing,
    TooLong,
    Newer,
    Damaged,
}

impl From<LinkError> for Words {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::Missing => say::link_missing(Words::verbatim(PREFIX)),
            LinkError::TooLong => say::link_too_long(),
            LinkError::Newer => say::link_newer(),
            LinkError::Damaged => say::link_damaged(),
        }
    }
}

/// Writes a link that opens the game on `site`, or only the code if there is no site.
pub(crate) fn write_link(
    game: &Game,
    assisted: bool,
    site: Option<&str>,
) -> Result<String, LinkError> {
    let record = game.record();
    let steps = &record.steps[..record.cursor];
    let version = Version::oldest_for(record.start.rules(), steps);
    let mut numbers = start_numbers(&record.start, version);
    numbers.push(assisted.into());
    let (mut settings, mut clock) = (0, 0);
    for (step, board) in steps.iter().zip(game.boards()) {
        let choice = choices(board)
            .iter()
            .position(|&legal| legal == step.played)
            .ok_or(LinkError::Damaged)?;
        let mode = MODES.iter().position(|&mode| mode == step.autoplay).unwrap_or(0) as u64;
        let new_settings = 2 * mode + u64::from(step.assisted);
        let changes = std::mem::replace(&mut settings, new_settings) != new_settings;
        let time = ((step.time.as_millis() / 100) as u64).clamp(clock, LATEST);
        numbers.push(2 * choice as u64 + u64::from(changes));
        numbers.extend(changes.then_some(settings));
        numbers.push(time - std::mem::replace(&mut clock, time));
    }
    let bytes: Vec<u8> = numbers.into_iter().flat_map(to_bytes).collect();
    let version = version as u32;
    let body = format!("{PREFIX}{version}-{}", URL_SAFE_NO_PAD.encode(bytes));
    // The checksum makes the code end in a letter or a digit, so mail programs do not drop the last
    // character as punctuation.
    let code = format!("{body}{:08x}", crc32fast::hash(body.as_bytes()));
    if code.len() > LONGEST_CODE {
        return Err(LinkError::TooLong);
    }
    Ok(site.map_or_else(|| code.clone(), |site| format!("{site}#{code}")))
}

/// Reads a link or a code. It ignores the words around it, and the spaces, line breaks and quoting
/// that mail programs add.
pub(crate) fn read_link(text: &str) -> Result<Shared, LinkError> {
    let is_padding =
        |it: char| it.is_whitespace() || matches!(it, '>' | '\u{200b}' | '\u{ad}' | '\u{feff}');
    let joined: String = text.chars().filter(|&it| !is_padding(it)).take(LONGEST_TEXT).collect();
    let starts = joined.match_indices(PREFIX).map(|(at, _)| joined.split_at(at));
    let codes = starts.filter_map(|(before, rest)| Some((before, rest, version_of(rest)?)));
    let codes: Vec<_> = codes.take(MAX_TRIES).collect();
    // The moves `fc 1-2` and the site `fc2-games` only look like the start of a code.
    let is_meant = |&(before, _, version): &(&str, &str, u32)| {
        let stands_alone = |word: &str| word.starts_with(&format!("{PREFIX}{version}-"));
        before.ends_with('#')
            || text.split(|it| is_padding(it) || "<\"'(".contains(it)).any(stands_alone)
    };
    let whole = codes.iter().find_map(|&(_, rest, version)| Some((checked_body(rest)?, version)));
    let (body, version) = match (whole, codes.into_iter().find(is_meant)) {
        (None, None) => return Err(LinkError::Missing),
        _ if text.len() > LONGEST_TEXT => return Err(LinkError::TooLong),
        (Some(whole), _) => whole,
        (None, Some((_, rest, _))) if rest.len() > LONGEST_CODE => return Err(LinkError::TooLong),
        (None, Some(_)) => return Err(LinkError::Damaged),
    };
    let version = Version::numbered(version).ok_or(LinkError::Newer)?;
    let bytes = body.split_once('-').and_then(|(_, packed)| URL_SAFE_NO_PAD.decode(packed).ok());
    // The checksum is right, so anything unreadable must be a game or an option from a newer
    // version.
    bytes.and_then(|bytes| Reader(&bytes).shared(version)).ok_or(LinkError::Newer)
}

fn version_of(code: &str) -> Option<u32> {
    let digits = code.strip_prefix(PREFIX)?;
    let end = digits.find(|it: char| !it.is_ascii_digit())?;
    digits[..end].parse().ok().filter(|_| digits[end..].starts_with('-'))
}

/// The shortest start of the text that is followed by its own checksum. This is the only way to
/// find where a code ends.
fn checked_body(text: &str) -> Option<&str> {
    let mut so_far = crc32fast::Hasher::new();
    let mut bytes = (1..=LONGEST_CODE - CHECKSUM_DIGITS).zip(text.bytes());
    let (end, _) = bytes.find(|&(end, byte)| {
        so_far.update(&[byte]);
        let sum = format!("{:08x}", so_far.clone().finalize());
        text.get(end..end + CHECKSUM_DIGITS) == Some(&sum)
    })?;
    text.get(..end)
}

/// The legal moves, in an order that does not depend on how the rules find them.
fn choices(board: &Board) -> Vec<Move> {
    let mut moves = board.legal_moves();
    moves.sort_by_cached_key(|legal| {
        (key_of(legal.from), key_of(legal.to), legal.count, legal.from, legal.to)
    });
    moves
}

fn piles_by_key(rules: Rules) -> Vec<PileId> {
    let mut piles: Vec<PileId> = rules.piles().collect();
    piles.sort_by_key(|&pile| key_of(pile));
    piles
}

fn start_numbers(start: &Start, version: Version) -> Vec<u64> {
    let (rules, options) = (start.rules(), start.rules().options());
    let game = rules.game();
    let index = GAMES
        .iter()
        .position(|&it| Some(it) == game.variant())
        .filter(|_| version != Version::Three);
    let optional = |number: Option<u8>| number.map_or(0, |number| u64::from(number) + 1);
    let mut numbers = vec![2 * index.unwrap_or(0) as u64 + u64::from(options.take_back.is_some())];
    numbers.extend([options.cells, options.columns, options.draw].map(optional));
    if version == Version::Three {
        numbers.extend([options.suits, options.passes].map(optional));
        for text in [game.name(), if game.is_built_in() { "" } else { game.text() }] {
            numbers.push(text.len() as u64);
            numbers.extend(text.bytes().map(u64::from));
        }
    }
    match start {
        // The lowest deal is -2, and 0 stands for a board.
        Start::Deal(_, number) => numbers.push((number.get() + 3).unsigned_abs()),
        Start::Board(board) => {
            numbers.push(0);
            numbers.extend((version == Version::Three).then_some(u64::from(board.pass())));
            for cards in piles_by_key(rules).into_iter().map(|pile| board.pile(pile)) {
                let number = |&card: &Card| {
                    card.index() as u64 + FACE_DOWN * u64::from(!board.is_face_up(card))
                };
                numbers.push(cards.len() as u64);
                numbers.extend(cards.iter().map(number));
            }
        }
    }
    numbers
}

/// Encodes a number as LEB128: seven bits in each byte, lowest first, and a high bit that says more
/// bytes follow.
fn to_bytes(number: u64) -> impl Iterator<Item = u8> {
    let parts = std::iter::successors(Some(number), |&left| (left > 0x7f).then_some(left >> 7));
    parts.map(|left| (left & 0x7f) as u8 | u8::from(left > 0x7f) << 7)
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn number(&mut self) -> Option<u64> {
        let length = self.0.iter().take(6).position(|&byte| byte < 0x80)? + 1;
        let bytes = self.0.split_off(..length)?;
        Some(bytes.iter().rev().fold(0, |number, &byte| number << 7 | u64::from(byte & 0x7f)))
    }

    /// Reads a number that holds a flag in its lowest bit, and an index into `list` in the other
    /// bits.
    fn item_and_flag<T: Copy>(&mut self, list: &[T]) -> Option<(T, bool)> {
        let number = self.number()?;
        Some((*list.get(usize::try_from(number / 2).ok()?)?, number % 2 == 1))
    }

    fn byte(&mut self) -> Option<u8> {
        u8::try_from(self.number()?).ok()
    }

    /// Reads an option, which is 0 if it is not set and otherwise one more than its value.
    fn option(&mut self) -> Option<Option<u8>> {
        Some(self.byte()?.checked_sub(1))
    }

    fn text(&mut self) -> Option<String> {
        let bytes = (0..self.number()?).map(|_| self.byte()).collect::<Option<_>>()?;
        String::from_utf8(bytes).ok()
    }

    /// Reads a game's name, and then the description of a player's game or an empty text.
    fn game(&mut self) -> Option<GameId> {
        match (self.text()?, self.text()?) {
            (name, text) if text.is_empty() => GameId::named(&name),
            (name, text) => GameId::load(&name, &text).ok(),
        }
    }

    fn start(&mut self, version: Version) -> Option<Start> {
        let (variant, has_option) = self.item_and_flag(&GAMES)?;
        let (cells, columns, draw) = (self.option()?, self.option()?, self.option()?);
        let (suits, passes, game) = match version {
            Version::One | Version::Two => (None, None, variant.into()),
            Version::Three => (self.option()?, self.option()?, self.game()?),
        };
        let take_back = has_option.then(|| version.take_back_option(game));
        let rules =
            Rules::of(game, Options { cells, columns, take_back, draw, suits, passes }).ok()?;
        let deal = i64::try_from(self.number()?).ok()?;
        if deal > 0 {
            return Some(Start::Deal(rules, DealNumber::new(deal - 3).ok()?));
        }
        let mut setup = Setup::new(rules);
        if version == Version::Three {
            setup.set_pass(self.byte()?);
        }
        for pile in piles_by_key(rules) {
            for _ in 0..self.number()? {
                let number = self.number()?;
                let card = Card::all().nth((number % FACE_DOWN) as usize)?;
                if number < FACE_DOWN {
                    setup.place(pile, card)
                } else {
                    setup.place_face_down(pile, card)
                }
            }
        }
        setup.into_board().ok().map(Start::Board)
    }

    fn shared(&mut self, version: Version) -> Option<Shared> {
        let mut game = Game::new(self.start(version)?);
        let assisted = self.number().filter(|&flags| flags <= 1)? == 1;
        let (mut settings, mut clock) = ((MODES[0], false), 0);
        while !self.0.is_empty() {
            let (played, changes) = self.item_and_flag(&choices(game.board()))?;
            if changes {
                settings = self.item_and_flag(version.modes())?;
            }
            clock = Some(clock + self.number()?).filter(|&clock| clock <= LATEST)?;
            let step = Step::new(played, settings.0, Duration::from_millis(100 * clock));
            game.play(Step { assisted: settings.1, ..step }).ok()?;
        }
        Some(Shared { game, assisted })
    }
}

#[cfg(test)]
mod tests;
