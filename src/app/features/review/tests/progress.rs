//! What a review does to the player's streaks, records and profile.

use bevy::{input::keyboard::Key, prelude::*};

use crate::{
    app::{
        features::{
            coach::reply::CoachCommand,
            profile::import::ConfirmImportScreen,
            review::{reviewer::Reviewer, screen::ReviewScreen},
        },
        tests::{
            classic,
            finishing::with_autoplay_off,
            screens::{ask, give_file},
            table::{Table, shown},
        },
    },
    coach::Estimate,
    notation::link::write_link,
    session::tests::{won_daily, won_game},
    store::Speed,
};

#[test]
fn a_friends_daily_warns_before_it_is_watched_and_its_race_counts_as_the_daily() {
    let (mut table, game) = (Table::new(classic(1)), won_daily());
    table.paste(&write_link(&game, true, None).unwrap());
    assert!(table.says("Watching counts as help, so today's daily deal could then not count"));
    assert!(table.controls().iter().all(|(name, _)| name != "Redo"), "that would show their moves");
    table.press("Race it");
    table.win_as(&game);
    assert!(table.says("Your friend had help.") && table.says("Your daily streak is 1"));
}

#[test]
fn a_daily_win_shows_its_streak_and_is_in_the_statistics_and_the_history() {
    let (mut table, game) = (Table::new(classic(1)), won_daily());
    table.choose(&["Daily set", "Play today"]);
    table.win_as(&game);
    assert!(table.spoken().contains(&"Daily streak: 1".to_owned()));
    table.keys(&[Key::F4]);
    assert!(
        ["Days won: 1", "Daily streak: 1", "Played: 0"]
            .iter()
            .all(|it| table.spoken().contains(&(*it).to_owned()))
    );
    table.press("History");
    table.press("Review #");
    assert_eq!(
        (table.screen(), table.play().game().record().start),
        (shown(ReviewScreen), game.record().start)
    );
}

#[test]
fn the_calendar_says_why_a_win_is_not_in_the_streak() {
    let (mut table, game) = (Table::new(classic(1)), won_daily());
    table.paste(&write_link(&game, false, None).unwrap());
    table.press("Watch it");
    assert_eq!(table.screen(), shown(ReviewScreen));
    table.choose(&["Daily set", "Play today"]);
    table.win_as(&game);
    assert!(table.says("It does not count for the daily streak: you had help"));
    table.press("Calendar");
    assert!(table.says("is not in a streak: you had help with its deal"));
}

#[test]
fn a_dropped_profile_asks_before_it_replaces_the_settings() {
    let bytes = include_bytes!("../../../../../tests/fixtures/profile/version-1.ron");

    for (answer, title, speed) in [
        ("Close", "FreeCell #1", Speed::Normal),
        ("Keep my settings", "FreeCell #3", Speed::Normal),
        ("Replace them", "FreeCell #3", Speed::Fast),
    ] {
        let mut table = Table::new(classic(1));
        // The question also has to outlast the end of a review.
        table.paste(&write_link(&won_game(617), false, None).unwrap());
        give_file(&mut table, "profile.ron", bytes);
        assert_eq!((table.screen(), table.title()), (shown(ConfirmImportScreen), "FreeCell #1"));
        table.press(answer);
        assert_eq!(
            (table.screen(), table.title(), table.player().settings().speed),
            (None, title, speed)
        );
    }
}

#[test]
fn hints_win_a_waiting_game_card_by_card_and_it_can_be_reviewed() {
    let mut table = with_autoplay_off(Table::new(classic(617)));
    table.ask_for_hint();
    while !table.board().is_won() {
        let steps = table.steps();
        ask(&mut table, CoachCommand::Hint);
        assert!(table.steps() == steps || table.play().game().last_moves().len() == 1);
        assert!(steps < 400, "the hints go in circles");
    }
    table.keys(&[Key::Escape]);
    table.press("Review");
    table.settle();
    let review = &table.front::<Reviewer>().review;
    assert!(review.estimates.iter().all(|estimate| matches!(estimate, Estimate::Moves(_))));
}
