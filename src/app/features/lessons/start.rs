//! Puts a lesson on the main table, as a side game.

use bevy::prelude::*;

use crate::{
    app::{
        base::action::{Action, run_with},
        play::{happened::GameEvent, tables::MainTable},
        ui::stack::close_all_screens,
    },
    lessons::Lesson,
    rules::{Game, Start},
    session::Session,
    store::SideGameKind,
};

pub fn start_lesson(lesson: &'static Lesson) -> Action {
    Action::new(move |world: &mut World| {
        close_all_screens(world);
        run_with(world, put_on_table, lesson);
    })
}

fn put_on_table(In(lesson): In<&'static Lesson>, mut main: MainTable) {
    let (kind, game) = (
        SideGameKind::Lesson(lesson.name.to_owned()),
        Game::new(Start::Board(lesson.first_board())),
    );
    main.change(|session, player| session.begin_side_game(player, kind, game, false));
    main.report(GameEvent::Dealt);
}

/// The lesson that a game belongs to. A lesson that has changed since the game was saved is not it.
pub fn lesson_of(session: &Session) -> Option<&'static Lesson> {
    let SideGameKind::Lesson(name) = session.side_game_kind()? else { return None };
    Lesson::named(name)
        .filter(|lesson| lesson.first_board() == session.game().record().start.board())
}
