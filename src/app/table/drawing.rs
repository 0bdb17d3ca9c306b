//! Helpers for the systems that draw sprites.

use bevy::prelude::*;

use crate::app::base::{art::effects::SURROUND, layout::Layout};

/// The size of a picture that goes round a card.
pub fn surrounding(layout: &Layout) -> Vec2 {
    layout.card + 2.0 * (layout.card.x * SURROUND).round()
}

/// Leaves an unchanged sprite untouched, so that Bevy does no work for it.
pub fn set_sprite(sprite: &mut Mut<Sprite>, new: Sprite) {
    if (&sprite.image, sprite.custom_size, sprite.color, sprite.rect)
        != (&new.image, new.custom_size, new.color, new.rect)
    {
        **sprite = new;
    }
}

pub fn show_image(
    sprite: &mut Mut<Sprite>,
    image: Handle<Image>,
    size: Vec2,
    color: impl Into<Color>,
) {
    set_sprite(sprite, Sprite { image, custom_size: Some(size), color: color.into(), ..default() });
}
