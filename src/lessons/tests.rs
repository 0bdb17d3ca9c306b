use std::time::Duration;

use super::{Lesson, Stage, Topic, file::FILES};
use crate::{
    coach::{fair_moves, run_to_end},
    rules::{Autoplay, Game, Move, PileId, Start, Step},
};

fn play(game: &mut Game, next: Move, autoplay: Autoplay) {
    game.play(Step::new(next, autoplay, Duration::ZERO)).unwrap();
}

fn after_steps(lesson: &Lesson, count: usize) -> Game {
    let mut game = Game::new(Start::Board(lesson.first_board()));
    for step in 0..count {
        match lesson.stage(&game) {
            Stage::Step(index, next) if index == step => play(&mut game, next, Autoplay::Safe),
            other => panic!("{} is at {other:?} before step {step}", lesson.name),
        }
    }
    game
}

#[test]
fn every_file_reads_and_five_lessons_teach_rules() {
    let errors =
        FILES.map(|(name, text)| Lesson::read(name, text).err().map(|it| format!("{name}: {it}")));
    assert_eq!(Vec::from_iter(errors.into_iter().flatten()), [""; 0]);
    assert_eq!(Lesson::all().iter().filter(|it| it.topic() == Topic::Rules).count(), 5);
}

#[test]
fn the_steps_leave_a_short_game_that_fair_hints_win() {
    for lesson in Lesson::all() {
        let mut game = after_steps(lesson, lesson.step_count());
        assert_eq!(lesson.stage(&game), Stage::Alone(0), "{}", lesson.name);
        assert!(!game.board().is_won(), "{} leaves nothing to do", lesson.name);
        while !game.board().is_won() {
            let next = run_to_end(fair_moves(&game)).first().copied();
            play(&mut game, next.expect(lesson.name), Autoplay::Safe);
            assert!(game.record().cursor <= 50, "{} is too long", lesson.name);
        }
    }
}

#[test]
fn every_step_says_a_few_whole_sentences() {
    for lesson in Lesson::all() {
        for words in (0..=lesson.step_count()).map(|step| lesson.words(step).in_english()) {
            assert!(words.ends_with('.') && words.len() <= 190, "{}: {words}", lesson.name);
        }
        assert!(!lesson.title().in_english().is_empty(), "{}", lesson.name);
    }
}

#[test]
fn any_cell_will_do_and_another_move_leaves_the_lesson_until_it_is_undone() {
    let lesson = Lesson::named("freecell").unwrap();
    assert!(
        matches!(lesson.stage(&after_steps(lesson, 0)), Stage::Step(0, ace) if ace.to.is_home())
    );
    let mut game = after_steps(lesson, 2);
    play(&mut game, Move::new(PileId::Column(3), PileId::Cell(2), 1), Autoplay::Safe);
    assert!(matches!(lesson.stage(&game), Stage::Step(3, _)));
    play(&mut game, Move::new(PileId::Column(6), PileId::Cell(0), 1), Autoplay::Safe);
    assert_eq!(lesson.stage(&game), Stage::Astray(1));
    game.undo();
    assert!(matches!(lesson.stage(&game), Stage::Step(3, _)));
}
