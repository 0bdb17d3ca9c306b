//! Files as people write and save them, and files with mistakes.

use super::{
    random::{self, Dice},
    rules_of,
};
use crate::{
    notation::decode,
    rules::{Board, DealNumber, GameId},
};

fn text_of(name: &str) -> &'static str {
    rules_of(name).game().text()
}

/// The error for a built-in game's file with one change.
#[track_caller]
fn error(name: &str, old: &str, new: &str) -> String {
    assert!(text_of(name).contains(old), "{old}");
    GameId::load("test", &text_of(name).replacen(old, new, 1)).unwrap_err().to_string()
}

#[test]
fn a_file_gives_the_same_game_however_it_is_saved_or_typed() {
    let clean = text_of("penguin");
    let utf16: Vec<u8> =
        [0xfeff].into_iter().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let (head, rules) = clean.split_at(clean.find("columns:").unwrap());
    let forms = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace("    ", "\t").replace('\n', "\n\n"),
        clean.replace("    ", "\u{a0}"),
        clean.replacen("\"Penguin\"", "“Penguin”", 1),
        format!("\u{feff}// My game\n/* a /* nested */ comment */{clean}// The end"),
        format!("{head}{}", rules.to_lowercase()),
        format!("{head}{}", rules.to_uppercase()),
        clean.replacen("Game(", "game(", 1),
        decode(&utf16),
    ];
    for form in forms {
        assert_eq!(GameId::load("Mine", &form), GameId::load("mine", clean), "{form}");
    }
}

#[test]
fn a_loaded_game_comes_back_from_its_name_and_text_and_an_edit_makes_another() {
    for built_in in GameId::built_in() {
        let game = GameId::load("Zoë's Game (2)", built_in.text()).unwrap();
        assert_eq!((game.description(), game.variant()), (built_in.description(), None));
        assert_eq!(GameId::load(game.name(), game.text()), Ok(game));
    }
    let [four, five] = ["cells: 4", "cells: 5"]
        .map(|it| GameId::load("mine", &text_of("freecell").replace("cells: 4", it)).unwrap());
    assert!(four != five && four.unique_name() != five.unique_name());
}

#[test]
fn a_misspelt_word_gets_its_line_and_a_suggestion() {
    // Every field of every file is tried, because each kind of bracket has to refuse unknown ones.
    for game in GameId::built_in() {
        for (at, _) in game
            .text()
            .match_indices(": ")
            .filter(|&(at, _)| !game.text()[..at].rsplit('\n').next().unwrap().contains('"'))
        {
            let text = format!("{}x{}", &game.text()[..at], &game.text()[at..]);
            assert!(
                GameId::load("test", &text).unwrap_err().cause.contains("did you mean"),
                "{text}"
            );
        }
    }
    assert_eq!(
        error("freecell", "cells:", "cels:"),
        "line 7: there is no field `cels`; did you mean `cells`?"
    );
    assert_eq!(
        error("freecell", "Supermove", "Supermoves"),
        "line 6: there is no choice `Supermoves`; did you mean `Supermove`?"
    );
}

#[test]
fn impossible_rules_are_refused_with_their_line() {
    for (name, old, new, at, cause) in [
        ("spider", "decks: 2", "decks: 1", "deal:", "too few cards for the deal"),
        ("spider", "decks: 2", "decks: 200", "decks:", "`decks` is 1 or 2, not 200"),
        ("spider", "count: 10", "count: 99", "count:", "`count` is 0 to 18, not 99"),
        ("freecell", "AllToColumns", "Rows(count: 6)", "deal:", "leaves 4 of the 52 cards over"),
        ("klondike", "[Draw,", "[Columns,", "deal:", "when the options give 4 columns"),
        ("pyramid", "[5, 7]", "[5, 5]", "rows:", "the places of row 2 cover each other"),
        ("pyramid", "Total(13)", "Total(5)", "foundations:", "some ranks could never leave"),
        ("pyramid", "FillPlaces", "FillPlaces, FillPlaces", "deal:", "FillPlaces twice"),
        ("canfield", "NextCardToFoundation, ", "", "deal:", "need NextCardToFoundation"),
        ("black-hole", "\"AS\"", "\"ZZ\"", "deal:", "takes a rank and a suit"),
        (
            "la-belle-lucie",
            "cards_in_column: 3",
            "cards_in_column: 1",
            "stock:",
            "room for 18 cards",
        ),
        ("yukon", "[0, 1, 2, 3, 4, 5, 6]", "[1]", "face_down:", "one number for each column"),
        ("freecell", "\"FreeCell\"", "\"a\\u{1b}[2J\"", "title:", "one line of plain text"),
        ("freecell", "version: 1", "version: 2, wings: 3", "version:", "the file is version 2"),
    ] {
        let line = 1 + text_of(name).lines().position(|line| line.contains(at)).unwrap();
        let error = error(name, old, new);
        assert!(error.starts_with(&format!("line {line}: ")) && error.contains(cause), "{error}");
    }
}

#[test]
fn each_limit_is_stated() {
    let refusal = |text: &str| GameId::load("test", text).unwrap_err().to_string();
    assert!(refusal(&" ".repeat(40_000)).contains("limit of 32,000 bytes"));
    assert!(refusal("// Nothing yet").contains("holds no game"));
    assert!(
        error("freecell", "AllToColumns", &"ReverseDeck,".repeat(300))
            .contains("limit of 3,000 bytes")
    );
    assert!(refusal(&"(".repeat(2000)).starts_with("line 1: "));
}

#[test]
fn no_damaged_file_panics_and_every_accepted_one_deals() {
    const PIECES: [&str; 14] =
        ["", "0", "1", "255", "-1", "(", ")", "[", "]", ",", "\"", "/*", "é", "r#\""];
    let (mut dice, games, mut accepted) = (Dice(7), GameId::built_in(), 0);
    for round in 0..1500 {
        let mut text = if round % 3 == 0 {
            random::description(&mut dice)
        } else {
            dice.pick(&games).text().to_owned()
        };
        let digits: Vec<usize> = text.match_indices(char::is_numeric).map(|it| it.0).collect();
        let at = if round % 2 == 0 { dice.pick(&digits) } else { dice.below(text.len()) };
        text.replace_range(at..=at, dice.pick(&PIECES));
        if let Ok(game) = GameId::load("damaged", &text) {
            let board = Board::deal(game.into(), DealNumber::FIRST);
            assert!(board.legal_moves().into_iter().all(|legal| board.check(legal).is_ok()));
            accepted += 1;
        }
    }
    assert!((100..1400).contains(&accepted), "{accepted}");
}

#[test]
fn every_example_in_the_docs_loads() {
    let page = include_str!("../../../../docs/game-files.md");
    let examples: Vec<&str> =
        page.split("```ron\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(examples.len() >= 4);
    for example in examples {
        GameId::load("example", example).unwrap_or_else(|error| panic!("{error}\n{example}"));
    }
}

#[test]
fn the_sample_of_version_1_is_read() {
    let game =
        GameId::load("sample", include_str!("../../../../tests/fixtures/games/version-1.ron"))
            .unwrap();
    assert_eq!(game.unique_name(), "sample-accb7c7c");
}
