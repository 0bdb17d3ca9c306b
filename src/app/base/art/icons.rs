//! Draws each icon as soon as it is shown.

use bevy::prelude::*;

use super::{
    cache::{PictureCache, PictureOrder},
    icon::Icon,
    picture::Picture,
};
use crate::{
    app::base::frame::{AddToStage, Phase},
    theme::{Rgba, shapes},
};

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Finish, draw);
}

/// Draws each icon in the frame that first shows it. In a batch, the icon would stay blank until
/// all of the batch's cards were drawn.
fn draw(mut pictures: ResMut<PictureCache>, mut images: ResMut<Assets<Image>>) {
    let icon_of = |order: &PictureOrder| match order.0 {
        Picture::Icon(icon, _) => Some((icon, order.clone())),
        _ => None,
    };
    let wanted: Vec<(Icon, PictureOrder)> = pictures.outdated().filter_map(icon_of).collect();
    for (icon, order) in wanted {
        let (picture, format) = &order;
        let mut canvas = shapes::blank(format.size);
        let whole = shapes::whole(&canvas);
        shapes::icon(&mut canvas, icon.svg(), Rgba::WHITE, whole);
        pictures.store(picture, picture.to_image(canvas, false), &mut images);
        pictures.mark_ordered(&order);
    }
}
