//! Checks a language's file against the English one, and keeps the messages that have no mistake.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    unicode::unescape_unicode_to_string,
};

use super::{
    catalogue::{Catalogue, LanguageFile, Source},
    entries::{Entry, entries},
    mistake::{Cause, Mistake},
    plurals::{PLURAL_FORMS, plural_forms},
    shipped::{self, MESSAGES, find_message},
    tag::Tag,
};
use crate::suggestion::Suggestion;

/// The size limit of a file, in bytes.
pub(crate) const LONGEST_FILE: usize = 1_000_000;
const MOST_REFERENCES: usize = 50;
const DEEPEST: usize = 12;
/// Only this many unknown ids get a suggestion, because each takes a search of all the messages.
const MOST_SUGGESTIONS: usize = 20;
/// The newest version of the format. A file that names none is of version 1.
const VERSION: u32 = 1;
const VERSION_ID: &str = "language-version";
/// A larger number may have a separator, and then it matches no variant such as `[1000]`.
const LARGEST_EXACT_NUMBER: u16 = 999;

pub(crate) struct Report {
    /// The file without the messages that have mistakes.
    pub file: LanguageFile,
    pub mistakes: Vec<Mistake>,
    /// The ids of the English messages that the file does not have, in their order.
    pub missing: Vec<&'static str>,
}

type Entries<'a> = BTreeMap<&'a str, Entry<'a>>;

/// Checks the text of a player's file. It may use the terms of the shipped files that it corrects.
pub(crate) fn check(tag: &Tag, text: &str) -> Report {
    let mut mistakes = Vec::new();
    let is_too_long = text.len() > LONGEST_FILE;
    mistakes.extend(is_too_long.then_some(Mistake { line: 1, cause: Cause::FileTooLong }));
    // Fluent does not know the line ends of old Macs.
    let text =
        if is_too_long { String::new() } else { text.replace("\r\n", "\n").replace('\r', "\n") };
    let mut own = Entries::new();
    for entry in entries(&text) {
        match entry.map(|entry| (own.get(entry.id).map(|it| it.line), entry)) {
            Ok((None, entry)) => _ = own.insert(entry.id, entry),
            Ok((Some(first), Entry { id, line, .. })) => {
                mistakes.push(Mistake { line, cause: Cause::Repeated(id.to_owned(), first) });
            }
            Err(mistake) => mistakes.push(mistake),
        }
    }
    let file = |name, text: String| LanguageFile {
        tag: tag.clone(),
        name,
        source: Source::Player,
        text: Some(text.into()),
    };
    if let Some(newer) = newer_version(&own) {
        return Report { file: file(None, String::new()), mistakes: vec![newer], missing: vec![] };
    }

    let (catalogue, english) = (Catalogue::default(), read([shipped::english()]));
    let mut missing: Vec<&Entry> = english.values().filter(|it| !own.contains_key(it.id)).collect();
    missing.sort_by_key(|entry| entry.line);
    let missing =
        missing.into_iter().map(|entry| entry.id).filter(|&id| id != VERSION_ID).collect();

    let base = read(catalogue.layers(tag).into_iter().map(LanguageFile::text));
    let attributes = own.values().chain(base.values()).flat_map(|entry| &entry.attributes);
    let forms = attributes.map(|attribute| attribute.id.name).collect();
    let checker =
        Checker { own: &own, base: &base, english: &english, forms, plurals: plural_forms(tag) };
    let mut good = String::new();
    for entry in own.values() {
        match checker.check(entry, mistakes.len() < MOST_SUGGESTIONS) {
            Ok(()) => good.extend([entry.text, "\n"]),
            Err(cause) => mistakes.push(Mistake { line: entry.line, cause }),
        }
    }
    mistakes.sort_by_key(|mistake| mistake.line);

    let name = own.get("language-name").and_then(plain_text);
    let name = name.map(|name| name.chars().filter(|it| !it.is_control()).take(40).collect());
    Report { file: file(name, good), mistakes, missing }
}

fn read<'a>(texts: impl IntoIterator<Item = &'a str>) -> Entries<'a> {
    texts.into_iter().flat_map(entries).flatten().map(|entry| (entry.id, entry)).collect()
}

/// The mistake of a file whose version is above [`VERSION`].
fn newer_version(own: &Entries) -> Option<Mistake> {
    let entry = own.get(VERSION_ID)?;
    (version_in(entry)? > VERSION)
        .then_some(Mistake { line: entry.line, cause: Cause::NewerVersion(VERSION) })
}

