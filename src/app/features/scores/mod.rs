//! Scores: in the bar, after a win, and among the statistics.

use bevy::prelude::*;

use super::shared::slots::{BarFigures, Figure, StatisticsFigures, WinFigures};
use crate::{
    app::{
        base::{
            frame::{AddToStage, Phase},
            player::Player,
        },
        play::tables::{FrontEvents, FrontTable},
        ui::{slot::FillSlot, view::View},
    },
    rules::{Rules, Score, description::Scoring},
    store::ScoreSetting,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<FrontScore>()
        .add_to(Phase::React, update)
        .fill(0, in_bar)
        .fill(5, |view, WinFigures| figure(view))
        .fill(0, best_scores);
}

/// The score of the game on the table in front, if it is shown.
#[derive(Resource, Default)]
struct FrontScore(Option<(Scoring, Score)>);

fn scoring_for(rules: Rules, setting: ScoreSetting) -> Option<Scoring> {
    match setting {
        ScoreSetting::None => None,
        ScoreSetting::Standard => rules.scorings().next(),
        ScoreSetting::Vegas => {
            rules.scorings().find(|&it| it == Scoring::Vegas).or(rules.scorings().next())
        }
    }
}

fn update(
    mut score: ResMut<FrontScore>,
    (table, mut events): (FrontTable, FrontEvents),
    player: Res<Player>,
) {
    let scoring = scoring_for(table.board().rules(), player.settings().score);
    if events.last_change().is_some() || scoring != score.0.map(|(scoring, _)| scoring) {
        score.0 = scoring.map(|scoring| (scoring, table.game().score(scoring)));
    }
}

fn figure(view: &View) -> Option<Figure> {
    let (scoring, Score { points, .. }) = view.get::<FrontScore>().0?;
    let is_own_game = view.table.side_game_kind().is_none() && !view.is_covered();
    if scoring != Scoring::Vegas || !view.settings().carry_balance || !is_own_game {
        let value = in_words(scoring, points);
        return Some(Figure { name: "Score", value, explanation: how_it_counts(scoring) });
    }
    // A game's score joins the stored balance when the game is first won.
    let this_game = if view.session().has_won() { 0 } else { points };
    Some(Figure {
        name: "Balance",
        value: in_words(scoring, view.player.vegas_balance(view.rules()).saturating_add(this_game)),
        explanation: "The Vegas scores of all your games with these rules, added up. There is no real money.",
    })
}

fn how_it_counts(scoring: Scoring) -> &'static str {
    match scoring {
        Scoring::Standard => {
            "You get 10 for a card that goes home, 5 for a card from the waste to a column, and 5 for turning a card up. Taking a card back and extra passes cost points."
        }
        Scoring::Vegas => {
            "A deal costs 52, and you get 5 for each card that is home. There is no real money."
        }
        Scoring::Spider => {
            "You start with 500. Each move costs 1, and you get 100 for each finished run."
        }
        Scoring::Clearing => {
            "You get 10 for each card that leaves the pyramid, and 25 for each row that you clear. A win adds a bonus."
        }
        Scoring::Streaks => {
            "After a draw, your first card gives 10, the second 20, the third 30, and so on."
        }
    }
}

fn in_bar(view: &View, _: &BarFigures) -> impl Iterator<Item = Figure> + use<> {
    let streak = view.get::<FrontScore>().0.filter(|&(scoring, _)| scoring == Scoring::Streaks);
    figure(view).into_iter().chain(streak.map(|(_, score)| Figure { name: "Streak", value: score.streak.to_string(), explanation: "The cards that you have played since the last draw. Each is worth more than the one before." }))
}

fn best_scores(
    view: &View,
    &StatisticsFigures(rules): &StatisticsFigures,
) -> Vec<(&'static str, String)> {
    let mut figures = Vec::new();
    for scoring in rules.scorings() {
        let best = view
            .player
            .best_score(rules, scoring)
            .map_or_else(|| "–".to_owned(), |it| in_words(scoring, it));
        if scoring == Scoring::Vegas {
            figures.extend([
                ("Best Vegas score", best),
                ("Vegas balance", in_words(scoring, view.player.vegas_balance(rules))),
            ]);
        } else {
            figures.push(("Best score", best));
        }
    }
    figures
}

fn in_words(scoring: Scoring, points: i32) -> String {
    let (sign, unit) =
        (if points < 0 { "−" } else { "" }, if scoring == Scoring::Vegas { "$" } else { "" });
    format!("{sign}{unit}{}", points.unsigned_abs())
}
