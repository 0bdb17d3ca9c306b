//! The file that `language new` writes.

use super::alone;
use crate::language::{Words, check, read_tag, say, template};

/// These have from one plural form to all six, and the last three start from a shipped file.
#[test]
fn a_new_file_is_valid_and_complete_whichever_plural_forms_its_language_has() {
    for tag in ["ja", "nl", "lv", "cs", "uk", "sl", "ar", "en-GB", "pt-PT", "ru"] {
        let tag = read_tag(tag).unwrap();
        let report = check(&tag, &template(&tag));
        assert_eq!((report.mistakes, report.missing), (vec![], vec![]), "{tag}");
    }
}

#[test]
fn each_plural_form_of_a_new_file_has_the_english() {
    let text = template(&read_tag("cs").unwrap());
    for expected in [
        "\nlanguage-version = 1\n",
        "\nlanguage-name = cs\n",
        "
option-columns =
    { $count ->
        [one] { $count } columns
        [few] { $count } columns
       *[other] { $count } columns
    }
",
    ] {
        assert!(text.contains(expected), "{expected}");
    }
    let czech = alone("cs", &text);
    for count in [1, 3, 5] {
        let words = Words::list([
            say::move_count(count),
            say::ending_tally(count, 4),
            say::rules_few_suits(count, 104),
        ]);
        assert_eq!(czech.text(&words), words.in_english());
    }
}
