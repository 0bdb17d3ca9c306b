//! How the tables in `assets/daily` were made. They are released, so this writes to another folder.

use std::{collections::HashSet, env, fs, path::Path, time::Duration};

use chrono::NaiveDate;

use super::{Challenge, Puzzle, weeks::FIRST_DATE};
use crate::{
    notation::{Dialect, write_solution},
    rules::{Autoplay, Board, DealNumber, Game, Move, Rules, Start, Step},
    solver::{Goal, Solver, Verdict},
};

const WEEKS_OF_DEALS: usize = 520;
const WEEKS_OF_PUZZLES: usize = 156;
/// The moves that a puzzle allows, from Monday to Sunday.
const PUZZLE_MOVES: [usize; 7] = [4, 4, 5, 5, 6, 6, 7];
/// A position is a puzzle only if at most this many first moves finish it in time.
const MOST_RIGHT_MOVES: usize = 2;
/// A deal that takes more work than this is left out.
const MOST_NODES: u64 = 150_000;

/// The deals after Microsoft's first 32,000, which many players know.
fn unfamiliar_deals() -> impl Iterator<Item = DealNumber> {
    (32_001..).map(|number| DealNumber::new(number).unwrap())
}

/// A win, and the work that it took.
pub fn solve(board: &Board, goal: Goal, nodes: u64) -> Option<(Vec<Move>, u64)> {
    let mut solver = Solver::new(Solver::DEFAULT_MEMORY);
    solver.start(board, goal);
    solver.run(nodes);
    let Verdict::Winnable(win) = solver.verdict() else { return None };
    let work = solver.nodes() + win.len() as u64;
    board.after_all(&win).is_won().then_some((win, work))
}

/// The shortest win that the solver finds, as a player with safe autoplay would play it.
pub fn short_game(start: Start, nodes: u64) -> Option<Game> {
    let (win, mut game) = (solve(&start.board(), Goal::Short, nodes)?.0, Game::new(start));
    while !game.board().is_won() {
        let next = *win.get(game.all_moves().len())?;
        game.play(Step::new(next, Autoplay::Safe, Duration::ZERO)).ok()?;
    }
    Some(game)
}

/// The days of the week that share their rules also share a list of winnable deals. It is sorted by
/// the solver's work, and each day takes the next part of it.
fn deal_table(challenge: Challenge) -> String {
    let week: Vec<NaiveDate> = FIRST_DATE.iter_days().take(7).collect();
    let (mut deals, mut by_weekday) = (unfamiliar_deals(), Vec::new());
    for days in week.chunk_by(|&one, &next| challenge.rules(one) == challenge.rules(next)) {
        let with_work = |deal| {
            let board = Board::deal(challenge.rules(days[0]), deal);
            Some((solve(&board, Goal::Any, MOST_NODES)?.1, deal))
        };
        let mut won: Vec<_> =
            deals.by_ref().filter_map(with_work).take(days.len() * WEEKS_OF_DEALS).collect();
        won.sort_unstable();
        for part in won.chunks_mut(WEEKS_OF_DEALS) {
            part.sort_by_key(|&(_, deal)| crc32fast::hash(deal.to_string().as_bytes()));
            by_weekday.push(part.to_vec());
        }
    }
    (0..7 * WEEKS_OF_DEALS).map(|day| format!("{}\n", by_weekday[day % 7][day / 7].1)).collect()
}

fn puzzle_line(deal: DealNumber, most_moves: usize) -> Option<String> {
    let start = Start::Deal(Rules::default(), deal);
    let mut game = short_game(start, 5000)?;
    game.go_to(game.record().cursor.checked_sub(most_moves)?);
    let moves = write_solution(&start.board(), &game.all_moves(), Dialect::Standard).ok()?;
    let line = format!("{most_moves} {deal} {}", moves.trim().replace('\n', " "));
    let board = Puzzle::read(&line)?.board;
    let length = |board, nodes| Some(short_game(Start::Board(board), nodes)?.move_count());
    let mut shapes = HashSet::new();
    let results = board.legal_moves().into_iter().map(|first| {
        let mut after = board.after(first);
        after.autoplay(Autoplay::Safe);
        after
    });
    let right = results
        .filter(|after| shapes.insert(after.shape()))
        .filter(|&after| length(after, 1000).is_some_and(|length| length < most_moves));
    (right.take(MOST_RIGHT_MOVES + 1).count() <= MOST_RIGHT_MOVES
        && length(board, 30_000) == Some(most_moves))
    .then_some(line + "\n")
}

fn puzzle_table() -> String {
    let mut deals = unfamiliar_deals();
    let days = PUZZLE_MOVES.into_iter().cycle().take(7 * WEEKS_OF_PUZZLES);
    days.filter_map(|moves| deals.find_map(|deal| puzzle_line(deal, moves))).collect()
}

#[test]
#[ignore = "writes tables to the folder that DAILY_FOLDER names"]
fn make_daily_tables() {
    let folder = env::var("DAILY_FOLDER").expect("DAILY_FOLDER is set");
    let write = |name: &str, table: String| {
        fs::write(Path::new(&folder).join(name).with_extension("txt"), table).unwrap();
    };
    write("puzzles", puzzle_table());
    for challenge in
        [Challenge::Pyramid, Challenge::TriPeaks, Challenge::Klondike, Challenge::Spider]
    {
        write(challenge.name(), deal_table(challenge));
    }
}
