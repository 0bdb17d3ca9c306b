//! Games beside the player's own.

use super::{begin, deal, number, open, resume, won_game};
use crate::{
    rules::{Game, Rules},
    session::StartRequest,
    store::{Day, SideGameKind},
};

#[test]
fn a_side_game_is_resumed_after_a_restart_and_costs_the_players_own_nothing() {
    let (storage, mut session) = begin(617);
    session.follow_solution(5);
    let (own, clock) = (session.game().clone(), session.clock());
    session.begin_side_game(SideGameKind::Shared, Game::new(deal(1)), false);
    session.follow_solution(3);
    drop(session);
    let mut session = resume(&storage);
    assert_eq!(
        (session.side_game_kind(), session.game().record().cursor),
        (Some(&SideGameKind::Shared), 3)
    );
    session.win();
    session.switch_to(Rules::default(), number(9));
    assert_eq!((session.game(), session.clock(), session.side_game_kind()), (&own, clock, None));
    assert_eq!((session.score(), session.results()), ((1, 0, 0), vec![]));
    assert_eq!(resume(&storage).game(), &own);
}

#[test]
fn a_daily_deal_keeps_its_progress_through_other_games_and_other_windows() {
    let ((storage, mut session), today) = (begin(617), Day::today());
    let mut other = open(&storage, StartRequest::Start(deal(1)));
    session.play_daily(today);
    session.play_anything();
    let daily = session.game().clone();
    other.play_daily(today.before().unwrap());
    other.play_anything();
    for _ in 0..30 {
        let mut nearly_won = won_game(1);
        nearly_won.undo();
        session.begin_side_game(SideGameKind::Branch, nearly_won.so_far(), true);
        session.win();
    }
    session.play_daily(today);
    assert_eq!((session.game(), daily.record().start), (&daily, today.deal()));
    assert_eq!(session.side_games().iter().filter(|game| !game.has_won()).count(), 2);
}

#[test]
fn help_with_a_copy_of_a_game_in_progress_is_help_with_that_game() {
    for (copied, is_assisted) in [(617, true), (1, false)] {
        let (storage, mut session) = begin(617);
        session.follow_solution(5);
        session.begin_side_game(SideGameKind::Shared, Game::new(deal(copied)), true);
        session.note_help();
        session.switch_to(Rules::default(), number(9));
        assert_eq!(resume(&storage).is_assisted(), is_assisted);
    }
}

#[test]
fn help_with_a_copy_of_a_waiting_daily_deal_is_help_with_that() {
    let ((_storage, mut session), today) = (begin(617), Day::today());
    session.play_daily(today);
    session.play_anything();
    session.begin_side_game(SideGameKind::Shared, Game::new(today.deal()), false);
    session.note_help();
    session.play_daily(today);
    assert!(session.is_assisted());
}
