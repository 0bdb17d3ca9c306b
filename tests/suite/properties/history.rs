//! Games under any sequence of actions.

use freecell::rules::{Autoplay, Board, Card, Game};
use proptest::{collection::vec, prelude::*, sample::Index};

use super::{
    config,
    walk::{opening, pick},
};
use crate::support::step;

#[derive(Clone, Copy, Debug)]
enum Action {
    Play(Index, Autoplay),
    Undo,
    Redo,
    Restart,
}

fn actions() -> impl Strategy<Value = Vec<Action>> {
    let mode =
        proptest::sample::select(&[Autoplay::Off, Autoplay::Safe, Autoplay::Full, Autoplay::Wait]);
    let action = prop_oneof![
        24 => (any::<Index>(), mode).prop_map(|(index, mode)| Action::Play(index, mode)),
        4 => Just(Action::Undo),
        3 => Just(Action::Redo),
        1 => Just(Action::Restart),
    ];
    vec(action, 20..50)
}

/// Returns whether a step was played.
fn act(game: &mut Game, action: Action) -> bool {
    let next = match action {
        Action::Play(index, mode) => pick(game.board(), index).map(|legal| step(legal, mode)),
        Action::Undo => {
            game.undo();
            None
        }
        Action::Redo => {
            game.redo();
            None
        }
        Action::Restart => {
            game.restart();
            None
        }
    };
    next.is_some_and(|next| game.play(next).is_ok())
}

fn sorted_cards(board: &Board) -> Vec<Card> {
    let mut cards: Vec<Card> =
        board.rules().piles().flat_map(|pile| board.pile(pile)).copied().collect();
    cards.sort();
    cards
}

proptest! {
    #![proptest_config(config(6))]

    #[test]
    fn the_deck_stays_whole(opening in opening(), actions in actions()) {
        let deck: Vec<Card> = Card::all().collect();
        for mut game in opening.starts().map(Game::new) {
            for &action in &actions {
                act(&mut game, action);
                prop_assert_eq!(&sorted_cards(game.board()), &deck);
            }
        }
    }

    #[test]
    fn undo_and_redo_are_exact(opening in opening(), actions in actions()) {
        for mut game in opening.starts().map(Game::new) {
            for &action in &actions {
                let before = (*game.board(), game.move_count());
                if !act(&mut game, action) {
                    continue;
                }
                let after = game.clone();
                prop_assert!(game.undo());
                prop_assert_eq!((*game.board(), game.move_count()), before);
                prop_assert!(game.redo());
                prop_assert_eq!(&game, &after);
            }
        }
    }

    #[test]
    fn a_record_replays_to_its_game(opening in opening(), actions in actions()) {
        for mut game in opening.starts().map(Game::new) {
            for &action in &actions {
                act(&mut game, action);
            }
            let mut replayed = Game::replay(game.record()).unwrap();
            prop_assert_eq!(replayed.board(), game.board());
            // The record does not say that a restart can be undone, so redo first, which clears
            // that.
            prop_assert_eq!(replayed.redo(), game.redo());
            prop_assert_eq!(&replayed, &game);
        }
    }
}
