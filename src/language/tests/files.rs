//! A player's files: their mistakes, and how they lie over the shipped ones.

use proptest::prelude::*;

use super::{alone, own_file};
use crate::{
    language::{Catalogue, LONGEST_FILE, LanguageFile, Source, Words, check, read_tag, say},
    rules::{Card, Refusal, Rules},
};

fn mistakes(tag: &str, text: &str) -> Vec<String> {
    check(&read_tag(tag).unwrap(), text).mistakes.iter().map(ToString::to_string).collect()
}

#[test]
fn each_mistake_names_its_line_and_costs_only_its_own_message() {
    let plural = |variants| format!("move-count =\n {{ $count ->\n{variants}\n }}");
    for (entry, expected) in [
        ("redo = Ö { $", "line 3: expected one of"),
        ("redo =\n  one\n  two }", "line 5: unbalanced closing brace"),
        ("redo: Ö", "line 3: expected `id = text`"),
        ("\tredo = x", "line 3: expected `id = text`"),
        ("redo = { \"\\u00é\" }", "line 3: \\u needs four"),
        ("redo = W\u{fffd}r", "line 3: the text is not UTF-8"),
        ("redoo = x", "line 3: the game has no message called redoo; did you mean \"redo\"?"),
        ("undo = again", "line 3: undo is on line 2 already"),
        ("redo =\n .short = x", "line 3: redo has no text"),
        ("redo = { $card }", "line 3: redo has no variable $card"),
        ("next-game = Dál", "line 3: next-game leaves out $game"),
        ("move-count = { $count } tahů", "line 3: move-count needs plural forms for $count"),
        ("option-columns = { $count } sloupců", "line 3: option-columns needs plural forms"),
        (&plural(" [one] tah\n *[other] tahů"), "line 3: move-count lacks the plural form [few]"),
        ("redo = { -nothing }", "line 3: redo uses -nothing, which is missing"),
        ("redo = { redo }", "line 3: redo refers to itself"),
        ("redo = { NUMBER(1) }", "line 3: redo can call only FORM"),
        ("next-game = { FORM($game, \"ac\") }", "line 3: next-game asks for the form \"ac\""),
        ("redo = { -term(n: 99999999999999999999.5) }", "line 3: redo has a number"),
        ("redo = { { undo } }", "line 3: redo has two pairs of braces"),
        ("redo = { 1 ->\n *[other] a\n }", "line 3: redo chooses a variant by a fixed value"),
        ("redo = { \"a\" ->\n *[a] a\n }", "line 3: redo chooses a variant by a fixed value"),
        ("redo = a\0b", "line 3: redo has the control character U+0000"),
        ("redo = { \"\\u001b\" }", "line 3: redo has the control character U+001B"),
        ("redo = { \"\\u00x\" }", "line 3: invalid unicode escape"),
        (&plural(" [1000] a\n *[other] b"), "line 3: move-count has a variant for a number"),
        (&plural(" [-1] a\n *[other] b"), "line 3: move-count has a variant for a number"),
        ("redo\u{a0}= Znovu", "line 3: a no-break space stands"),
        ("next-game = {\u{a0}$game }", "line 3: a no-break space stands"),
        ("next-game = { $game\u{202f}}", "line 3: a no-break space stands"),
        ("\u{a0} dál", "line 3: a no-break space stands"),
        (&plural(" \u{a0}*[other] b"), "line 5: a no-break space stands"),
        ("language-version = one", "line 3: language-version must be a whole number"),
        ("language-version = 0", "line 3: language-version must be a whole number"),
        ("page-retry = { undo }", "line 3: page-retry must be one line of plain text"),
        (&format!("redo = {}", "{".repeat(5000)), "line 3: the message is over the limit"),
    ] {
        let report = check(
            &read_tag("cs").unwrap(),
            &format!("# Czech\nundo = Zpět\n{entry}\nhint = Rada\n"),
        );
        let found = Vec::from_iter(report.mistakes.iter().map(ToString::to_string));
        assert!(found.len() == 1 && found[0].starts_with(expected), "{found:?} is not {expected}");
        let czech = Catalogue::with([report.file.clone()]).load(&report.file.tag).unwrap();
        let texts = [say::undo(), say::redo(), say::hint()].map(|it| czech.text(&it));
        assert_eq!(texts, ["Zpět", "Redo", "Rada"], "{entry}");
    }
}

#[test]
fn terms_optional_variables_and_other_line_ends_are_accepted() {
    let text = "-stock =\n { $case ->\n [gen] balíčku\n *[nom] balíček\n }\nmove-draw = karta z { -stock(case: \"gen\") }\n\
        reason-not-needed = { $moved } už není třeba\nmove-count =\n { $count ->\n *[other] Tahy: { $count }\n }\n";
    for end in ["\r\n", "\r"] {
        let czech = alone("cs", &text.replace('\n', end));
        assert_eq!(czech.text(&say::move_draw()), "karta z balíčku");
        assert_eq!(czech.text(&say::move_count(2)), "Tahy: 2");
    }
}

