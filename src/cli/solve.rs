//! `freecell solve`: can a position be won, and how?

use clap::{
    Args,
    builder::{OsStringValueParser, TypedValueParser},
};

use super::{
    answer::Answer,
    effort::Effort,
    failure::Failure,
    output,
    read::{Position, PositionForm},
    report::Report,
    rules_flags::RulesFlags,
};
use crate::{solver::Solver, words::counted};

#[derive(Debug, Args)]
pub(super) struct Solve {
    /// A deal number, a file with a board, or - for standard input
    #[arg(allow_negative_numbers = true)]
    #[arg(value_parser = OsStringValueParser::new().try_map(Position::read))]
    position: Position,
    #[command(flatten)]
    effort: Effort,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    form: PositionForm,
    #[command(flatten)]
    rules: RulesFlags,
}

pub(super) fn run(solve: &Solve) -> Result<Answer, Failure> {
    let Solve { effort, .. } = *solve;
    let start = solve.position.start(solve.form, solve.rules)?;
    let board = start.board();
    let verdict = effort.search(&mut Solver::new(effort.memory()), &board, || true);
    let report = Report::verified(&board, &verdict, effort.short)?;
    let (answer, remark) = match report {
        Report::Winnable { .. } => (
            Answer::Yes,
            report
                .move_count()
                .map_or_else(String::new, |count| format!(" in {}", counted(count, "move"))),
        ),
        Report::Unwinnable => (Answer::No, String::new()),
        Report::Unknown | Report::Played { .. } => {
            (Answer::Undecided, " within --time-limit and --memory".to_owned())
        }
    };
    // The verdict is a comment, so that `check` can read the whole output.
    let text = if solve.json {
        report.json(start.deal())
    } else {
        format!("# {}{remark}\n{}", report.word(), report.solution())
    };
    output::print(&text)?;
    Ok(answer)
}
