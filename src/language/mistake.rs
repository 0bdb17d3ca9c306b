//! What can be wrong in a language's file.

/// A mistake in one message or term. It displays as `line 3: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub(crate) struct Mistake {
    /// It counts from 1.
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("the file is over the limit of 1 MB")]
    FileTooLong,
    #[error(
        "a newer release wrote this file; this one reads only version {0}, and does not use it"
    )]
    NewerVersion(u32),
    #[error("language-version must be a whole number, such as 1")]
    BadVersion,
    #[error("the message is over the limit of 6,000 bytes or 100 brackets")]
    EntryTooLong,
    #[error("the text is not UTF-8; save the file again in that encoding")]
    Encoding,
    #[error("expected `id = text`; a line that goes on with a message starts with spaces")]
    NoEntry,
    #[error("a no-break space stands where Fluent needs an ordinary space")]
    NoBreakSpace,
    #[error("{0}")]
    Syntax(String),
    #[error("the game has no message called {0}{1}")]
    UnknownMessage(String, crate::suggestion::Suggestion),
    #[error("{0} is on line {1} already")]
    Repeated(String, usize),
    #[error("{0} has no text")]
    NoValue(String),
    #[error("{0} has no variable ${1}")]
    UnknownVariable(String, String),
    #[error("{0} leaves out ${1}")]
    UnusedVariable(String, String),
    #[error("{0} needs plural forms for ${1}; if the text never changes, give it only *[other]")]
    NoPlural(String, String),
    #[error("{0} lacks the plural form [{1}]")]
    MissingPlural(String, String),
    #[error("{0} uses {1}, which is missing or has a mistake")]
    BadReference(String, String),
    #[error("{0} refers to itself, nests more than 12 deep or has more than 50 references")]
    TooComplex(String),
    #[error("{0} has two pairs of braces where one is enough")]
    DoubleBraces(String),
    #[error("{0} chooses a variant by a fixed value; put a variable before ->")]
    FixedSelector(String),
    #[error("{0} has the control character U+{1:04X}")]
    ControlCharacter(String, u32),
    #[error("{0} can call only FORM($variable, \"name\") and CAPITAL(text)")]
    BadCall(String),
    #[error("{0} asks for the form \"{1}\", and no message has an attribute .{1}")]
    UnknownForm(String, String),
    #[error("{0} has a number that is not a small whole one")]
    BadNumber(String),
    #[error("{0} has a variant for a number that is not a whole one from 0 to 999")]
    BadExactNumber(String),
    #[error("{0} must be one line of plain text, without braces")]
    NotPlain(String),
}
