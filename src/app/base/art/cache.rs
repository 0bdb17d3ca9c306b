//! The cache of pictures. It returns an image handle at once, and fills the image in when it has
//! been drawn.

use bevy::{asset::AssetHandleProvider, platform::collections::HashMap, prelude::*};

use super::picture::{Format, Picture};
use crate::app::base::frame::{AddToStage, FrameEnd};

pub fn plugin(app: &mut App) {
    let handles = app.world().resource::<Assets<Image>>().get_handle_provider();
    app.insert_resource(PictureCache {
        handles,
        entries: HashMap::new(),
        wanted: Vec::new(),
        frame: 0,
    })
    .add_to(FrameEnd::Sleep, end_frame);
}

fn end_frame(mut pictures: ResMut<PictureCache>) {
    pictures.wanted.clear();
    pictures.frame += 1;
}

/// A picture, and the size to draw it at.
pub type PictureOrder = (Picture, Format);

/// The image of each picture. After a resize or a change of theme, the old bitmap is shown until
/// the new one is ready.
#[derive(Resource)]
pub struct PictureCache {
    handles: AssetHandleProvider,
    entries: HashMap<Picture, Entry>,
    /// The pictures that were asked for in this frame, and are out of date or have no bitmap.
    wanted: Vec<PictureOrder>,
    /// The number of this frame.
    frame: u64,
}

struct Entry {
    image: Handle<Image>,
    /// The format that the picture has been drawn in, or is being drawn in. A change of theme
    /// clears it.
    ordered: Option<Format>,
    /// The size of the bitmap that it has now.
    size: Option<UVec2>,
    /// The last frame that asked for it, and the greatest width that was asked for then.
    asked: Option<(u64, u32)>,
}

impl PictureCache {
    /// Only the pictures that are asked for in a frame are drawn, so callers ask in every frame. If two
    /// tables ask for one picture, it is drawn at the larger size.
    pub fn image(&mut self, picture: Picture, format: impl Into<Format>) -> Handle<Image> {
        let format = format.into();
        let new = || Entry {
            image: self.handles.reserve_handle().typed(),
            ordered: None,
            size: None,
            asked: None,
        };
        let entry = self.entries.entry(picture.clone()).or_insert_with(new);
        let asked = Some((self.frame, format.size.x));
        if asked > entry.asked {
            if std::mem::replace(&mut entry.asked, asked).is_some_and(|it| it.0 == self.frame) {
                self.wanted.retain(|order| order.0 != picture);
            }
            if entry.ordered != Some(format) || entry.size.is_none() {
                self.wanted.push((picture, format));
            }
        }
        entry.image.clone()
    }

    /// The image of a picture that has been asked for.
    pub fn handle(&self, picture: &Picture) -> Option<&Handle<Image>> {
        Some(&self.entries.get(picture)?.image)
    }

    /// The size of a picture's bitmap, once it has one.
    pub fn size(&self, picture: &Picture) -> Option<UVec2> {
        self.entries.get(picture)?.size
    }

    pub fn redraw(&mut self, is_outdated: impl Fn(&Picture) -> bool) {
        self.entries
            .iter_mut()
            .filter(|(picture, _)| is_outdated(picture))
            .for_each(|(_, entry)| entry.ordered = None);
    }

    /// The pictures of this frame that are out of date, and are not being drawn.
    pub fn outdated(&self) -> impl Iterator<Item = &PictureOrder> {
        self.wanted
            .iter()
            .filter(|(picture, format)| self.entries[picture].ordered != Some(*format))
    }

    /// The pictures of this frame that have nothing to show.
    pub fn blank(&self) -> impl Iterator<Item = &PictureOrder> {
        self.wanted.iter().filter(|(picture, _)| self.size(picture).is_none())
    }

    /// Notes that a picture is being drawn.
    pub fn mark_ordered(&mut self, (picture, format): &PictureOrder) {
        self.entries.entry(picture.clone()).and_modify(|entry| entry.ordered = Some(*format));
    }

    pub fn store(&mut self, picture: &Picture, image: Image, images: &mut Assets<Image>) {
        let entry = self.entries.get_mut(picture).expect("the cache forgets no picture");
        entry.size = Some(image.size());
        images.insert(&entry.image, image).expect("the cache keeps its handles");
    }
}
