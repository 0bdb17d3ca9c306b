//! The plural forms that each language has.

use fluent_bundle::FluentArgs;

use super::{formatter::Language, tag::Tag};

pub(super) const PLURAL_FORMS: [&str; 5] = ["zero", "one", "two", "few", "many"];

/// The plural forms that whole numbers have in a language, apart from `other`.
pub(super) fn plural_forms(tag: &Tag) -> Vec<&'static str> {
    let variants = PLURAL_FORMS.map(|form| format!(" [{form}] {form}\n")).concat();
    let probe = format!("probe = {{ $n ->\n{variants} *[other] other\n }}");
    let bundle = Language::new(tag.clone(), [probe.as_str()]).bundle;
    let pattern =
        bundle.get_message("probe").and_then(|it| it.value()).expect("it has just been added");
    let form_of = |number: u8| {
        let values = FluentArgs::from_iter([("n", number)]);
        bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    };
    let found: Vec<String> = (0..=200).map(form_of).collect();
    PLURAL_FORMS.into_iter().filter(|form| found.iter().any(|it| it == form)).collect()
}
