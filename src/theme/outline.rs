//! The shape of a card, as it is measured from a picture of one.

use std::f32::consts::FRAC_PI_4;

use glam::UVec2;

use super::{
    Rgba,
    art::Art,
    format::{Corner, Height, Version},
};

/// A card with a larger corner radius than this is round or oval. Version 1 allows no such cards.
pub(super) const ROUNDEST_RECTANGLE: f32 = 0.25;

/// The area that a rounded corner leaves clear, for a radius of 1.
pub(super) const CLEAR_OF_CORNER: f32 = 1.0 - FRAC_PI_4;

/// A picture's height for a width of 1, limited to what this version of the format allows.
pub(super) fn own_height(art: &Art, version: Version) -> f32 {
    let tallest = match version {
        Version::One => 1.8,
        Version::Two => Height::HIGH,
    };
    art.aspect_ratio(Rgba::BLACK).recip().clamp(Height::LOW, tallest)
}

/// Estimates the radius of a picture's corners from how much of one corner is transparent. Returns
/// `None` if they are square.
pub(super) fn own_corner(art: &Art, height: f32, version: Version) -> Option<f32> {
    const WIDTH: u32 = 200;
    // `reach` is how many pixels from the corner to examine, and `roundest` is the largest radius
    // to return.
    let (reach, roundest) = match version {
        Version::One => (WIDTH / 4, 0.15),
        Version::Two => (WIDTH / 2, Corner::HIGH),
    };
    let picture = art.card(UVec2::new(WIDTH, (WIDTH as f32 * height) as u32), Rgba::BLACK);
    let clear_run = |row| {
        let is_clear =
            |&column: &u32| picture.pixel(column, row).is_some_and(|at| at.alpha() < 128);
        (0..reach).take_while(is_clear).count() as f32
    };
    let clear: f32 = (0..reach).map(clear_run).filter(|&run| run < reach as f32).sum();
    let radius = (clear / CLEAR_OF_CORNER).sqrt() / WIDTH as f32;
    (radius > 0.0).then_some(radius.min(roundest))
}

/// The oldest version of the format in which a picture of a card keeps its shape.
pub(super) fn version_for(art: &Art) -> Version {
    let height = own_height(art, Version::Two);
    let is_round =
        own_corner(art, height, Version::Two).is_some_and(|corner| corner > ROUNDEST_RECTANGLE);
    if is_round || height > own_height(art, Version::One) { Version::Two } else { Version::One }
}
