//! A table's cards, the hands that move them, and their animations and sounds.

pub mod arrange;
pub mod cards;
pub mod cascade;
pub mod celebration;
pub mod cursor;
pub mod drawing;
pub mod formation;
pub mod halo;
pub mod hand;
pub mod highlight;
pub mod hint_arrow;
pub mod layer;
pub mod markers;
pub mod motion;
pub mod pile_keys;
pub mod pose;
pub mod readable_face;
pub mod reward;
pub mod rumble;
pub mod screen_reader;
pub mod shown_board;
pub mod sound;
pub mod sparks;
pub mod spawn;
pub mod sprites;
pub mod streak_label;

use crate::app::base::frame::{AddToStage, Phase};
use bevy::prelude::*;

/// The order matters, as the systems of each stage run in the order in which they are added.
pub fn plugin(app: &mut App) {
    app.add_plugins((spawn::plugin, hand::plugin, arrange::plugin))
        .add_plugins(shown_board::plugin)
        .add_to(Phase::Plan, spawn::match_deck)
        .add_plugins((cards::plugin, highlight::plugin, motion::plugin))
        .add_plugins((reward::plugin, celebration::plugin, cascade::plugin, formation::plugin))
        .add_plugins((sprites::plugin, markers::plugin, sparks::plugin, streak_label::plugin))
        .add_plugins((halo::plugin, cursor::plugin, hint_arrow::plugin, pile_keys::plugin))
        .add_plugins((sound::plugin, rumble::plugin, screen_reader::plugin));
}
