//! Prints the lines of a survey in the order of the deals, in whichever order the jobs finish them.
//!
//! The jobs do the printing themselves, because waking a separate thread would take a large part of
//! the time of an easy deal.

use std::{
    collections::BTreeMap,
    fmt,
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::{failure::Failure, output, report::Report};

/// Lines are buffered for at most this long, so that several can be written together.
const LONGEST_DELAY: Duration = Duration::from_millis(50);
const MAX_BUFFERED_BYTES: usize = 1 << 16;
/// The jobs wait when they are this many deals ahead of a slow one, which limits the memory used.
const MAX_EARLY_LINES: usize = 50_000;

pub(super) struct Printer {
    state: Mutex<State>,
    caught_up: Condvar,
}

struct State {
    /// The index of the next line to print.
    next: u64,
    early: BTreeMap<u64, String>,
    buffer: String,
    last_written: Instant,
    tally: Tally,
    bar: ProgressBar,
    /// Why the survey ends early. It is `Ok` if the reader closed the pipe.
    stop: Option<Result<(), Failure>>,
}

impl Printer {
    /// Makes a printer. Its progress bar shows only if standard error is a terminal.
    pub fn new(deals: u64) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}, {eta} left");
        let state = State {
            next: 0,
            early: BTreeMap::new(),
            buffer: String::new(),
            last_written: Instant::now(),
            tally: Tally::default(),
            bar: ProgressBar::new(deals).with_style(style.expect("the template is valid")),
            stop: None,
        };
        Self { state: Mutex::new(state), caught_up: Condvar::new() }
    }

    /// Adds the line of the deal at an index. Returns whether more lines are wanted.
    pub fn add(&self, index: u64, report: &Report, line: String) -> bool {
        let mut state = self.lock();
        let was_full = state.is_full();
        state.tally.count(report);
        state.put_in_order(index, line);
        state.write_if_due();
        if was_full {
            self.caught_up.notify_all();
        }
        // This cannot deadlock, because the job that the others wait for is still solving its deal.
        let waited =
            self.caught_up.wait_while(state, |state| state.is_full() && state.stop.is_none());
        waited.unwrap_or_else(PoisonError::into_inner).stop.is_none()
    }

    /// Writes buffered lines while a slow deal is being solved. Returns whether more lines are
    /// wanted.
    pub fn try_flush(&self) -> bool {
        let Ok(mut state) = self.state.try_lock() else { return true };
        state.write_if_due();
        state.stop.is_none()
    }

    pub fn fail(&self, failure: Failure) {
        self.lock().stop = Some(Err(failure));
        self.caught_up.notify_all();
    }

    /// Returns a guard that stops the survey if this job panics. The other jobs would otherwise
    /// wait for its line for ever.
    pub fn stop_on_panic(&self) -> impl Drop {
        PanicGuard(self)
    }

    /// Writes the last lines, and the totals on standard error.
    pub fn finish(self) -> Result<(), Failure> {
        let mut state = self.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        state.write();
        state.bar.finish_and_clear();
        state.stop.unwrap_or_else(|| {
            let seconds = state.bar.elapsed().as_secs_f64();
            output::tell(format_args!("{} in {seconds:.2} s", state.tally));
            Ok(())
        })
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn is_full(&self) -> bool {
        self.early.len() >= MAX_EARLY_LINES
    }

    fn put_in_order(&mut self, index: u64, line: String) {
        self.early.insert(index, line);
        while let Some(line) = self.early.remove(&self.next) {
            self.buffer += &line;
            self.next += 1;
        }
    }

    fn write_if_due(&mut self) {
        if self.buffer.len() >= MAX_BUFFERED_BYTES || self.last_written.elapsed() >= LONGEST_DELAY {
            self.write();
        }
    }

    fn write(&mut self) {
        self.bar.set_position(self.next + self.early.len() as u64);
        if self.stop.is_none() && !self.buffer.is_empty() {
            let delivered = self.bar.suspend(|| output::print_if_open(&self.buffer));
            self.stop = delivered
                .map_or_else(|failure| Some(Err(failure)), |is_read| (!is_read).then_some(Ok(())));
        }
        self.buffer.clear();
        self.last_written = Instant::now();
    }
}

struct PanicGuard<'a>(&'a Printer);

impl Drop for PanicGuard<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.lock().stop = Some(Ok(()));
            self.0.caught_up.notify_all();
        }
    }
}

#[derive(Default)]
struct Tally {
    winnable: u64,
    unwinnable: u64,
    unknown: u64,
    /// The games that were played by fair hints, and how many of them were won.
    played: u64,
    won: u64,
    /// How many wins have a move count. `moves` is the sum of those counts.
    counted: u64,
    moves: u64,
}

impl Tally {
    fn count(&mut self, report: &Report) {
        match report {
            Report::Winnable { .. } => self.winnable += 1,
            Report::Unwinnable => self.unwinnable += 1,
            Report::Unknown => self.unknown += 1,
            Report::Played { is_won, .. } => {
                (self.played, self.won) = (self.played + 1, self.won + u64::from(*is_won));
            }
        }
        if let Some(moves) = report.move_count() {
            self.counted += 1;
            self.moves += moves as u64;
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.played > 0 {
            return write!(f, "{} won and {} lost", self.won, self.played - self.won);
        }
        write!(f, "{} winnable", self.winnable)?;
        if self.counted > 0 {
            write!(f, " (mean {:.2} moves)", self.moves as f64 / self.counted as f64)?;
        }
        write!(f, ", {} unwinnable and {} unknown", self.unwinnable, self.unknown)
    }
}
