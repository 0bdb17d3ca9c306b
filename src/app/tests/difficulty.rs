//! Choosing how hard the deals are, and seeing the grade.

use bevy::input::keyboard::Key;

use super::{classic, deal, table::Table};
use crate::{
    app::base::language::ActiveLanguage, language::Catalogue, rules::tests::games::rules_of,
    store::NewGames,
};

#[test]
fn the_difficulty_is_chosen_beside_new_game_and_the_table_shows_the_grade() {
    let first = deal(rules_of("tripeaks"), 1_000_001);
    let mut table = Table::new(first);
    ["Menu", "Difficulty", "Easy.", "New game"].into_iter().for_each(|name| table.press(name));
    table.think_until(|table| table.play().game().record().start != first);
    table.think_until(|table| table.says("Easy deal"));
    assert_eq!((table.screen(), table.player().settings().new_games), (None, NewGames::Easy));
}

#[test]
fn a_deal_that_was_chosen_by_number_shows_its_grade_unless_the_status_is_off() {
    // Deal 1941 needs all four cells.
    let mut table = Table::new(classic(1941));
    table.think_until(|table| table.says("Hard deal"));
    table.configure(|settings| settings.coach.status = false);
    table.frames(2);
    assert!(!table.says("Hard deal"));
}

#[test]
fn the_grade_is_left_out_where_it_would_take_a_second_line_over_the_cards() {
    let mut table = Table::new(deal(rules_of("la-belle-lucie"), 1));
    table.resize(375.0, 667.0, 1.0);
    table.think_until(|table| table.says("Medium deal") && table.says("Winnable"));
    let russian = Catalogue::default().load(&"ru".parse().unwrap()).unwrap();
    table.app.insert_resource(ActiveLanguage(russian));
    table.frames(2);
    assert!(table.says("Можно выиграть") && !table.says("расклад"), "{:?}", table.words());
}

#[test]
fn the_picker_has_the_difficulty_too() {
    let mut table = Table::new(classic(1));
    table.keys(&[Key::F6]);
    assert!(table.spoken().contains(&"Deals: Winnable".to_owned()));
}