fn version_in(entry: &Entry) -> Option<u32> {
    plain_text(entry)?.parse().ok().filter(|&version| version > 0)
}

fn plain_text<'a>(entry: &Entry<'a>) -> Option<&'a str> {
    match entry.value.as_ref()?.elements[..] {
        [PatternElement::TextElement { value }] if !entry.text.contains('\n') => Some(value),
        _ => None,
    }
}

struct Checker<'a> {
    own: &'a Entries<'a>,
    /// The entries of the shipped files that this one corrects.
    base: &'a Entries<'a>,
    english: &'a Entries<'a>,
    /// The names of all attributes.
    forms: BTreeSet<&'a str>,
    plurals: Vec<&'static str>,
}

/// What has been found in one entry, and in those that it refers to.
#[derive(Default)]
struct Uses<'a> {
    id: String,
    variables: BTreeSet<&'a str>,
    /// The variables that choose among variants.
    selectors: BTreeSet<&'a str>,
    references: usize,
    /// How many expressions are open around the one that is being checked.
    depth: usize,
}

impl Uses<'_> {
    /// A NUL in the window's title would end the game.
    fn printable(&self, text: &str) -> Result<(), Cause> {
        match text.chars().find(|&it| it.is_control() && !matches!(it, '\n' | '\t')) {
            Some(control) => Err(Cause::ControlCharacter(self.id.clone(), control.into())),
            None => Ok(()),
        }
    }

    fn nested(&mut self, check: impl FnOnce(&mut Self) -> Result<(), Cause>) -> Result<(), Cause> {
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err(Cause::TooComplex(self.id.clone()));
        }
        check(self).map(|()| self.depth -= 1)
    }
}

impl<'a> Checker<'a> {
    fn check(&self, entry: &'a Entry<'a>, suggests: bool) -> Result<(), Cause> {
        let id = || entry.id.chars().take(80).collect::<String>();
        let mut uses = Uses { id: id(), ..Uses::default() };
        self.pattern(entry.value.as_ref().ok_or_else(|| Cause::NoValue(id()))?, &mut uses)?;
        let (in_value, selectors) = (uses.variables.clone(), uses.selectors.clone());
        entry.attributes.iter().try_for_each(|it| self.pattern(&it.value, &mut uses))?;
        if entry.id.starts_with('-') {
            return Ok(());
        }
        let Some((message, english)) = find_message(entry.id).zip(self.english.get(entry.id))
        else {
            let ids = MESSAGES.iter().map(|message| message.0).filter(|_| suggests);
            return Err(Cause::UnknownMessage(id(), Suggestion::nearest(entry.id, ids)));
        };
        if entry.id == VERSION_ID && version_in(entry).is_none() {
            return Err(Cause::BadVersion);
        }
        // The site's loading page and `build.rs` read these without Fluent.
        if (entry.id.starts_with("page-") || entry.id == "language-name")
            && plain_text(entry).is_none()
        {
            return Err(Cause::NotPlain(id()));
        }
        if let Some(name) = uses.variables.iter().find(|it| !MESSAGES[message].1.contains(it)) {
            return Err(Cause::UnknownVariable(id(), (*name).to_owned()));
        }
        for &name in MESSAGES[message].1 {
            let is_in_english = |end: &str| english.text.contains(&format!("${name}{end}"));
            if [" ", ",", ")"].into_iter().any(is_in_english) && !in_value.contains(name) {
                return Err(Cause::UnusedVariable(id(), name.to_owned()));
            }
            let least_forms = if is_in_english(" ->") { 1 } else { 2 };
            if name.ends_with("count")
                && self.plurals.len() >= least_forms
                && !selectors.contains(name)
            {
                return Err(Cause::NoPlural(id(), name.to_owned()));
            }
        }
        Ok(())
    }

