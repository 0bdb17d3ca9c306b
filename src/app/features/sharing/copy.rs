//! Copies the game on the table to the clipboard.

use bevy::prelude::*;

use crate::{
    app::{
        base::{capabilities::PlatformRequest, notices::Notices},
        ui::view::View,
    },
    language::{Words, say},
    notation::{Dialect, link::write_link, write_board, write_solution},
    rules::Game,
};

#[derive(Clone, Copy, Debug)]
pub enum CopyCommand {
    Link,
    Board,
    Moves,
}

impl Command for CopyCommand {
    type Out = ();

    fn apply(self, world: &mut World) {
        let view = View::new(world);
        let mut game = view.table.game().clone();
        if view.is_covered() {
            game.go_to(usize::MAX);
        }
        let site = view.settings().site.as_deref().or(view.platform.own_site.as_deref());
        let link = || write_link(&game, view.table.is_assisted(), site);
        let (text, done) = match self {
            Self::Link if site.is_some() => {
                (link().map_err(say::share_link_not_copied), say::share_link_copied())
            }
            Self::Link => (link().map_err(say::share_code_not_copied), say::share_code_copied()),
            Self::Board => (Ok(write_board(game.board())), say::share_board_copied()),
            Self::Moves => {
                (write_moves(&game).map_err(say::share_moves_not_copied), say::share_moves_copied())
            }
        };
        let words = match text {
            Ok(text) => {
                world.write_message(PlatformRequest::Copy(text));
                done
            }
            Err(failure) => failure,
        };
        world.resource_mut::<Notices>().say(words);
    }
}

fn write_moves(game: &Game) -> Result<String, Words> {
    let (first, moves) = (game.record().start.board(), game.all_moves());
    let write = |dialect| write_solution(&first, &moves, dialect);
    write(Dialect::Standard).or_else(|_| write(Dialect::Explicit)).map_err(Words::verbatim)
}
