//! `freecell survey`: the verdicts of many deals, found on every core.

mod deals;
mod memory;
mod printer;

use std::{
    num::NonZeroUsize,
    sync::atomic::{AtomicU64, Ordering},
    thread,
    time::Instant,
};

use clap::{ArgGroup, Args};

use self::{deals::Deals, memory::Memory, printer::Printer};
use super::{
    answer::Answer, effort::Effort, failure::Failure, input::Input, report::Report,
    rules_flags::RulesFlags,
};
use crate::{
    coach::{play_fairly, run_to_end},
    rules::{Board, DealNumber, Game, Rules, Start},
    solver::Verdict,
};

const MAX_JOBS: usize = 1024;

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("deals").required(true))]
pub(super) struct Survey {
    /// The first and the last deal, such as 1-32000
    #[arg(value_name = "FROM-TO", group = "deals", value_parser = Deals::read_range)]
    range: Option<Deals>,
    /// A file of deal numbers, or - for standard input
    #[arg(long, value_name = "FILE", group = "deals")]
    list: Option<Input>,
    #[command(flatten)]
    effort: Effort,
    /// How many deals to solve at once [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = read_jobs)]
    jobs: Option<NonZeroUsize>,
    /// Play each win under the rules before printing it, as solve and --short do
    #[arg(long)]
    verify: bool,
    /// Play each deal by fair hints alone, with no undo, and say whether that wins
    #[arg(long, conflicts_with = "short")]
    fair: bool,
    /// Print a JSON object for each deal
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesFlags,
}

pub(super) fn run(survey: &Survey) -> Result<Answer, Failure> {
    let rules = survey.rules.rules()?;
    let deals = match &survey.list {
        Some(list) => Deals::read_list(list)?,
        None => survey.range.clone().unwrap_or(Deals::List(Vec::new())),
    };
    // Do not start more jobs than there are deals, because an idle job would take memory from the
    // others.
    let wanted = survey.jobs.or_else(|| thread::available_parallelism().ok());
    let useful = wanted.map_or(1, |jobs| deals.count().min(jobs.get() as u64));
    let jobs = NonZeroUsize::new(useful as usize).unwrap_or(NonZeroUsize::MIN);

    let printer = Printer::new(deals.count());
    let memory = Memory::new(survey.effort.memory(), jobs);
    let shared = Shared { survey, rules, memory, deals, next: AtomicU64::new(0), printer };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.get()).build();
    pool.map_err(Failure::Thread)?.broadcast(|_| shared.work());
    shared.printer.finish().map(|()| Answer::Yes)
}

/// What the jobs have in common.
struct Shared<'a> {
    survey: &'a Survey,
    rules: Rules,
    memory: Memory,
    deals: Deals,
    /// The index of the first deal that no job has taken.
    next: AtomicU64,
    printer: Printer,
}

impl Shared<'_> {
    fn work(&self) {
        let Survey { effort, verify, fair, json, .. } = *self.survey;
        let _guard = self.printer.stop_on_panic();
        loop {
            let index = self.next.fetch_add(1, Ordering::Relaxed);
            let Some(deal) = self.deals.get(index) else { return };
            let board = Board::deal(self.rules, deal);
            let report = if fair {
                Report::played(&self.play_fairly(deal))
            } else if verify || effort.short {
                Report::verified(&board, &self.solve(&board), effort.short)
            } else {
                Ok(Report::trusted(&board, &self.solve(&board)))
            };
            let report = match report {
                Ok(report) => report,
                Err(failure) => return self.printer.fail(failure),
            };
            let line = if json { report.json(Some(deal)) } else { report.row(deal) };
            if !self.printer.add(index, &report, line) {
                return;
            }
        }
    }

    fn play_fairly(&self, deal: DealNumber) -> Game {
        let started = Instant::now();
        let is_wanted = || self.printer.try_flush() && !self.survey.effort.is_out_of_time(started);
        run_to_end(play_fairly(Start::Deal(self.rules, deal), is_wanted))
    }

    /// Solves a board. If the search runs out of memory, it is tried again with more.
    fn solve(&self, board: &Board) -> Verdict {
        let (mut effort, mut verdict) = (self.survey.effort, Verdict::Unknown);
        for mut loan in self.memory.loans() {
            let started = Instant::now();
            verdict = effort.search(&mut loan.solver, board, || self.printer.try_flush());
            let Some(left) = effort.left_after(&loan.solver, started.elapsed()) else { break };
            effort = left;
        }
        verdict
    }
}

fn read_jobs(text: &str) -> Result<NonZeroUsize, String> {
    let jobs = text.parse().ok().filter(|jobs: &NonZeroUsize| jobs.get() <= MAX_JOBS);
    jobs.ok_or_else(|| format!("jobs are a whole number from 1 to {MAX_JOBS}"))
}
