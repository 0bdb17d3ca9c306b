//! Puts another letter in a picture of a built-in theme, and leaves the rest of it as it is.

use std::sync::Arc;

use glam::{UVec2, Vec2};

use super::{Art, Bitmap, Drawing, Source, xml};
use crate::theme::{
    Rgba,
    canvas::{Rect, solid},
};

/// The attribute that marks the letter in an SVG. It has the left and right ends of the room for
/// another letter, in the units of the theme's rank pictures.
const ROOM: &str = "data-letter-room";
/// The top left corner of the letter on a card that is a bitmap, and the room that it has there.
const BITMAP_CORNER: UVec2 = UVec2::new(3, 2);
const BITMAP_ROOM: UVec2 = UVec2::new(8, 7);

impl Art {
    /// This picture with `letter` in place of its own, or `None` if it has no letter. Both must be
    /// from the same built-in theme, because the result is not checked.
    pub(in crate::theme) fn with_letter(&self, letter: &Self) -> Option<Self> {
        match (self, letter) {
            (Self::Drawing(picture), Self::Drawing(letter)) => {
                let source = Source::trusted(in_svg(picture, letter)?);
                Some(Self::Drawing(Arc::new(Drawing::lazy(source))))
            }
            (Self::Bitmap(picture), _) => Some(Self::Bitmap(Arc::new(in_bitmap(picture, letter)?))),
            _ => None,
        }
    }
}

/// The new letter takes the old one's transform and fill. It is centred in the room, and narrowed
/// if it is too wide.
fn in_svg(picture: &Drawing, letter: &Drawing) -> Option<String> {
    let document = xml::parse(picture.text()).ok()?;
    let old = document.descendants().find(|node| node.has_attribute(ROOM))?;
    let (left, right) = old.attribute(ROOM)?.split_once(' ')?;
    let (left, right): (f32, f32) = (left.parse().ok()?, right.parse().ok()?);
    let (placing, fill) =
        (old.attribute("transform")?, old.ancestors().find_map(|node| node.attribute("fill"))?);

    let own_width = letter.size(Rgba::BLACK).x;
    let width = own_width.min(right - left);
    // Whole units keep pixel art on its grid.
    let (start, scale) = (((left + right - width) / 2.0).floor(), width / own_width);
    let shape = xml::parse(letter.text()).ok()?.root_element().first_element_child()?.range();
    let shape = letter.text()[shape].replace("currentColor", fill);
    let new = format!("<g transform='{placing} translate({start}) scale({scale} 1)'>{shape}</g>");

    let mut text = picture.text().to_owned();
    text.replace_range(old.range(), &new);
    Some(text)
}

/// The letter is changed before the card is enlarged, so that it is scaled like the pixels around
/// it. Its colours are the picture's own, since a theme's inks do not apply to a bitmap.
fn in_bitmap(picture: &Bitmap, letter: &Art) -> Option<Bitmap> {
    let paper = picture.colour_at(BITMAP_CORNER - UVec2::X)?;
    let mut top_row =
        (0..BITMAP_ROOM.x).filter_map(|x| picture.colour_at(BITMAP_CORNER + UVec2::X * x));
    let ink = top_row.find(|&colour| colour != paper)?;
    let corner = BITMAP_CORNER.as_vec2();
    let sized = |size: Vec2| Rect::from_corners(corner, corner + size);
    Some(picture.edited(|pixels| {
        sized(BITMAP_ROOM.as_vec2()).fill(pixels, &solid(paper));
        letter.draw(pixels, sized(letter.size(ink)), ink, false);
    }))
}
