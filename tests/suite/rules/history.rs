use std::time::Duration;

use freecell::rules::{
    Autoplay::{Off, Safe},
    Card, Game, Move, PileId, ReplayError, Rules, Setup, Step, Variant,
};

use crate::support::{card, deal, draw_three, names, play, played, position};

fn opening() -> Game {
    played(deal(Rules::default(), 1), Safe, "3a 32 7b")
}

#[test]
fn a_new_move_drops_what_was_undone() {
    let mut game = opening();
    assert!(game.undo() && game.can_redo());
    play(&mut game, Safe, "1b");
    assert!(!game.redo());
    assert_eq!(game.record().steps.len(), 3);
}

#[test]
fn a_restart_can_be_undone() {
    let mut game = opening();
    game.restart();
    assert_eq!((game.board(), game.move_count()), (&deal(Rules::default(), 1), 0));
    assert!(game.undo());
    assert_eq!(game, opening());
}

#[test]
fn a_record_that_is_no_game_is_refused() {
    let mut record = opening().record().clone();
    record.cursor = 4;
    assert_eq!(Game::replay(&record), Err(ReplayError::Cursor));
    record.steps[2].played.to = PileId::Cell(0);
    let error = Game::replay(&record).unwrap_err();
    assert_eq!(error.to_string(), "move 3 is illegal: That free cell is taken");
}

#[test]
fn a_step_keeps_tenths_of_a_second() {
    let draw = Move::single(PileId::Stock, PileId::Waste);
    assert_eq!(Step::new(draw, Safe, Duration::from_millis(1299)).time.as_millis(), 1200);
}

#[test]
fn the_waste_returns_to_the_stock_in_the_same_order() {
    for (rules, draws) in [(Variant::Klondike.into(), 24), (draw_three(), 8)] {
        let start = deal(rules, 1);
        let mut game = played(start, Off, &"s ".repeat(draws));
        assert!(names(game.board().pile(PileId::Waste)).ends_with("6S 9C 2H 6H"));
        play(&mut game, Off, "s");
        assert_eq!(game.board(), &start);
    }
}

#[test]
fn an_uncovered_card_turns_up_and_undo_hides_it_again() {
    let start = position(Variant::Klondike, ": <2C> 9H 8S 7D 6C / : TC / : *");
    let mut game = played(start, Off, "12");
    assert!(game.board().is_face_up(card("2C")));
    game.undo();
    assert!(!game.board().is_face_up(card("2C")));
}

#[test]
fn the_count_does_not_depend_on_a_hidden_card() {
    let count_with = |hidden: &str| {
        let mut setup = Setup::new(Variant::Klondike.into());
        setup.place_face_down(PileId::Column(0), card(hidden));
        let shown = ["AH", "2S", "3D"].map(card);
        (0..).zip(shown).for_each(|(column, shown)| setup.place(PileId::Column(column), shown));
        let rest = Card::all().filter(|&other| other != card(hidden) && !shown.contains(&other));
        rest.for_each(|other| setup.place(PileId::Stock, other));
        played(setup.into_board().unwrap(), Off, "s 23").move_count()
    };
    assert_eq!([count_with("AS"), count_with("9C")], [2, 2]);
}
