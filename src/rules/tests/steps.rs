use std::time::Duration;

use crate::{
    rules::{Autoplay::Safe, Game, PileId, Refusal, Rules, Start, Suit},
    support::{names, played, position},
};

#[test]
fn a_recount_replaces_the_last_step_or_changes_nothing() {
    let mut game = played(position(Rules::default(), ": 2C 9H 8S 7D / : *"), Safe, "13");
    assert_eq!(game.recount(2), Some(Ok(())));
    assert!(game.recount(4).unwrap().is_err());
    assert_eq!(names(game.board().pile(PileId::Column(2))), "8S 7D");
    assert_eq!((game.move_count(), Game::replay(game.record())), (1, Ok(game)));
}

#[test]
fn collecting_sends_home_all_that_can_go() {
    let mut game = Game::new(Start::Board(position(Rules::default(), ": 3H 2H AH / : *")));
    game.play(game.collecting_step(Duration::ZERO).unwrap()).unwrap();
    assert_eq!(names(game.board().pile(PileId::Foundation(Suit::Hearts))), "AH 2H 3H");
    assert_eq!(game.collecting_step(Duration::ZERO), Err(Refusal::NothingGoesHome));
}
