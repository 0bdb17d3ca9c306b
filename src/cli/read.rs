//! Reads the text, the board or the deal that an argument names.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, Read},
};

use clap::builder::{OsStringValueParser, TypedValueParser, ValueParser, ValueParserFactory};

use super::{failure::Failure, input::Input, rules_flags::RulesFlags};
use crate::{
    notation::{PartlyKnown, Unknowns, decode, read_deck, read_partly_known, text::lines},
    rules::{CardSet, DealNumber, DealNumberError, Start},
};

const MAX_BYTES: usize = 1_000_000;

impl Input {
    /// Reads the input, up to one byte past the limit. A pipe or a device has no size to check, and
    /// may never end.
    pub fn bytes(&self, limit: usize) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::new();
        let mut read =
            |source: &mut dyn Read| source.take(limit as u64 + 1).read_to_end(&mut bytes);
        let result = match self {
            Self::Standard => read(&mut io::stdin()),
            Self::File(path) => File::open(path).and_then(|mut file| read(&mut file)),
        };
        result.map(|_| bytes).map_err(|error| Failure::Read(self.clone(), error))
    }

    pub fn text(&self) -> Result<String, Failure> {
        let bytes = self.bytes(MAX_BYTES)?;
        if bytes.len() > MAX_BYTES {
            return Err(Failure::TooLarge(self.clone()));
        }
        Ok(decode(&bytes))
    }
}

/// A deal number, or where to read a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Position {
    Deal(DealNumber),
    Board(Input),
}

impl ValueParserFactory for Position {
    type Parser = ValueParser;

    fn value_parser() -> ValueParser {
        OsStringValueParser::new().try_map(Self::read).into()
    }
}

impl Position {
    /// Reads an argument. A number is always a deal, so a file called `617` must be given as
    /// `./617`.
    pub fn read(argument: OsString) -> Result<Self, DealNumberError> {
        let text = argument.to_string_lossy();
        let digits = text.strip_prefix('-').unwrap_or(&text);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        match text.parse() {
            Ok(number) => Ok(Self::Deal(number)),
            Err(error) if is_number => Err(error),
            Err(_) => Ok(Self::Board(argument.into())),
        }
    }

    pub fn start(&self, form: PositionForm, flags: RulesFlags) -> Result<Start, Failure> {
        self.start_with(form, flags, Unknowns::Refused).map(|(start, _)| start)
    }

    /// The position, and the cards that its text gives as unknown.
    pub fn start_with(
        &self,
        form: PositionForm,
        flags: RulesFlags,
        unknowns: Unknowns,
    ) -> Result<(Start, CardSet), Failure> {
        // The flags are checked first, so that a wrong flag is not reported as an error in the file,
        // and does not wait for standard input.
        let rules = flags.rules()?;
        let input = match self {
            Self::Deal(_) if form.deck => return Err(Failure::DeckIsNumber),
            Self::Deal(number) => return Ok((Start::Deal(rules, *number), CardSet::default())),
            Self::Board(input) => input,
        };
        let text = input.text()?;
        let read = if form.deck {
            read_deck(&text, rules, unknowns)
        } else {
            read_partly_known(
                &Vec::from_iter(lines(&text)),
                flags.game(),
                flags.options(),
                unknowns,
            )
        };
        let PartlyKnown { board, unknown } =
            read.map_err(|error| Failure::Board(input.clone(), error))?;
        Ok((Start::Board(board), unknown))
    }
}

/// The flag that says how a position's text is written.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub(super) struct PositionForm {
    /// POSITION lists the cards in the order in which they are dealt
    #[arg(long)]
    deck: bool,
}
