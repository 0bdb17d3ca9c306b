//! Daily games and their wins in words.

use crate::{
    daily::Challenge,
    language::{Words, dates, say},
    store::{DailyGame, DailyWin, DailyWins, Day, Medal},
};

pub fn challenge_name(challenge: Challenge) -> Words {
    if challenge == Challenge::Puzzle { say::puzzle() } else { challenge.game().into() }
}

pub fn medal_name(medal: Medal) -> Words {
    match medal {
        Medal::Bronze => say::daily_bronze(),
        Medal::Silver => say::daily_silver(),
        Medal::Gold => say::daily_gold(),
        Medal::Perfect => say::daily_perfect(),
    }
}

/// Why a win does not count for a streak, if it does not.
pub fn why_missed(win: DailyWin) -> Option<Words> {
    match (win.on_the_day, win.assisted) {
        (true, _) => None,
        (false, true) => Some(say::daily_missed_by_help()),
        (false, false) => Some(say::daily_missed_by_date()),
    }
}

/// A win's time and moves, such as `3:07, 41 moves (par +3)`.
pub fn figures(win: DailyWin) -> Words {
    let (time, count) = (Words::clock(win.time()), win.moves);
    match win.par.map(|par| win.moves as i64 - par as i64) {
        None => Words::list([time, say::move_count(count)]),
        Some(0) => say::daily_at_par(count, time),
        Some(over) => say::daily_off_par(count, time, Words::verbatim(format!("{over:+}"))),
    }
}

/// A day's results, to paste in a chat. It names no card and no move.
pub fn result_text(wins: &DailyWins, day: Day, today: Day) -> Words {
    let line = |game: DailyGame| {
        let name = challenge_name(game.challenge);
        let (square, words) = match wins.get(game) {
            None => ('⬜', name),
            Some(win) if win.assisted => ('🟨', say::daily_copied_with_help(name, figures(win))),
            Some(win) => ('🟩', say::daily_copied_win(name, figures(win))),
        };
        Words::sentences([Words::verbatim(square), words])
    };
    let title = say::daily_copied_title(dates::with_year(day.0));
    let streak = say::daily_copied_streak(wins.streak(today));
    Words::joined(
        Words::verbatim('\n'),
        [title].into_iter().chain(DailyGame::set_of(day).map(line)).chain([streak]),
    )
}
