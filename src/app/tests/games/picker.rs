//! Choosing among the games, and their options and scores.

use bevy::input::keyboard::Key;

use crate::{
    app::tests::{classic, table::Table},
    rules::{
        description::Scoring,
        tests::games::{recorded_win, rules_of},
    },
    session::StartRequest,
    store::{MemoryStorage, NewGames},
};

#[test]
fn the_best_known_games_take_one_press_and_any_other_is_found_by_typing() {
    let mut table = Table::new(classic(1));
    table.configure(|settings| settings.new_games = NewGames::Any);
    for title in ["Klondike", "Spider", "Pyramid", "TriPeaks", "FreeCell"] {
        table.keys(&[Key::F6]);
        table.press(&format!("Go to {title}"));
        assert!(table.title().starts_with(&format!("{title} #")) && table.screen().is_none());
    }
    table.keys(&[Key::F6]);
    assert!(table.says("Recent") && table.says("Spider family") && table.says("2 decks"));
    table.write("zzz");
    assert!(table.says("No game has that name."));
    table.keys(&[Key::Backspace, Key::Backspace, Key::Backspace]);
    table.write("n solit");
    assert!(table.says("n solit") && table.says("Russian Solitaire"));
    table.press("Clear the search");
    table.write("demon");
    assert!(table.says("Canfield") && !table.says("Gypsy"));
    table.press("Favourite");
    table.write("\n");
    assert!(table.title().starts_with("Canfield #"));
    table.keys(&[Key::F6]);
    assert!(table.says("Favourites") && table.player().settings().favourites.contains("canfield"));
}

#[test]
fn the_best_known_games_stay_in_sight_when_the_list_has_scrolled_to_the_chosen_game() {
    for (width, height) in [(700.0, 500.0), (390.0, 844.0)] {
        let mut table =
            Table::opening(MemoryStorage::default(), StartRequest::Rules(rules_of("golf")));
        table.configure(|settings| settings.new_games = NewGames::Any);
        table.resize(width, height, 1.0);
        for title in ["Spider", "FreeCell", "Klondike"] {
            table.keys(&[Key::F6]);
            table.press(&format!("Go to {title}"));
            assert!(table.title().starts_with(&format!("{title} #")), "{width}×{height}");
        }
    }
}

#[test]
fn vegas_limits_the_passes_and_its_balance_carries_over() {
    let storage = MemoryStorage::default();
    let mut table = Table::opening(storage.clone(), StartRequest::Rules(rules_of("klondike")));
    table.configure(|settings| settings.new_games = NewGames::Any);
    table.keys(&[Key::F6]);
    ["Vegas", "Three", "Carry the balance over", "Play"]
        .into_iter()
        .for_each(|name| table.press(name));
    let rules = table.board().rules();
    assert_eq!(rules.to_string(), "Klondike (draw 3, 3 passes)");
    let mut balance = 0;
    for _ in 0..2 {
        table.write("s");
        balance += 5 * table.board().cards_home() as i32 - 52;
        table.keys(&[Key::F2]);
    }
    table.write("s");
    assert_eq!(
        Table::opening(storage, StartRequest::Resume).player().vegas_balance(rules),
        balance
    );
    let shown = balance + 5 * table.board().cards_home() as i32 - 52;
    assert!(table.spoken().contains(&format!("Balance: −${}", -shown)));
}

#[test]
fn a_score_is_shown_only_when_it_is_chosen_and_a_win_is_kept_as_the_best() {
    let (storage, win) = (MemoryStorage::default(), recorded_win(rules_of("golf")));
    let mut table = Table::opening(storage.clone(), StartRequest::Start(win.record().start));
    assert!(!table.says("Score"));
    table.keys(&[Key::F6]);
    table.press("Show the score");
    table.keys(&[Key::Escape]);
    for step in &win.record().steps {
        let keys = [step.played.from, step.played.to]
            .into_iter()
            .filter_map(crate::notation::keys::key_of)
            .collect::<String>();
        table.write(if keys == "sh" { "s" } else { &keys });
    }
    let points =
        crate::language::Language::english().text(&win.score(Scoring::Streaks).points.into());
    assert!(table.spoken().contains(&format!("Score: {points}")));
    let mut reopened = Table::opening(storage, StartRequest::Resume);
    reopened.keys(&[Key::F4]);
    assert!(reopened.spoken().contains(&format!("Best score: {points}")));
}

#[test]
fn the_title_in_the_bar_opens_the_picker() {
    for (width, height) in [(1280.0, 800.0), (390.0, 844.0)] {
        let mut table = Table::new(classic(617));
        table.resize(width, height, 1.0);
        table.press("Choose a game: FreeCell #617");
        assert!(table.says("FreeCell family"), "{width}×{height}");
    }
}
