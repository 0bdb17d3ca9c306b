//! Lessons, followed with the mouse.

use bevy::input::keyboard::Key;

use super::{classic, deal, screens::ask, table::Table, winning::solution};
use crate::{
    app::{
        features::lessons::{guide::Guide, start::start_lesson},
        play::{command::PlayCommand, dealer::DealCommand, game::Suggestion},
    },
    coach::{computer_game, run_to_end},
    lessons::{Lesson, Stage},
    rules::{Rules, Start, tests::games::rules_of},
    session::StartRequest,
    store::{MemoryStorage, RivalSpeed},
};

fn new_player(storage: &MemoryStorage, request: StartRequest) -> Table {
    let mut table = Table::opening(storage.clone(), request);
    table.settle();
    table
}

#[test]
fn every_lesson_is_followed_by_dragging_what_it_shows_and_counts_in_no_statistics() {
    let mut table = Table::new(classic(1));
    for lesson in Lesson::all() {
        table.choose(&["Lessons", &lesson.title().in_english()]);
        for step in 0..lesson.step_count() {
            table.frames(1);
            assert!(table.says(&lesson.words(step).in_english()), "step {step} of {}", lesson.name);
            let (board, next) = (table.board(), table.front::<Suggestion>().shown_move().unwrap());
            if board.rules().turns_stock(next) {
                table.wait(0.5);
                table.click(table.on_pile(next.from));
            } else {
                table.drag(table.point_on(board.moving(next)[0]), table.on_pile(next.to));
            }
        }
        assert!(table.says(&lesson.words(lesson.step_count()).in_english()), "{}", lesson.name);
        let rest =
            run_to_end(computer_game(Start::Board(table.board()), RivalSpeed::Expert)).unwrap();
        rest.record().steps.iter().for_each(|step| ask(&mut table, PlayCommand::Move(step.played)));
        table.keys(&[Key::Escape]);
        assert!(
            table.says("Well done!")
                && table.player().settings().lessons_done.contains(lesson.name)
        );
        table.keys(&[Key::Escape]);
    }
    assert_eq!(table.player().played_rules(), [] as [Rules; 0]);
}

#[test]
fn a_lesson_leads_back_from_another_move_and_goes_on_after_a_restart() {
    let storage = MemoryStorage::default();
    let mut table = new_player(&storage, StartRequest::Resume);
    table.press("Teach me");
    table.write("1h 7a 8b");
    assert!(table.says("That is not the lesson's move"));
    let undo = table.controls().into_iter().filter(|it| it.0 == "Undo").map(|it| it.1.center());
    table.click(undo.max_by(|one, other| one.y.total_cmp(&other.y)).unwrap());
    drop(table);
    let table = new_player(&storage, StartRequest::Resume);
    assert!(matches!(table.get::<Guide>().0, Some((_, Stage::Step(1, _)))));
}

#[test]
fn a_lesson_is_offered_once_and_a_move_declines_it() {
    let storage = MemoryStorage::default();
    let mut table = new_player(&storage, StartRequest::Start(deal(rules_of("spider"), 1)));
    assert!(table.says("New to Spider?"));
    table.press("No, thanks");
    ask(&mut table, DealCommand::Start(deal(rules_of("spider"), 2)));
    assert!(!table.says("New to"));
    for game in 1..=5 {
        ask(&mut table, DealCommand::Start(classic(617)));
        let offers = ["New to FreeCell?", "Five short lessons"].map(|words| table.says(words));
        assert_eq!(offers, [game == 1, game == 4], "game {game}");
        table.write(&solution("freecell-617"));
    }
}

#[test]
fn a_hint_plays_the_lessons_move_and_never_leads_astray() {
    let mut table = Table::new(classic(1));
    table.press("Teach me");
    for step in 1..=3 {
        table.press("Hint");
        assert!(matches!(table.get::<Guide>().0, Some((_, Stage::Step(at, _))) if at == step));
    }
}

#[test]
fn a_tap_on_the_card_that_a_lesson_points_at_follows_its_arrow() {
    let mut table = Table::on_phone(classic(1));
    for lesson in Lesson::all().iter().filter(|it| it.first_board().rules() == Rules::default()) {
        ask(&mut table, start_lesson(lesson));
        for step in 0..lesson.step_count() {
            table.settle();
            table.wait(0.5);
            let (board, next) = (table.board(), table.front::<Suggestion>().shown_move().unwrap());
            table.tap(table.point_on(board.moving(next)[0]));
            let stage = table.get::<Guide>().0.unwrap().1;
            assert!(!matches!(stage, Stage::Astray(_)), "step {step} of {}", lesson.name);
        }
        assert_eq!(table.steps(), lesson.step_count(), "{}", lesson.name);
    }
}

#[test]
fn the_offer_to_go_back_to_the_lesson_ends_after_a_few_moves() {
    let mut table = Table::new(classic(1));
    table.press("Teach me");
    table.write("8a 8b 8c");
    assert!(table.says("That is not the lesson's move"));
    table.write("8d");
    assert!(table.steps() == 4 && !table.says("That is not the lesson's move"));
}
