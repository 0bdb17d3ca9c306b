//! A picture and a sentence that introduce a game.

use bevy::prelude::*;

use crate::{
    app::{
        base::art::picture::Picture,
        ui::{kit::picture, widget::Widget},
    },
    rules::{Rules, Variant},
};

pub fn layout_picture(rules: Rules, width: u16) -> Widget {
    picture(Picture::Miniature(rules, width), (Vec2::new(1.0, 0.66) * f32::from(width)).round())
}

/// How a game differs from the others.
pub fn game_summary(game: Variant) -> &'static str {
    match game {
        Variant::FreeCell => {
            "The classic. Every card is in view, and almost every deal can be won."
        }
        Variant::BakersGame => "FreeCell's stricter parent: the columns build by suit.",
        Variant::EightOff => "Eight cells, columns built by suit, and only kings in the spaces.",
        Variant::Seahaven => "Ten short columns built by suit, with two of the cells already full.",
        Variant::Klondike => "The familiar solitaire, with hidden cards and a stock to draw from.",
        Variant::Bisley => "No cells. Each suit goes home from both ends, the ace and the king.",
        Variant::KingAlbert => "Nine open columns and a reserve of seven, with no cells to help.",
    }
}
