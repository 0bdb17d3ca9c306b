//! `freecell stats`: the results in each rule set, and their sum.

use std::time::Duration;

use clap::Args;
use serde::Serialize;

use super::{answer::Answer, failure::Failure, output, stored};
use crate::{
    rules::{Rules, description::Scoring},
    store::Store,
    words::clock_face,
};
use std::collections::BTreeMap;

#[derive(Debug, Args)]
pub(super) struct Stats {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    played: u64,
    won: u64,
    assisted: u64,
    games: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    title: String,
    game: &'static str,
    cells: u8,
    columns: u8,
    take_back: bool,
    draw: u8,
    suits: u8,
    passes: Option<u8>,
    played: u32,
    won: u32,
    assisted: u32,
    streak: u32,
    best_streak: u32,
    #[serde(skip)]
    best_time: Option<Duration>,
    best_seconds: Option<f64>,
    fewest_moves: Option<usize>,
    classic_deals_won: usize,
    best_scores: BTreeMap<Scoring, i32>,
}

pub(super) fn run(stats: &Stats) -> Result<Answer, Failure> {
    let games: Vec<Row> = stored::read(|store| {
        store.played_rules().into_iter().map(|rules| Row::new(store, rules)).collect()
    })?;
    let sum = |figure: fn(&Row) -> u32| games.iter().map(|row| u64::from(figure(row))).sum();
    let (played, won, assisted) = (sum(|it| it.played), sum(|it| it.won), sum(|it| it.assisted));
    let report = Report { played, won, assisted, games };
    let text = if stats.json {
        serde_json::to_string(&report).map_err(|error| Failure::Write(error.into()))?
    } else {
        report.table()
    };
    output::print(&(text + "\n"))?;
    Ok(Answer::Yes)
}

impl Row {
    fn new(store: &Store, rules: Rules) -> Self {
        let tally = store.tally(rules);
        Self {
            title: rules.to_string(),
            game: rules.game().name(),
            cells: rules.cells(),
            columns: rules.columns(),
            take_back: rules.take_back(),
            draw: rules.draw(),
            suits: rules.suits(),
            passes: rules.passes(),
            played: tally.played,
            won: tally.won,
            assisted: tally.assisted,
            streak: tally.streak,
            best_streak: tally.best_streak,
            best_time: tally.best_time,
            best_seconds: tally.best_time.as_ref().map(Duration::as_secs_f64),
            fewest_moves: tally.fewest_moves,
            classic_deals_won: store.classic_deals_won(rules),
            best_scores: rules
                .scorings()
                .filter_map(|it| Some((it, store.best_score(rules, it)?)))
                .collect(),
        }
    }
}

impl Report {
    fn table(&self) -> String {
        const TOTAL: &str = "All games";
        let width = self.games.iter().map(|row| row.title.len()).fold(TOTAL.len(), usize::max);
        let headings = "  Played     Won  Assisted  Streak  Best streak  Best time  Fewest moves";
        let mut lines = vec![format!("{:width$}{headings}", "Game")];
        for row in &self.games {
            let Row { title, played, won, assisted, streak, best_streak, .. } = row;
            let time = row.best_time.map_or("-".into(), clock_face);
            let moves = row.fewest_moves.map_or("-".into(), |moves| moves.to_string());
            lines.push(format!(
                "{title:width$}{played:8}{won:8}{assisted:10}{streak:8}{best_streak:13}{time:>11}{moves:>14}"
            ));
        }
        lines.push(format!("{TOTAL:width$}{:8}{:8}{:10}", self.played, self.won, self.assisted));
        lines.join("\n")
    }
}
