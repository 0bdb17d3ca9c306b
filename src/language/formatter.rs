//! Turns words into the text of one language.

use std::{
    borrow::Cow,
    fmt,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicUsize, Ordering},
    },
};

use fluent_bundle::{
    FluentArgs, FluentResource, FluentValue,
    concurrent::FluentBundle,
    types::{FluentNumber, FluentNumberOptions, FluentType},
};

use super::{
    shipped::{self, MESSAGES},
    tag::Tag,
    words::{Kind, Words},
};

/// The most bytes that one text and all its parts may take. Messages that repeat each other's
/// variables could otherwise take any time and memory.
const BUDGET: usize = 32_000;

pub(super) type Bundle = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Language> = LazyLock::new(|| {
    Language::new(Tag::from_bytes(b"en").unwrap_or_default(), [shipped::english()])
});

/// The messages of one language. Clones share them.
#[derive(Clone)]
pub(crate) struct Language {
    pub(super) bundle: Arc<Bundle>,
    /// Each letter outside ASCII that the messages have.
    #[cfg(feature = "app")]
    pub(crate) alphabet: Arc<str>,
}

impl Language {
    /// A message of a later text replaces the same message of an earlier one. A text that a player
    /// wrote must have been through [`super::check`].
    pub(super) fn new<'a>(tag: Tag, texts: impl IntoIterator<Item = &'a str> + Clone) -> Self {
        let mut bundle = Bundle::new_concurrent(vec![tag]);
        // The marks only matter beside right-to-left text, and the font would draw them as boxes.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => number.options.currency.clone(),
            _ => None,
        }));
        let added = bundle.add_function("FORM", form).and(bundle.add_function("CAPITAL", capital));
        added.expect("the bundle is empty");
        for text in texts.clone() {
            let resource = FluentResource::try_new(text.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        Self {
            bundle: Arc::new(bundle),
            #[cfg(feature = "app")]
            alphabet: alphabet(texts.into_iter()).into(),
        }
    }

    pub(crate) fn english() -> Self {
        ENGLISH.clone()
    }

    pub(crate) fn tag(&self) -> &Tag {
        &self.bundle.locales[0]
    }

    /// The letters of the ace, the jack, the queen and the king, if each is one letter.
    #[cfg(any(all(test, feature = "themes"), feature = "app"))]
    pub(crate) fn card_letters(&self) -> Option<[char; 4]> {
        use super::say::{index_ace, index_jack, index_king, index_queen};

        let all = [index_ace(), index_jack(), index_queen(), index_king()];
        let [ace, jack, queen, king] = all.map(|letter| self.text(&letter).parse().ok());
        Some([ace?, jack?, queen?, king?])
    }

    /// A message that this language lacks, or that fails, is in English.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn text(&self, words: &Words) -> String {
        let job = Job::new(self.clone(), Digits::Grouped);
        let text = job.text(words, None);
        if job.is_over_budget() { ENGLISH.text(words) } else { text }
    }
}

#[cfg(feature = "app")]
fn alphabet<'a>(texts: impl Iterator<Item = &'a str>) -> String {
    let lines = texts.flat_map(str::lines).filter(|line| !line.starts_with('#'));
    let letters = lines.flat_map(str::chars).filter(|it| !it.is_ascii() && it.is_alphabetic());
    std::collections::BTreeSet::from_iter(letters).into_iter().collect()
}

impl Words {
    /// The text for the command line, which is the same in every locale. Scripts read its numbers, so
    /// they have no separators.
    pub(crate) fn in_english(&self) -> String {
        Job::new(Language::english(), Digits::Plain).text(self, None)
    }
}

/// Languages are equal if they came from the same load.
impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.bundle, &other.bundle)
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.tag(), f)
    }
}

/// Whether a thousand is `1,000` or `1000`.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Digits {
    #[cfg(any(test, feature = "app"))]
    Grouped,
    Plain,
}

/// The work on one text.
#[derive(Clone, Debug)]
struct Job {
    language: Language,
    digits: Digits,
    /// How much of [`BUDGET`] the parts of the text have taken.
    spent: Arc<AtomicUsize>,
}

impl Job {
    fn new(language: Language, digits: Digits) -> Self {
        Self { language, digits, spent: Arc::default() }
    }

    fn is_over_budget(&self) -> bool {
        self.spent.load(Ordering::Relaxed) > BUDGET && self.language != *ENGLISH
    }

