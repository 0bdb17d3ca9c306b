//! What counts as played, won and lost.

use super::*;
use crate::{
    rules::{PileId, Variant},
    session::{Loss, Undone},
    store::Tally,
};

#[test]
fn a_game_is_played_from_its_first_move_even_if_that_is_undone() {
    let (storage, mut session) = begin(1);
    session.play(Move::single(PileId::Cell(0), PileId::Cell(1))).unwrap_err();
    assert_eq!((session.score(), session.played_rules()), ((0, 0, 0), vec![]));
    session.play_anything();
    session.undo();
    assert_eq!((session.score(), session.played_rules()), ((1, 0, 0), vec![Rules::default()]));
    drop(session);
    assert_eq!(resume(&storage).score(), (1, 0, 0));
}

#[test]
fn a_deal_passed_over_without_a_move_is_nothing() {
    let (_, mut session) = begin(1);
    session.deal(deal(2));
    assert_eq!(session.undo(), Some(Undone::NewGame));
    session.deal(deal(3));
    session.play_anything();
    assert_eq!((session.score(), session.results()), ((1, 0, 0), vec![]));
}

/// A streak of one, and then three moves into deal 617.
fn on_a_streak() -> (MemoryStorage, TestWindow) {
    let (storage, mut session) = begin(1);
    session.win();
    session.deal(deal(617));
    session.follow_solution(3);
    assert_eq!(session.score(), (2, 1, 1));
    (storage, session)
}

#[test]
fn the_win_rate_leaves_out_a_game_in_progress_and_is_rounded() {
    let (_, mut session) = on_a_streak();
    assert_eq!(session.tally(Rules::default()).win_rate(), Some(100));
    session.deal(deal(2));
    assert_eq!(session.undoable_loss(), Some(Loss { start: deal(617), streak: 1 }));
    assert_eq!(session.tally(Rules::default()).win_rate(), Some(50));
    let rate = |won, played| Tally { won, played, ..Tally::default() }.win_rate();
    let rates = [rate(0, 0), rate(0, 5), rate(2, 3), rate(1, 999), rate(998, 999)];
    assert_eq!(rates, [None, Some(0), Some(67), Some(1), Some(99)]);
}

#[test]
fn another_deal_is_a_loss_that_keeps_the_whole_record() {
    let (storage, mut session) = on_a_streak();
    session.undo();
    let left = session.game().record().clone();
    session.deal(deal(2));
    assert_eq!((session.score(), session.results()), ((2, 1, 0), vec![(617, false), (1, true)]));
    session.play_anything();
    drop(session);
    let session = resume(&storage);
    assert_eq!((session.score(), session.results()), ((3, 1, 0), vec![(617, false), (1, true)]));
    let past = &session.history(Rules::default(), 0, 1)[0];
    assert_eq!((&past.record, past.time, past.moves), (&left, seconds(2), 2));
    assert_eq!(session.tally(Rules::default()).best_streak, 1);
}

#[test]
fn undoing_several_new_games_removes_the_loss_even_after_quitting() {
    let (storage, mut session) = on_a_streak();
    let (game, clock) = (session.game().clone(), session.clock());
    (2..6).for_each(|next| session.deal(deal(next)));
    drop(session);
    let mut session = resume(&storage);
    assert!(session.can_undo());
    assert_eq!(session.undo(), Some(Undone::NewGame));
    assert_eq!((session.game(), session.clock()), (&game, clock));
    assert_eq!((session.score(), session.results()), ((2, 1, 1), vec![(1, true)]));
    session.win();
    assert_eq!(session.score(), (2, 2, 2));
}

#[test]
fn the_first_move_of_the_new_deal_makes_the_loss_final() {
    let (_, mut session) = on_a_streak();
    session.deal(deal(2));
    session.play_anything();
    assert_eq!((session.undo(), session.undo()), (Some(Undone::Step), None));
    assert_eq!((session.start(), session.score()), (deal(2), (3, 1, 0)));
}

#[test]
fn quitting_restarting_switching_and_dealing_the_same_game_are_no_loss() {
    let (storage, mut session) = on_a_streak();
    session.restart();
    session.follow_solution(1);
    session.deal(deal(617));
    assert_eq!(session.game().record().cursor, 0);
    session.switch_to(Variant::Bisley.into(), number(5));
    session.deal(Start::Deal(Variant::Klondike.into(), number(6)));
    session.play_anything();
    drop(session);
    let mut session = open(&storage, StartRequest::Start(deal(617)));
    session.win();
    assert_eq!((session.score(), session.results()), ((2, 2, 2), vec![(617, true), (1, true)]));
}

#[test]
fn another_deal_from_the_command_line_or_from_other_rules_is_a_loss_that_can_be_undone() {
    let (storage, session) = on_a_streak();
    drop(session);
    let mut session = open(&storage, StartRequest::Start(deal(2)));
    assert_eq!((session.score(), session.undo()), ((2, 1, 0), Some(Undone::NewGame)));
    session.switch_to(Variant::Bisley.into(), number(5));
    session.deal(deal(3));
    assert_eq!((session.score(), session.undo()), ((2, 1, 0), Some(Undone::NewGame)));
    assert_eq!((session.start(), session.score()), (deal(617), (2, 1, 1)));
}

