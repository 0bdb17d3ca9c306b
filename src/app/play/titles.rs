//! What a game is called, in the window's title and elsewhere.

use bevy::prelude::*;

use super::{game::TableGame, tables::FrontTable};
use crate::{
    app::{
        base::frame::{AddToStage, Phase},
        input::played_with::PlayedWith,
    },
    rules::Start,
    store::SideGameKind,
};

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Draw, set_window_title);
}

/// The game and the deal, such as `FreeCell #617`.
pub fn game_title(start: &Start) -> String {
    let game = start.rules().game();
    start.deal().map_or_else(|| game.to_string(), |number| format!("{game} #{number}"))
}

/// The deal alone, such as `#617`.
pub fn deal_title(start: &Start) -> String {
    start.deal().map_or_else(|| "Board".to_owned(), |number| format!("#{number}"))
}

fn set_window_title(
    window: Single<&mut Window>,
    front: FrontTable,
    split: Query<&TableGame, With<PlayedWith>>,
) {
    let table = split.iter().max_by_key(|game| game.board().is_won()).unwrap_or(&front);
    let mut title = game_title(&table.start());
    if front.tables.is_split {
        title.push_str(" - race");
    }
    if table.board().is_won() {
        title.push_str(" - won");
    }
    window.into_inner().map_unchanged(|window| &mut window.title).set_if_neq(title);
}

pub fn side_game_name(kind: &SideGameKind) -> &'static str {
    match kind {
        SideGameKind::Daily(_) => "Daily deal",
        SideGameKind::Shared => "Side game",
        SideGameKind::Branch => "Branch",
        SideGameKind::Race(_) => "Race",
        SideGameKind::Lesson(_) => "Lesson",
    }
}