    /// `form` names the attribute to use in place of a message's value, if the message has it.
    fn text(&self, words: &Words, form: Option<&str>) -> String {
        let text = match &words.0 {
            _ if self.is_over_budget() => String::new(),
            Kind::Message(message, values) => {
                let (id, names) = MESSAGES[usize::from(*message)];
                let values = values.iter().flat_map(|all| all.iter()).map(|it| self.value(it));
                let values: FluentArgs = names.iter().copied().zip(values).collect();
                message_in(&self.language, id, form, &values)
                    .or_else(|| message_in(&ENGLISH, id, form, &values))
                    .unwrap_or_default()
            }
            Kind::Number(number) => self.number(*number),
            Kind::Verbatim(text) => text.to_string(),
            Kind::Joined(parts) => {
                let items: Vec<String> = parts[1..].iter().map(|it| self.text(it, form)).collect();
                items.join(&self.text(&parts[0], None))
            }
            Kind::Translated(usual, by_tag) => {
                let own = self.language.tag();
                let tagged = by_tag.iter().filter_map(|it| Some((it.0.parse::<Tag>().ok()?, it.1)));
                let fitting = tagged.filter(|(tag, _)| tag.language == own.language);
                let best = fitting.max_by_key(|(tag, _)| (tag == own, tag.region.is_none()));
                best.map_or(*usual, |it| it.1).to_owned()
            }
        };
        self.spent.fetch_add(text.len() + 1, Ordering::Relaxed);
        text
    }

    fn value(&self, words: &Words) -> FluentValue<'static> {
        match words.0 {
            // Fluent's formatter cannot know the language's separators, so the digits travel with the
            // number, in an option that nothing else reads. A variant such as `[0]` matches only a number
            // with no options, so digits that Fluent would write anyway stay behind.
            Kind::Number(number) => {
                let currency = Some(self.number(number)).filter(|it| *it != number.to_string());
                FluentNumber::new(number, FluentNumberOptions { currency, ..Default::default() })
                    .into()
            }
            _ => {
                FluentValue::Custom(Box::new(Argument { words: words.clone(), job: self.clone() }))
            }
        }
    }

    fn number(&self, number: f64) -> String {
        let setting = |id| {
            let read = |language| message_in(language, id, None, &FluentArgs::new());
            read(&self.language).or_else(|| read(&ENGLISH)).unwrap_or_default()
        };
        let digits = number.abs().to_string();
        let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
        let is_grouped = self.digits != Digits::Plain
            && whole.len() > 3
            && whole.len() >= setting("number-least-grouped-digits").parse().unwrap_or(4);
        let mut text = if number < 0.0 { "−" } else { "" }.to_owned();
        for (place, digit) in whole.char_indices() {
            if is_grouped && place > 0 && (whole.len() - place).is_multiple_of(3) {
                text += &setting("number-thousands-separator");
            }
            text.push(digit);
        }
        if fraction.is_empty() {
            text
        } else {
            text + &setting("number-decimal-separator") + fraction
        }
    }
}

fn message_in(
    language: &Language,
    id: &str,
    form: Option<&str>,
    values: &FluentArgs,
) -> Option<String> {
    let message = language.bundle.get_message(id)?;
    let attribute = form.and_then(|form| message.get_attribute(form));
    let pattern = attribute.map(|it| it.value()).or(message.value())?;
    let mut errors = Vec::new();
    let text = language.bundle.format_pattern(pattern, Some(values), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

/// The value of a variable that is not a number. It is worded when a message asks for it, in the form
/// that the message asks for.
#[derive(Clone, Debug)]
struct Argument {
    words: Words,
    job: Job,
}

impl Argument {
    fn of<'a>(value: &'a FluentValue) -> Option<&'a Self> {
        let FluentValue::Custom(custom) = value else { return None };
        (**custom).as_any().downcast_ref()
    }

    fn text(&self, form: Option<&str>) -> String {
        self.job.text(&self.words, form)
    }
}

impl PartialEq for Argument {
    fn eq(&self, other: &Self) -> bool {
        self.words == other.words
    }
}

impl FluentType for Argument {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &intl_memoizer::IntlLangMemoizer) -> Cow<'static, str> {
        self.text(None).into()
    }

    fn as_string_threadsafe(
        &self,
        _: &intl_memoizer::concurrent::IntlLangMemoizer,
    ) -> Cow<'static, str> {
        self.text(None).into()
    }
}

/// `FORM($card, "dative")` is the attribute `.dative` of the message that `$card` stands for.
fn form<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [value, FluentValue::String(form)] = values else { return FluentValue::Error };
    Argument::of(value).map_or_else(|| value.clone(), |argument| argument.text(Some(form)).into())
}

/// `CAPITAL($card)` is the same text with a capital first letter.
fn capital<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let text = match values {
        [FluentValue::String(text)] => text.to_string(),
        [value] => match Argument::of(value) {
            Some(argument) => argument.text(None),
            None => return value.clone(),
        },
        _ => return FluentValue::Error,
    };
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect::<String>().into()
}
