use std::time::Duration;

use crate::{
    rules::{
        Autoplay::{Off, Safe, Wait},
        Game, PileId, Refusal, Rules, Start, Suit, Variant,
    },
    support::{draw_three, names, played, position, with_take_back},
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

#[test]
fn collecting_finishes_a_waiting_game_in_as_many_moves_as_it_would_have_finished_itself() {
    let in_the_stock = "Foundations: H-K C-K D-J S-T / Stock: JS QS / : QD KS / : KD";
    for (start, words) in [
        (position(Rules::default(), "Foundations: H-J C-K D-K S-T / : JS KH QH / : QS KS"), "2b"),
        // No card can go home before a draw.
        (position(Variant::Klondike, "Foundations: H-K C-K D-K S-T / Stock: JS QS / : KS"), "12"),
        (position(draw_three(), in_the_stock), "13"),
    ] {
        let mut game = played(start, Wait, words);
        assert!(game.board().can_finish(), "{start:?}");
        game.play(game.collecting_step(Duration::ZERO).unwrap()).unwrap();
        assert!(game.board().is_won() && !game.board().can_finish(), "{start:?}");
        assert_eq!(game.move_count(), played(start, Off, words).move_count(), "{start:?}");
    }
}

#[test]
fn collecting_finishes_with_a_card_that_was_taken_back() {
    let start = position(with_take_back(Rules::default()), "Foundations: H-Q C-K D-K S-K / : KH");
    let mut game = played(start, Safe, "u2");
    assert!(game.board().can_finish());
    game.play(game.collecting_step(Duration::ZERO).unwrap()).unwrap();
    assert!(game.board().is_won());
}
