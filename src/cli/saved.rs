//! `freecell saved`: the game in progress.

use clap::Args;

use super::{answer::Answer, failure::Failure, output, stored};
use crate::{
    notation::{link::write_link, write_board},
    store::Attempt,
};

#[derive(Debug, Args)]
pub(super) struct Saved {
    /// Print a link to the game and its moves, and not the board
    #[arg(long)]
    link: bool,
}

pub(super) fn run(saved: &Saved) -> Result<Answer, Failure> {
    let (attempt, settings) = stored::read(|store| {
        let rules = store.recent().last();
        let own = || store.unfinished(rules).into_iter().next().or_else(|| store.last_saved(rules));
        let side = store.side_game_on_table().map(|(_, saved_game)| saved_game);
        let attempt =
            side.or_else(own).map(|saved_game| saved_game.current).map(|attempt| Attempt {
                assisted: attempt.is_assisted_after(store.last_help(attempt.start())),
                ..attempt
            });
        (attempt, store.read_settings())
    })?;
    let Some(attempt) = attempt else {
        output::tell("there is no saved game");
        return Ok(Answer::No);
    };
    output::print(&if saved.link {
        write_link(&attempt.game, attempt.assisted, settings.site.as_deref())
            .map_err(Failure::NoLink)?
            + "\n"
    } else {
        write_board(attempt.game.board())
    })?;
    Ok(Answer::Yes)
}
