//! Help, which is remembered by deal.

use super::*;
use crate::{
    session::HelpCost,
    store::{Day, Profile, Rival, RivalKind, SideGameKind},
};

fn best_time(session: &TestWindow) -> Option<Duration> {
    session.tally(Rules::default()).best_time
}

/// Wins today's deal by the solver's moves, without the game knowing.
fn win_unseen(session: &mut TestWindow) {
    for step in &won_daily().record().steps {
        session.session.take_step(&mut session.player, *step).unwrap();
    }
    assert!(session.game().board().is_won());
}

#[test]
fn help_before_the_first_move_counts_also_after_a_restart() {
    let (storage, mut session) = begin(617);
    session.note_help_with(deal(617));
    assert!(session.begins_assisted());
    drop(session);
    let mut session = resume(&storage);
    session.win();
    assert_eq!((best_time(&session), session.score()), (None, (1, 1, 0)));
    session.deal(deal(1));
    session.win();
    assert!(best_time(&session).is_some(), "another deal is not affected");
}

#[test]
fn help_with_a_pasted_copy_counts_in_every_window() {
    for moves_at_the_copy in [0, 3] {
        let (storage, mut first) = begin(617);
        first.follow_solution(moves_at_the_copy);
        let copy = Game::new(Start::Board(*first.game().board()));
        first.follow_solution(2);
        let mut second = resume(&storage);
        second.begin_side_game(SideGameKind::Shared, copy, false);
        assert_eq!(second.cost_of_help(second.start()), Some(HelpCost::WaitingGame));
        second.note_help();
        std::mem::forget(second);
        first.win();
        assert_eq!((first.is_assisted(), best_time(&first)), (true, None));
    }
}

#[test]
fn yesterdays_help_counts_only_against_a_game_that_was_in_progress() {
    let yesterday = Day::today().before().unwrap();
    for (begun, is_assisted) in [(None, true), (Some(yesterday), true), (Some(Day::today()), false)]
    {
        let (_, mut session) = begin(617);
        session.follow_solution(2);
        session.saved.current.begun = begun;
        session.player.store.note_help(deal(617), yesterday);
        session.win();
        assert_eq!(best_time(&session).is_none(), is_assisted, "{begun:?}");
    }
}

#[test]
fn help_travels_with_a_profile() {
    let ((_, mut there), (_, mut here)) = (begin(1), begin(1));
    there.note_help_with(deal(617));
    here.import(Profile::read(there.export().unwrap().as_bytes()).unwrap(), |_| true, number(2))
        .unwrap();
    here.deal(deal(617));
    assert!(here.is_assisted());
}

#[test]
fn replaying_a_daily_that_was_won_with_help_does_not_start_a_streak() {
    let ((_, mut session), today) = (begin(1), Day::today());
    assert_eq!(session.cost_of_help(today.deal()), Some(HelpCost::DailyStreak));
    session.play_daily(today);
    session.note_help();
    assert_eq!(session.cost_of_help(today.deal()), None);
    win_unseen(&mut session);
    session.play_daily(today);
    win_unseen(&mut session);
    assert_eq!(
        (session.calendar().streak(today), session.calendar().all().all(|(_, win)| win.assisted)),
        (0, true)
    );
}

#[test]
fn todays_deal_counts_for_the_streak_in_a_race_or_as_the_players_own_game_and_is_listed_once() {
    let today = Day::today();
    let rival = Rival {
        who: RivalKind::Friend,
        record: Game::new(today.deal()).record().clone(),
        assisted: false,
    };
    for (side_kind, streak, listed, won) in [
        (Some(SideGameKind::Race(rival)), 1, 1, 0),
        (None, 1, 1, 1),
        (Some(SideGameKind::Shared), 0, 0, 0),
    ] {
        let mut session = open(&MemoryStorage::default(), StartRequest::Start(today.deal()));
        if let Some(side_kind) = side_kind {
            session.begin_side_game(side_kind, Game::new(today.deal()), false);
        }
        win_unseen(&mut session);
        let (games, length) = session.past_games(Rules::default(), 0, 9);
        assert_eq!(
            (session.calendar().streak(today), games.len(), length),
            (streak, listed, listed)
        );
        assert!(games.iter().all(|game| &game.record == session.game().record()));
        assert_eq!(session.score().1, won, "a side game stays out of the statistics");
    }
}
