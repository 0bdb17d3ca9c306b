//! Each way to score a game.

use super::{board, deal, play, played, recorded_win, rules_of, with_options};
use crate::rules::{Options, description::Scoring};

#[test]
fn the_standard_score_counts_each_kind_of_move_and_stops_at_zero() {
    let text =
        "Foundations: H-A | Stock: | Waste: 3C 8D | : <5C> 2H | : 9S | : 3S | : * | : | : | :";
    let mut game = played(board(rules_of("klondike"), text), "");
    for (word, points) in [("w2", 5), ("1h", 20), ("u3", 5), ("3h", 15), ("s", 0)] {
        play(&mut game, word);
        assert_eq!(game.score(Scoring::Standard).points, points, "{word}");
    }
    game.undo();
    assert_eq!(game.score(Scoring::Standard).points, 15);
}

#[test]
fn in_draw_three_the_first_three_passes_are_free() {
    let rules = with_options("klondike", Options { draw: Some(3), ..Options::default() });
    let text = "Waste: 9C | : 3H 2H AH | : * | : | : | : | : | :";
    let mut game = played(board(rules, text), "1h 1h 1h s s s s");
    assert_eq!(game.score(Scoring::Standard).points, 30);
    play(&mut game, "s");
    assert_eq!(game.score(Scoring::Standard).points, 10);
}

#[test]
fn vegas_pays_five_for_each_card_and_needs_its_limit_on_passes() {
    assert_eq!(played(deal(rules_of("klondike"), 1), "").score(Scoring::Vegas).points, -52);
    assert_eq!(recorded_win(rules_of("klondike")).score(Scoring::Vegas).points, 208);
    let has_vegas = |draw, passes| {
        let rules =
            with_options("klondike", Options { draw: Some(draw), passes, ..Options::default() });
        rules.scorings().any(|it| it == Scoring::Vegas)
    };
    assert!(has_vegas(1, Some(1)) && has_vegas(3, Some(3)));
    assert!(!has_vegas(1, Some(3)) && !has_vegas(3, None));
}

#[test]
fn spider_loses_a_point_for_each_move_and_gains_a_hundred_for_each_run() {
    let won = recorded_win(rules_of("spider"));
    assert_eq!(won.score(Scoring::Spider).points, 500 - won.record().cursor as i32 + 800);
}

#[test]
fn a_streak_pays_more_for_each_card_until_a_draw() {
    let text = "Foundations: 5S | Stock: * 9D | : TC 8C 7C 6C | : KH | : | : | : | : | :";
    let mut game = played(board(rules_of("golf"), text), "1h 1h 1h");
    assert_eq!(game.score(Scoring::Streaks).points, 10 + 20 + 30);
    play(&mut game, "s 1h");
    assert_eq!((game.score(Scoring::Streaks).points, game.score(Scoring::Streaks).streak), (70, 1));
}

#[test]
fn a_cleared_pyramid_pays_for_its_cards_its_rows_and_its_unused_passes() {
    let won = recorded_win(rules_of("pyramid"));
    let unused = 3 - i32::from(won.board().pass());
    assert_eq!(won.score(Scoring::Clearing).points, 28 * 10 + 7 * 25 + 100 + 100 * unused);
}
