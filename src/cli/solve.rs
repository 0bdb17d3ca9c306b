//! `freecell solve`: can a position be won, and how?

use clap::Args;

use super::{
    answer::Answer, effort::Effort, failure::Failure, output, question::Question, report::Report,
};
use crate::{notation::Unknowns, solver::Solver, words::counted};

#[derive(Debug, Args)]
pub(super) struct Solve {
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    question: Question,
}

pub(super) fn run(solve: &Solve) -> Result<Answer, Failure> {
    let Solve { effort, .. } = *solve;
    let (start, _) = solve.question.start(Unknowns::Refused)?;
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
    let text = if solve.question.json {
        report.json(start.deal())
    } else {
        format!("# {}{remark}\n{}", report.word(), report.solution())
    };
    output::print(&text)?;
    Ok(answer)
}
