//! What a game is called, in the window's title and elsewhere.

use bevy::prelude::*;

use super::{game::TableGame, tables::FrontTable};
use crate::{
    app::{
        base::{
            frame::{AddToStage, Phase},
            language::ActiveLanguage,
        },
        input::played_with::PlayedWith,
    },
    language::{Words, say},
    rules::Start,
    store::SideGameKind,
};

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Draw, set_window_title);
}

/// The game and the deal, such as `FreeCell #617`.
pub fn game_title(start: &Start) -> Words {
    let game = start.rules().game();
    start
        .deal()
        .map_or_else(|| game.into(), |number| say::title_with_deal(game, Words::verbatim(number)))
}

/// The deal alone, such as `#617`.
pub fn deal_title(start: &Start) -> Words {
    start.deal().map_or_else(say::title_board, |number| say::title_deal(Words::verbatim(number)))
}

fn set_window_title(
    window: Single<&mut Window>,
    (front, language): (FrontTable, Res<ActiveLanguage>),
    split: Query<&TableGame, With<PlayedWith>>,
) {
    let table = split.iter().max_by_key(|game| game.board().is_won()).unwrap_or(&front);
    let title = game_title(&table.start());
    let title = language.text(&match (front.tables.is_split, table.board().is_won()) {
        (false, false) => title,
        (false, true) => say::title_won(title),
        (true, false) => say::title_race(title),
        (true, true) => say::title_race_won(title),
    });
    window.into_inner().map_unchanged(|window| &mut window.title).set_if_neq(title);
}

pub fn side_game_name(kind: &SideGameKind, start: &Start) -> Words {
    match kind {
        SideGameKind::Daily(_) if start.deal().is_none() => say::puzzle(),
        SideGameKind::Daily(_) => say::title_daily_deal(),
        SideGameKind::Shared => say::title_side_game(),
        SideGameKind::Branch => say::title_branch(),
        SideGameKind::Race(_) => say::race(),
        SideGameKind::Lesson(_) => say::lesson(),
    }
}
