//! `freecell check`: does a solution win?

use clap::Args;

use super::{
    answer::Answer,
    failure::Failure,
    input::Input,
    output,
    read::{Position, PositionForm},
    rules_flags::RulesFlags,
};
use crate::{
    notation::{Replay, Solution},
    words::counted,
};

#[derive(Debug, Args)]
pub(super) struct Check {
    /// A deal number, a file with a board, or - for standard input
    #[arg(allow_negative_numbers = true)]
    position: Position,
    /// A file with the moves, or - for standard input
    solution: Input,
    #[command(flatten)]
    form: PositionForm,
    #[command(flatten)]
    rules: RulesFlags,
}

pub(super) fn run(check: &Check) -> Result<Answer, Failure> {
    if check.position == Position::Board(Input::Standard) && check.solution == Input::Standard {
        return Err(Failure::BothFromStandardInput);
    }
    let board = check.position.start(check.form, check.rules)?.board();
    let text = check.solution.text()?;
    let solution = Solution::read(&text, board.rules())
        .map_err(|error| Failure::Solution(check.solution.clone(), error))?;
    let replay = solution.check(&board);
    let unplayed = solution.len() - replay.played;
    if let Some(illegal) = &replay.illegal {
        output::tell(illegal);
        if solution.may_lack_counts(&text) {
            output::tell(
                "fc-solve -sn does not say how many cards go to an empty column; if you used it, use -m -snx",
            );
        }
    } else if unplayed > 0 {
        output::tell(format_args!("ignored {} after the win", counted(unplayed, "move")));
    }
    output::print(&verdict(&replay))?;
    Ok(if replay.board.is_won() { Answer::Yes } else { Answer::No })
}

fn verdict(replay: &Replay) -> String {
    let (played, dialect) = (counted(replay.played, "move"), replay.dialect);
    if replay.board.is_won() {
        format!("Wins in {played} ({dialect} dialect).\n")
    } else {
        let (home, all) = (replay.board.cards_home(), replay.board.rules().deck().count());
        format!(
            "Does not win: {home} of {all} cards are home after {played} ({dialect} dialect).\n"
        )
    }
}