#[test]
fn a_backslash_outside_quotes_is_plain_text() {
    assert_eq!(alone("cs", r"undo = C:\Users\udo").text(&say::undo()), r"C:\Users\udo");
}

#[test]
fn a_text_with_more_placeables_than_fluent_allows_gives_way_to_english() {
    let term = format!("-many = {}\n    .form = {0}\n", "{\"a\"}".repeat(60));
    for message in [
        "{ -many }{ -many }",
        "{ { -many } }{ { -many } }",
        "{ -many }{ 1 ->\n *[other] { -many }\n }",
        "{ -many }{ -many.form ->\n *[other] a\n }",
        "{ -many }{ CAPITAL({ -many }) }",
    ] {
        let file = check(&read_tag("cs").unwrap(), &format!("{term}undo = {message}")).file;
        let czech = Catalogue::with([file.clone()]).load(&file.tag).unwrap();
        assert_eq!(czech.text(&say::undo()), "Undo", "{message}");
    }
}

#[test]
fn a_file_over_the_limit_is_not_read() {
    let text = format!("undo = x\n{}", "#\n".repeat(LONGEST_FILE / 2));
    assert_eq!(mistakes("cs", &text), ["line 1: the file is over the limit of 1 MB"]);
}

#[test]
fn messages_that_multiply_each_other_give_way_to_english() {
    let repeated = |id: &str, variables: &str| format!("{id} = {}\n", variables.repeat(30));
    let text = [
        format!("rank-ace = {}\n", "a".repeat(5000)),
        repeated("card", "{$rank}{$suit}"),
        repeated("move-home", "{$card}"),
        repeated("coach-hint", "{$move}{$reason}"),
    ];
    let hint = say::coach_hint(say::move_home(Card::all().next().unwrap()), say::reason_wins());
    assert_eq!(alone("cs", &text.concat()).text(&hint), "The ace of clubs home: wins the game");
}

#[test]
fn a_players_file_corrects_the_shipped_one_and_a_region_corrects_its_language() {
    let shipped =
        LanguageFile { source: Source::Shipped, ..own_file("nl", "undo = 1\nredo = 1\nhint = 1") };
    let own = [
        own_file("nl-BE", "hint = 3"),
        own_file("nl", "redo = 2\nhint = 2"),
        own_file("en", "menu = More"),
    ];
    let catalogue = Catalogue::with(own.into_iter().chain([shipped]));
    let texts = |locale| {
        let language = catalogue.load(catalogue.nearest(locale).unwrap()).unwrap();
        language.text(&Words::list([say::undo(), say::redo(), say::hint(), say::menu()]))
    };
    assert_eq!(texts("nl_BE.UTF-8"), "1, 2, 3, Menu");
    assert_eq!(texts("nl-NL"), "1, 2, 2, Menu");
    assert_eq!(texts("EN-gb"), "Undo, Redo, Hint, More");
    assert_eq!(["ja", "C", "POSIX", "", "dutch"].map(|it| catalogue.nearest(it)), [None; 5]);
}

#[test]
fn a_language_that_is_not_built_in_waits_for_its_download() {
    let absent = LanguageFile { source: Source::Shipped, text: None, ..own_file("nl", "") };
    let (tag, mut catalogue) = (absent.tag.clone(), Catalogue::with([absent]));
    assert_eq!(catalogue.load(&tag), Err(tag.clone()));
    catalogue.receive(&tag, "undo = Terug".to_owned());
    assert_eq!(catalogue.load(&tag).unwrap().text(&say::undo()), "Terug");
}

const PIECES: [&str; 40] = [
    "\n",
    "\n ",
    "\ncard = ",
    "\nrank-2 = ",
    "\n-term = ",
    "\n .a = ",
    "\nrefusal-does-not-fit = ",
    "\nnumber-thousands-separator = ",
    "{",
    "}",
    "{ ",
    " }",
    "$rank",
    "{$rank}{$suit}",
    "{$card}{$other}{$wanted}",
    "FORM(",
    "CAPITAL(",
    ")",
    ", ",
    "\"a\"",
    "\"",
    "\\",
    "\\u",
    " ->\n",
    "\n *[other] ",
    "\n [one] ",
    "-term",
    "(n: 1)",
    "card",
    ".a",
    "1",
    "-",
    "é",
    "д",
    "🂡",
    "#",
    "=",
    "\r",
    "\t",
    "x",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_file_panics(pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..4000)) {
        let report = check(&read_tag("cs").unwrap(), &pieces.concat());
        let language = Catalogue::with([report.file.clone()]).load(&report.file.tag).unwrap();
        let card = Card::all().nth(5).unwrap();
        prop_assert!(language.text(&Refusal::DoesNotBuild(card, card, Rules::default()).into()).len() < 40_000);
    }
}
