//! How long a player waits for a hint in each game. `scripts/bench` runs it.

use std::time::{Duration, Instant};

use super::play;
use crate::{
    coach::{Analyst, Effort, GuessRequest, Sight, guess::Aim, run_to_end},
    rules::{Autoplay, Game, Move, Start, tests::games::all_rules},
    session::tests::number,
    solver::{Goal, Verdict},
};

/// The searches that the game makes before it shows a hint.
async fn hinted_line(game: &Game) -> Vec<Move> {
    let sight = Sight::of_game(game);
    if !sight.is_complete() {
        return GuessRequest::Fair(sight).line().await;
    }
    let effort = Effort { limit: Effort::DESKTOP.hint_nodes, ..Effort::DESKTOP };
    match Analyst::new(effort).solve(*game.board(), Goal::Short).await {
        Verdict::Winnable(line) => line,
        _ => GuessRequest::open(game, Vec::new(), Aim::NewPosition).line().await,
    }
}

#[test]
#[ignore = "a benchmark"]
fn bench_every_games_hints() {
    let mut times: Vec<(Duration, String)> = Vec::new();
    for (rules, deal) in all_rules().into_iter().flat_map(|it| [(it, 500_001), (it, 500_002)]) {
        let mut game = Game::new(Start::Deal(rules, number(deal)));
        for _ in 0..10 {
            let began = Instant::now();
            let line = run_to_end(hinted_line(&game));
            times.push((began.elapsed(), rules.to_string()));
            let Some(&first) = line.first() else { break };
            play(&mut game, first, Autoplay::Safe);
        }
    }
    times.sort();
    for share in [50, 99, 100] {
        let (time, game) = &times[(times.len() - 1) * share / 100];
        println!("{share}% of {} hints: {} ms ({game})", times.len(), time.as_millis());
    }
}
