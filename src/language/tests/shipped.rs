//! The files in `assets/languages`.

use std::fs;

use crate::{
    language::{Catalogue, Words, check, entries::entries, read_tag, say, shipped},
    rules::{Card, GameId, Options, Rules},
};

#[test]
fn every_language_has_every_message_with_its_variables_and_plural_forms() {
    let catalogue = Catalogue::default();
    assert_eq!(catalogue.0.len(), fs::read_dir("assets/languages").unwrap().count());
    for (file, (name, ..)) in catalogue.0.iter().zip(shipped::FILES) {
        let report = check(&file.tag, file.text());
        let mistakes = Vec::from_iter(report.mistakes.iter().map(ToString::to_string));
        assert_eq!((mistakes, report.missing), (vec![], vec![]), "{name}.ftl");
        assert!(file.text().lines().any(|line| line == "language-version = 1"), "{name}.ftl");
        assert_eq!((file.tag.to_string(), &report.file.name), ((*name).to_owned(), &file.name));
    }
}

#[test]
fn a_variant_for_an_exact_number_is_chosen_for_that_number_alone() {
    let text =
        |tag, words| Catalogue::default().load(&read_tag(tag).unwrap()).unwrap().text(&words);
    let cells = [0, 1, 2].map(|count| text("pt-BR", say::option_cells(count)));
    assert_eq!(cells, ["0 células", "1 célula", "2 células"]);
    let days = |tag| [1, 21].map(|day| text(tag, say::date_day_month(day, say::month_may())));
    assert_eq!([days("fr"), days("it")], [["1er mai", "21 mai"], ["1º maggio", "21 maggio"]]);
    assert!(text("ru", say::rules_cells(1)).starts_with("Есть одна ячейка."));
    assert!(text("ru", say::rules_cells(21)).starts_with("Есть 21 ячейка."));
}

#[test]
fn the_build_script_finds_the_messages_that_fluent_finds() {
    let mut ids: Vec<_> =
        entries(shipped::english()).into_iter().map(|it| it.unwrap().id).collect();
    ids.sort_unstable();
    assert_eq!(ids, Vec::from_iter(shipped::MESSAGES.iter().map(|message| message.0)));
}

/// The command line prints the names from the games' files and from `Display`.
#[test]
fn english_names_games_cards_and_piles_as_the_command_line_does() {
    let changed = [Some(1), Some(2), Some(5)].into_iter().flat_map(|number| {
        let usual = Options::default();
        [
            Options { cells: number, take_back: Some(true), ..usual },
            Options { columns: number, ..usual },
            Options { draw: Some(3), passes: number, ..usual },
            Options { suits: number, ..usual },
            Options { take_back: Some(false), ..usual },
            usual,
        ]
    });
    for game in GameId::built_in() {
        assert!(Words::named(&format!("game-{}-summary", game.name())).is_some(), "{game}");
        assert_eq!(game.summary().in_english(), game.description().summary);
        for rules in changed.clone().filter_map(|options| Rules::of(game, options).ok()) {
            assert_eq!(Words::from(rules).in_english(), rules.to_string());
        }
        for pile in Rules::from(game).piles() {
            assert_eq!(Words::from(pile).in_english(), pile.to_string());
        }
    }
    Card::all().for_each(|card| assert_eq!(Words::from(card).in_english(), card.name()));
}

#[cfg(feature = "themes")]
#[test]
fn the_font_has_every_character_of_every_language() {
    use skrifa::MetadataProvider;

    let font = skrifa::FontRef::new(damascene_fonts_inter::INTER_VARIABLE).unwrap();
    for file in Catalogue::default().0 {
        let lines = file.text().lines().filter(|line| !line.starts_with('#'));
        let unescaped = lines.map(fluent_syntax::unicode::unescape_unicode_to_string);
        let text: String = unescaped.collect();
        let absent: String = text.chars().filter(|&it| font.charmap().map(it).is_none()).collect();
        assert_eq!(absent, "", "{}", file.tag);
    }
}

#[cfg(feature = "themes")]
#[test]
fn every_built_in_theme_has_its_title_and_the_letters_of_every_language() {
    use crate::{
        rules::{Rank, Suit},
        theme::{ColourSettings, Library, Painter, Theme, ThemeChoice},
    };

    let (library, catalogue) = (Library::built_in(), Catalogue::default());
    let of_language = |file: &crate::language::LanguageFile| {
        catalogue.load(&file.tag).unwrap().card_letters().unwrap()
    };
    let mut all: Vec<[char; 4]> = catalogue.0.iter().map(of_language).collect();
    all.extend([['A', 'B', 'D', 'K'], ['Т', 'В', 'Д', 'К']]);
    let courts = |theme: Theme| {
        let painter = Painter::new(theme, ColourSettings::default());
        let card = |rank| Card::new(Rank::new(rank).unwrap(), Suit::Clubs);
        [11, 12].map(|rank| painter.face(card(rank), glam::UVec2::new(40, 56), None))
    };
    for listing in library.list() {
        let title = Words::named(&format!("theme-{}", listing.name.trim_start_matches("extra/")));
        assert_eq!(title.unwrap().in_english(), listing.title);
        let theme = library.load(&ThemeChoice::of(&listing.name)).unwrap();
        assert!(theme.credits().contains(&say::themes_credits().in_english()));
        let usual = courts(theme.clone());
        for &letters in all.iter().filter(|it| it[1..3] != ['J', 'Q']) {
            assert!(
                courts(theme.clone().with_letters(Some(letters))) != usual,
                "{letters:?} in {}",
                listing.name
            );
        }
        assert_eq!(
            theme.clone().with_letters(Some(['Α', 'Β', 'Ν', 'Ρ'])),
            theme,
            "Greek is not drawn"
        );
    }
}
