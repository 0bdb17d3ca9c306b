//! Daily games and their wins in words.

use crate::{
    daily::Challenge,
    store::{DailyGame, DailyWin, DailyWins, Day, Medal},
    words::{clock_face, counted},
};

pub fn challenge_name(challenge: Challenge) -> String {
    if challenge == Challenge::Puzzle { "Puzzle".to_owned() } else { challenge.game().to_string() }
}

pub fn medal_name(medal: Medal) -> &'static str {
    match medal {
        Medal::Bronze => "Bronze",
        Medal::Silver => "Silver",
        Medal::Gold => "Gold",
        Medal::Perfect => "Perfect",
    }
}

/// Why a win does not count for a streak, if it does not.
pub fn why_missed(win: DailyWin) -> Option<&'static str> {
    match (win.on_the_day, win.assisted) {
        (true, _) => None,
        (false, true) => Some("you had help with its deal"),
        (false, false) => Some("you won it unaided only on a later day"),
    }
}

/// A win's time and moves, such as `3:07, 41 moves (par +3)`.
pub fn figures(win: DailyWin) -> String {
    let against_par = match win.par.map(|par| win.moves as i64 - par as i64) {
        None => String::new(),
        Some(0) => " (par)".to_owned(),
        Some(over) => format!(" (par {over:+})"),
    };
    format!("{}, {}{against_par}", clock_face(win.time()), counted(win.moves, "move"))
}

/// A day's results, to paste in a chat. It names no card and no move.
pub fn result_text(wins: &DailyWins, day: Day, today: Day) -> String {
    let line = |game: DailyGame| {
        let name = challenge_name(game.challenge);
        match wins.get(game) {
            None => format!("⬜ {name}\n"),
            Some(win) if win.assisted => format!("🟨 {name} {}, with help\n", figures(win)),
            Some(win) => format!("🟩 {name} {}\n", figures(win)),
        }
    };
    let lines: String = DailyGame::set_of(day).into_iter().map(line).collect();
    let streak = counted(wins.streak(today), "day");
    format!("FreeCell daily set, {}\n{lines}Streak: {streak}", day.0.format("%-d %B %Y"))
}
