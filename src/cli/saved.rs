//! `freecell saved`: the board of the game in progress.

use super::{Answer, failure::Failure, output, profile};
use crate::notation::write_board;

pub(super) fn run() -> Result<Answer, Failure> {
    let seat = profile::read(|store| {
        let rules = store.recent().last();
        store.unfinished(rules).into_iter().next().or_else(|| store.last_saved(rules))
    })?;
    let Some(seat) = seat else {
        output::tell("there is no saved game");
        return Ok(Answer::No);
    };
    output::print(&write_board(seat.current.game.board()))?;
    Ok(Answer::Yes)
}
