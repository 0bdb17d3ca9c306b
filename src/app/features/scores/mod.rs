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
    language::{Words, say},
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
        return Some(Figure { name: say::score(), value, explanation: how_it_counts(scoring) });
    }
    // A game's score joins the stored balance when the game is first won.
    let this_game = if view.session().has_won() { 0 } else { points };
    Some(Figure {
        name: say::score_balance(),
        value: in_words(scoring, view.player.vegas_balance(view.rules()).saturating_add(this_game)),
        explanation: say::score_balance_explained(),
    })
}

fn how_it_counts(scoring: Scoring) -> Words {
    match scoring {
        Scoring::Standard => say::score_standard_explained(),
        Scoring::Vegas => say::score_vegas_explained(),
        Scoring::Spider => say::score_spider_explained(),
        Scoring::Clearing => say::score_clearing_explained(),
        Scoring::Streaks => say::score_streaks_explained(),
    }
}

fn in_bar(view: &View, _: &BarFigures) -> impl Iterator<Item = Figure> + use<> {
    let streak = view.get::<FrontScore>().0.filter(|&(scoring, _)| scoring == Scoring::Streaks);
    figure(view).into_iter().chain(streak.map(|(_, score)| Figure {
        name: say::streak(),
        value: score.streak.into(),
        explanation: say::score_streak_explained(),
    }))
}

fn best_scores(view: &View, &StatisticsFigures(rules): &StatisticsFigures) -> Vec<(Words, Words)> {
    let mut figures = Vec::new();
    for scoring in rules.scorings() {
        let best = view
            .player
            .best_score(rules, scoring)
            .map_or_else(|| Words::verbatim('–'), |it| in_words(scoring, it));
        if scoring == Scoring::Vegas {
            figures.extend([
                (say::score_best_vegas(), best),
                (say::score_vegas_balance(), in_words(scoring, view.player.vegas_balance(rules))),
            ]);
        } else {
            figures.push((say::score_best(), best));
        }
    }
    figures
}

fn in_words(scoring: Scoring, points: i32) -> Words {
    match scoring {
        Scoring::Vegas if points < 0 => say::score_dollars_lost(points.unsigned_abs()),
        Scoring::Vegas => say::score_dollars(points),
        _ => points.into(),
    }
}
