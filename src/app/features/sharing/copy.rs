//! Copies the game on the table to the clipboard.

use bevy::prelude::*;

use crate::{
    app::{
        base::{capabilities::PlatformRequest, notices::Notices},
        ui::view::View,
    },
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
        let (what, text) = match self {
            Self::Link => (
                if site.is_some() { "The link is" } else { "The game's code is" },
                write_link(&game, view.table.is_assisted(), site)
                    .map_err(|error| error.to_string()),
            ),
            Self::Board => ("The board is", Ok(write_board(game.board()))),
            Self::Moves => ("The moves are", write_moves(&game)),
        };
        let words = match text {
            Ok(text) => {
                world.write_message(PlatformRequest::Copy(text));
                format!("{what} copied")
            }
            Err(error) => format!("{what} not copied: {error}"),
        };
        world.resource_mut::<Notices>().say(words);
    }
}

fn write_moves(game: &Game) -> Result<String, String> {
    let (first, moves) = (game.record().start.board(), game.all_moves());
    let write = |dialect| write_solution(&first, &moves, dialect);
    write(Dialect::Standard)
        .or_else(|_| write(Dialect::Explicit))
        .map_err(|error| error.to_string())
}
