//! Hands out an image for each picture at once, and fills it in when it has been drawn.

use std::collections::HashMap;

use bevy::{asset::AssetHandleProvider, prelude::*};

use super::{Format, Picture};

pub(super) fn plugin(app: &mut App) {
    let handles = app.world().resource::<Assets<Image>>().get_handle_provider();
    app.insert_resource(Gallery { handles, hung: HashMap::new(), wanted: Vec::new() })
        .add_systems(Last, |mut gallery: ResMut<Gallery>| gallery.wanted.clear());
}

/// A picture, and the size to draw it at.
pub(super) type Order = (Picture, Format);

/// After a resize or a change of theme, the old bitmap is shown until the new one is ready.
#[derive(Resource)]
pub(in crate::app) struct Gallery {
    handles: AssetHandleProvider,
    hung: HashMap<Picture, Hung>,
    /// The pictures that were asked for in this frame, and are out of date or have no bitmap.
    wanted: Vec<Order>,
}

struct Hung {
    image: Handle<Image>,
    /// What it has been drawn at or is being drawn at, unless the look has changed since.
    ordered: Option<Format>,
    /// The size of the bitmap that it has now.
    size: Option<UVec2>,
}

impl Gallery {
    /// Only what is asked for in a frame is drawn, so callers ask in every frame.
    pub fn image(&mut self, picture: Picture, format: impl Into<Format>) -> Handle<Image> {
        let format = format.into();
        let new =
            || Hung { image: self.handles.reserve_handle().typed(), ordered: None, size: None };
        let hung = self.hung.entry(picture.clone()).or_insert_with(new);
        let is_ready = hung.ordered == Some(format) && hung.size.is_some();
        if !is_ready && self.wanted.iter().all(|order| order.0 != picture) {
            self.wanted.push((picture, format));
        }
        hung.image.clone()
    }

    /// The size of a picture's bitmap, once it has one.
    pub fn size(&self, picture: &Picture) -> Option<UVec2> {
        self.hung.get(picture)?.size
    }

    pub(super) fn redraw(&mut self, is_outdated: impl Fn(&Picture) -> bool) {
        self.hung
            .iter_mut()
            .filter(|(picture, _)| is_outdated(picture))
            .for_each(|(_, hung)| hung.ordered = None);
    }

    /// The pictures of this frame that are out of date, and are not being drawn.
    pub(super) fn outdated(&self) -> impl Iterator<Item = &Order> {
        self.wanted.iter().filter(|(picture, format)| self.hung[picture].ordered != Some(*format))
    }

    /// The pictures of this frame that have nothing to show.
    pub(super) fn blank(&self) -> impl Iterator<Item = &Order> {
        self.wanted.iter().filter(|(picture, _)| self.size(picture).is_none())
    }

    /// Notes that a picture is being drawn.
    pub(super) fn mark_ordered(&mut self, (picture, format): &Order) {
        self.hung.entry(picture.clone()).and_modify(|hung| hung.ordered = Some(*format));
    }

    pub(super) fn hang(&mut self, picture: &Picture, image: Image, images: &mut Assets<Image>) {
        let hung = self.hung.get_mut(picture).expect("the gallery forgets no picture");
        hung.size = Some(image.size());
        images.insert(&hung.image, image).expect("the gallery keeps its handles");
    }
}
