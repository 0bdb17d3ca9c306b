//! The versions of the format. The samples represent what players have on disk, and must always load.

use super::{alone, own_file};
use crate::{
    language::{Catalogue, Words, check, read_tag, say},
    rules::{Card, GameId, PileId, Rank, Suit},
};

const SAMPLE: &str = include_str!("../../../tests/fixtures/languages/version-1/cs.ftl");
const MESSAGES: &str = include_str!("../../../tests/fixtures/languages/version-1/messages.txt");

#[test]
fn the_sample_of_version_1_gives_the_same_texts_with_or_without_its_version() {
    let [queen, king] = [12, 13].map(|rank| Card::new(Rank::new(rank).unwrap(), Suit::Hearts));
    let unversioned = SAMPLE.replace("language-version = 1", "");
    assert_ne!(unversioned, SAMPLE);
    for text in [SAMPLE, &unversioned] {
        assert_eq!(own_file("cs", text).name.as_deref(), Some("Čeština"));
        let czech = alone("cs", text);
        for (words, expected) in [
            (say::move_count(0), "žádný tah"),
            (say::move_count(1), "1 tah"),
            (say::move_count(3), "3 tahy"),
            (say::move_count(1234), "1234 tahů"),
            (say::move_count(12_345), "12\u{a0}345 tahů"),
            (say::option_columns(8), "sloupce: 8"),
            (Words::from(2.5), "2,5"),
            (say::refusal_not_free(queen), "Srdcová dáma je zakrytá"),
            (say::refusal_not_free(king), "Srdcový král je zakrytý"),
            (
                say::reader_holding(Words::list([king, queen])),
                "Srdcového krále, srdcovou dámu držíte v ruce.",
            ),
            (say::reason_not_needed(queen), "srdcová dáma už není třeba"),
            (PileId::Stock.into(), "balíček"),
            (say::move_draw(), "karta z balíčku"),
            (say::move_turn_waste(), "nový balíček"),
            (say::redo(), "Zrušit „Zpět“ (vrátit)"),
            (say::hint(), "Poradit\ntah"),
            (
                Words::list([
                    say::index_ace(),
                    say::index_jack(),
                    say::index_queen(),
                    say::index_king(),
                ]),
                "E, S, D, K",
            ),
            (say::menu(), &say::menu().in_english()),
        ] {
            assert_eq!(czech.text(&words), expected);
        }
        #[cfg(feature = "themes")]
        assert_eq!(czech.card_letters(), Some(['E', 'S', 'D', 'K']));
    }
}

/// The check refuses an id or a variable that the English has lost, and names one that it now needs.
#[test]
fn a_file_with_the_messages_and_variables_of_version_1_has_no_mistake() {
    for has_optional in [true, false] {
        let placeable = |variable: &str| match variable.strip_suffix('?') {
            Some(optional) if has_optional => format!("{{ {optional} }}"),
            Some(_) => String::new(),
            None => match variable.strip_suffix("->") {
                Some(count) => format!("{{ {count} ->\n *[other] {{ {count} }}\n }}"),
                None => format!("{{ {variable} }}"),
            },
        };
        let message = |line: &str| {
            let (id, variables) = line.split_once(' ').unwrap_or((line, ""));
            format!("{id} = 1{}\n", String::from_iter(variables.split_whitespace().map(placeable)))
        };
        let lines = MESSAGES.lines().filter(|line| !line.starts_with('#'));
        let kept = own_file("nl", &String::from_iter(lines.clone().map(message)));
        assert_eq!(kept.text().matches(" = 1").count(), lines.count());
    }
}

#[test]
fn a_file_of_a_newer_version_is_not_used_and_has_only_that_mistake() {
    let tag = read_tag("de").unwrap();
    let report =
        check(&tag, "undo = Retour\nnew syntax\nlanguage-version = 2\nnew-message = Neu\n");
    assert_eq!(
        Vec::from_iter(report.mistakes.iter().map(ToString::to_string)),
        [
            "line 3: a newer release wrote this file; this one reads only version 1, and does not use it"
        ]
    );
    let undo = |catalogue: Catalogue| catalogue.load(&tag).unwrap().text(&say::undo());
    assert_eq!(undo(Catalogue::with([report.file])), undo(Catalogue::default()));
}

#[test]
fn the_sample_of_a_game_with_translations_has_its_words_in_each_language() {
    let text = include_str!("../../../tests/fixtures/games/version-1-translations.ron");
    let game = GameId::load("short-course", text).unwrap();
    let english = "Clear seven columns by playing cards one rank up or down.";
    for (tag, expected) in [
        ("de-AT", ["Kurzplatz", "Räume sieben Spalten ab."]),
        ("pt-BR", ["Campo curto", english]),
        ("pt-PT", ["Campo pequeno", english]),
        ("ru", ["Short Course", "Разберите семь столбцов."]),
        ("fr", ["Short Course", english]),
    ] {
        let language = alone(tag, "");
        assert_eq!([game.into(), game.summary()].map(|it| language.text(&it)), expected);
    }
}