#[test]
fn a_win_counts_once_however_it_is_repeated() {
    let (storage, mut session) = begin(1);
    session.win();
    let tally = session.tally(Rules::default());
    session.undo();
    assert_eq!(session.last_win(), None);
    session.redo();
    session.restart();
    drop(session);
    let mut session = resume(&storage);
    session.win();
    assert!(!session.last_win().unwrap().is_best_time);
    session.undo();
    session.deal(deal(2));
    assert_eq!((session.tally(Rules::default()), session.results()), (tally, vec![(1, true)]));
}

#[test]
fn a_win_is_stored_with_the_move_that_starts_the_finish() {
    let (storage, mut session) = begin(1);
    session.win();
    std::mem::forget(session);
    let session = resume(&storage);
    assert_eq!((session.score(), session.start()), ((1, 1, 1), deal(FRESH)));
}

#[test]
fn only_a_better_win_is_a_record() {
    let (_, mut session) = begin(1);
    let mut win_after = |delay| {
        session.deal(deal(1));
        session.follow_solution(1);
        session.tick(seconds(delay));
        session.win();
        let report = session.last_win().unwrap();
        (report.is_best_time, report.is_fewest_moves)
    };
    let records = [100, 100, 50, 70].map(&mut win_after);
    assert_eq!(records, [(true, true), (false, false), (true, false), (false, false)]);
    let tally = session.tally(Rules::default());
    assert_eq!(tally.best_time, Some(session.clock() - seconds(20)));
    assert_eq!((tally.fewest_moves, tally.best_streak), (Some(session.game().move_count()), 4));
}

#[test]
fn a_win_from_a_position_sets_no_record() {
    let (start, moves) = endgame();
    let mut session = open(&MemoryStorage::default(), StartRequest::Start(start));
    moves.into_iter().for_each(|next| session.play(next).unwrap());
    let wanted = Tally { played: 1, won: 1, streak: 1, best_streak: 1, ..Tally::default() };
    assert_eq!(session.tally(Rules::default()), wanted);
    assert!(!session.last_win().unwrap().is_best_time);
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_win_and_through_a_restart() {
    let (_, mut session) = begin(1);
    session.follow_solution(1);
    assert_eq!(session.clock(), seconds(0));
    session.tick(seconds(30));
    session.restart();
    session.tick(seconds(5));
    assert_eq!(session.clock(), seconds(35));
    session.win();
    session.tick(seconds(5));
    assert!(!session.clock_runs());
    assert_eq!(Some(session.clock()), session.tally(Rules::default()).best_time);
}

#[test]
fn each_rule_set_knows_its_own_won_deals() {
    let (storage, mut session) = on_a_streak();
    session.win();
    drop(session);
    let (session, classic, other) = (resume(&storage), Rules::default(), Variant::Bisley.into());
    let won = [-1, 1, 2, 617, 32_001].map(|deal| session.is_deal_won(classic, number(deal)));
    assert_eq!(won, [false, true, false, true, false]);
    assert_eq!([classic, other].map(|rules| session.classic_deals_won(rules)), [2, 0]);
    assert_eq!(session.next_unwon(classic), Some(number(2)));
    assert_eq!(session.next_unwon(other), Some(number(1)));
}

#[test]
fn any_part_of_the_history_can_be_read() {
    let (_, mut session) = begin(1);
    for next in 2..=71 {
        session.play_anything();
        session.deal(deal(next));
    }
    let all = session.history(Rules::default(), 0, usize::MAX);
    assert_eq!(session.results(), (1..=70).rev().map(|deal| (deal, false)).collect::<Vec<_>>());
    assert_eq!(session.history_len(Rules::default()), 70);
    for (skip, take) in [(0, 0), (0, 1), (1, 1), (5, 2), (3, 60), (69, 5), (usize::MAX, 1)] {
        let wanted: Vec<_> = all.iter().skip(skip).take(take).cloned().collect();
        assert_eq!(session.history(Rules::default(), skip, take), wanted);
    }
}

#[test]
fn a_reset_forgets_one_rule_set_and_lets_its_game_be_won() {
    let (storage, mut session) = on_a_streak();
    let klondike = Variant::Klondike.into();
    session.switch_to(klondike, number(5));
    session.play_anything();
    session.reset_statistics(Rules::default());
    drop(session);
    assert!(storage.contents().keys().all(|key| !key.contains("history")));
    let mut session = open(&storage, StartRequest::Rules(Rules::default()));
    assert_eq!((session.tally(Rules::default()), session.results()), (Tally::default(), vec![]));
    assert_eq!(session.classic_deals_won(Rules::default()), 0);
    assert_eq!(session.played_rules(), [klondike]);
    session.win();
    assert_eq!((session.score(), session.results()), ((1, 1, 1), vec![(617, true)]));
}
