//! What comes back in the next window.

use super::*;
use crate::{
    rules::{Options, PileId, Variant},
    session::Undone,
    store::{Settings, Speed},
};

#[test]
fn a_session_can_be_a_bevy_resource() {
    let (_, session) = begin(1);
    let shared = std::sync::Arc::new(session);
    assert_eq!(std::thread::spawn(move || shared.start()).join().unwrap(), deal(1));
}

#[test]
fn a_kill_keeps_the_board_the_clock_and_every_step() {
    let (storage, mut session) = begin(617);
    session.follow_solution(20);
    session.undo();
    (0..25).for_each(|_| session.tick(Duration::from_millis(100)));
    let game = session.game().clone();
    std::mem::forget(session);
    let session = resume(&storage);
    assert_eq!((session.game(), session.clock()), (&game, seconds(21)));
    assert!(session.game().can_redo() && session.clock_runs());
}

#[test]
fn quitting_keeps_the_exact_clock_and_the_undo_of_a_restart() {
    let (storage, mut session) = begin(617);
    session.follow_solution(5);
    session.restart();
    session.tick(Duration::from_millis(250));
    drop(session);
    let mut session = resume(&storage);
    assert_eq!((session.game().record().cursor, session.clock().as_millis()), (0, 4250));
    assert_eq!((session.undo(), session.game().record().cursor), (Some(Undone::Restart), 5));
}

#[test]
fn each_rule_set_keeps_its_own_game() {
    let two_cells = Options { cells: Some(2), ..Options::default() };
    let two_cells = Rules::new(Variant::FreeCell, two_cells).unwrap();
    let (storage, mut session) = begin(617);
    session.follow_solution(1);
    session.tick(seconds(1));
    session.switch_to(two_cells, number(5));
    session.switch_to(Variant::Klondike.into(), number(6));
    drop(session);
    let mut session = resume(&storage);
    assert_eq!(session.start(), Start::Deal(Variant::Klondike.into(), number(6)));
    assert_eq!(session.rules_for(Variant::FreeCell), two_cells);
    assert_eq!(session.rules_for(Variant::Bisley), Variant::Bisley.into());
    assert!(session.in_progress(Rules::default()) && !session.in_progress(two_cells));
    session.switch_to(Rules::default(), number(7));
    assert_eq!((session.start(), session.clock()), (deal(617), seconds(1)));
}

#[test]
fn asking_for_the_won_deal_deals_it_anew() {
    let (storage, mut session) = begin(1);
    session.win();
    drop(session);
    let session = open(&storage, StartRequest::Start(deal(1)));
    assert_eq!((session.game(), session.can_undo()), (&Game::new(deal(1)), false));
}

#[test]
fn settings_are_kept_and_choose_the_autoplay() {
    let (storage, mut session) = begin(1);
    let settings = Settings { autoplay: Autoplay::Off, speed: Speed::Fast, ..Settings::default() };
    session.set_settings(settings.clone());
    drop(session);
    let mut session = resume(&storage);
    assert_eq!(session.settings(), &settings);
    // Two moves uncover the ace of clubs.
    for cell in 0..2 {
        session.play(Move::single(PileId::Column(5), PileId::Cell(cell))).unwrap();
    }
    assert_eq!(session.game().board().cards_home(), 0);
    session.collect().unwrap();
    assert_ne!(resume(&storage).game().board().cards_home(), 0);
}

#[test]
fn a_recount_is_saved() {
    let (storage, mut session) = begin(1);
    assert_eq!(session.recount(1), None);
    let could_be_two = |session: &TestWindow| {
        let mut game = session.game().clone();
        game.recount(2) == Some(Ok(())) && game != *session.game()
    };
    while !could_be_two(&session) {
        assert!(!session.game().board().is_won());
        session.follow_solution(1);
    }
    assert_eq!(session.recount(2), Some(Ok(())));
    assert_eq!(resume(&storage).game().last_moves()[0].count, 2);
}