    fn pattern(&self, pattern: &'a Pattern<&'a str>, uses: &mut Uses<'a>) -> Result<(), Cause> {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { value } => uses.printable(value),
            PatternElement::Placeable { expression } => self.expression(expression, uses),
        })
    }

    fn expression(
        &self,
        expression: &'a Expression<&'a str>,
        uses: &mut Uses<'a>,
    ) -> Result<(), Cause> {
        use InlineExpression::{NumberLiteral, Placeable, StringLiteral};
        let (selector, variants) = match expression {
            // Fluent gives up on a text after 100 placeables, and panics if it is then inside either of
            // these. No translation needs them.
            Expression::Inline(Placeable { .. }) => {
                return Err(Cause::DoubleBraces(uses.id.clone()));
            }
            Expression::Select {
                selector: StringLiteral { .. } | NumberLiteral { .. }, ..
            } => {
                return Err(Cause::FixedSelector(uses.id.clone()));
            }
            Expression::Inline(inline) => return uses.nested(|uses| self.inline(inline, uses)),
            Expression::Select { selector, variants } => (selector, variants),
        };
        for variant in variants {
            if let VariantKey::NumberLiteral { value } = variant.key
                && !value.parse().is_ok_and(|number: u16| number <= LARGEST_EXACT_NUMBER)
            {
                return Err(Cause::BadExactNumber(uses.id.clone()));
            }
        }
        let has =
            |form: &str| variants.iter().any(|it| it.key == VariantKey::Identifier { name: form });
        if let InlineExpression::VariableReference { id } = selector {
            uses.selectors.insert(id.name);
            let absent = self.plurals.iter().find(|form| !has(form));
            if let Some(form) = absent.filter(|_| PLURAL_FORMS.into_iter().any(has)) {
                return Err(Cause::MissingPlural(uses.id.clone(), (*form).to_owned()));
            }
        }
        uses.nested(|uses| self.inline(selector, uses))?;
        variants
            .iter()
            .try_for_each(|variant| uses.nested(|uses| self.pattern(&variant.value, uses)))
    }

    fn inline(
        &self,
        inline: &'a InlineExpression<&'a str>,
        uses: &mut Uses<'a>,
    ) -> Result<(), Cause> {
        use InlineExpression::*;
        match inline {
            StringLiteral { value } => uses.printable(&unescape_unicode_to_string(value))?,
            // Fluent panics if it has to choose a plural form for a very large number.
            NumberLiteral { value } => {
                value.parse::<u32>().map_err(|_| Cause::BadNumber(uses.id.clone()))?;
            }
            VariableReference { id } => _ = uses.variables.insert(id.name),
            Placeable { expression } => self.expression(expression, uses)?,
            FunctionReference { id, arguments } => match (id.name, &arguments.positional[..]) {
                _ if !arguments.named.is_empty() => return Err(Cause::BadCall(uses.id.clone())),
                ("FORM", [VariableReference { id }, StringLiteral { value }]) => {
                    if !self.forms.contains(value) {
                        return Err(Cause::UnknownForm(
                            uses.id.clone(),
                            value.escape_debug().to_string(),
                        ));
                    }
                    uses.variables.insert(id.name);
                }
                ("CAPITAL", [text]) => uses.nested(|uses| self.inline(text, uses))?,
                _ => return Err(Cause::BadCall(uses.id.clone())),
            },
            MessageReference { id, attribute } => {
                self.reference(id.name, attribute.as_ref().map(|it| it.name), uses)?;
            }
            // The variables of a term are the parameters that it is given, and not the message's.
            TermReference { id, attribute, arguments } => {
                for arguments in arguments.iter() {
                    let mut values = arguments
                        .positional
                        .iter()
                        .chain(arguments.named.iter().map(|it| &it.value));
                    values.try_for_each(|value| uses.nested(|uses| self.inline(value, uses)))?;
                }
                let outer = (uses.variables.clone(), uses.selectors.clone());
                self.reference(
                    &format!("-{}", id.name),
                    attribute.as_ref().map(|it| it.name),
                    uses,
                )?;
                (uses.variables, uses.selectors) = outer;
            }
        }
        Ok(())
    }

    fn reference(
        &self,
        id: &str,
        attribute: Option<&str>,
        uses: &mut Uses<'a>,
    ) -> Result<(), Cause> {
        uses.references += 1;
        if uses.references > MOST_REFERENCES {
            return Err(Cause::TooComplex(uses.id.clone()));
        }
        let entry = self.own.get(id).or(self.base.get(id));
        let pattern = entry.and_then(|entry| match attribute {
            Some(name) => entry.attributes.iter().find(|it| it.id.name == name).map(|it| &it.value),
            None => entry.value.as_ref(),
        });
        let name = || attribute.map_or_else(|| id.to_owned(), |name| format!("{id}.{name}"));
        self.pattern(pattern.ok_or_else(|| Cause::BadReference(uses.id.clone(), name()))?, uses)
    }
}
