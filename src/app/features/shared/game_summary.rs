//! A picture of a game, and words for its parts.

use bevy::prelude::*;

use crate::{
    app::{
        base::art::picture::Picture,
        ui::{kit::picture, widget::Widget},
    },
    language::{Words, say},
    rules::{Rules, description::Stock},
};

pub fn layout_picture(rules: Rules, width: u16) -> Widget {
    picture(Picture::Miniature(rules, width), (Vec2::new(1.0, 0.66) * f32::from(width)).round())
}

/// What using the stock is called.
pub fn stock_verb(rules: Rules) -> Words {
    match rules.description().stock {
        Some(Stock::DealRow { .. }) => say::prompt_deal(),
        Some(Stock::Redeal { .. }) => say::prompt_redeal(),
        Some(Stock::Draw { .. } | Stock::DrawToFoundation) | None => say::prompt_draw(),
    }
}
