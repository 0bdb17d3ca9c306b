//! What the renderer remembers about an image's pixels.

use bevy::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Nearest,
    Linear,
}

#[derive(Clone, Copy, Debug)]
pub struct Bitmap {
    pub size: Vec2,
    /// How it is drawn when it is stretched or turned.
    pub filter: Filter,
    /// A rectangle of pixels that are all opaque. It may be empty.
    pub opaque: Rect,
}

impl Bitmap {
    /// `pixels` has four bytes for each pixel, and the last of them is the opacity.
    pub fn of(size: UVec2, pixels: &[u8], filter: Filter) -> Self {
        let is_opaque =
            |x: u32, y: u32| pixels.get(4 * (y * size.x + x) as usize + 3) == Some(&u8::MAX);
        // The rectangle grows sideways from the centre, and then up and down. So it covers all of a
        // card but the rows of its round corners.
        let centre = size / 2;
        let span = |from: u32, end: u32, holds: &dyn Fn(u32) -> bool| {
            let before = (0..from).rev().take_while(|&at| holds(at)).count() as u32;
            from - before..from + (from..end).take_while(|&at| holds(at)).count() as u32
        };
        let columns = span(centre.x, size.x, &|x| is_opaque(x, centre.y));
        let rows = span(centre.y, size.y, &|y| columns.clone().all(|x| is_opaque(x, y)));
        let opaque = URect::new(columns.start, rows.start, columns.end, rows.end).as_rect();
        Self { size: size.as_vec2(), filter, opaque }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opaque_part(rows: &[&str]) -> Rect {
        let pixel = |it: char| [0, 0, 0, if it == '#' { 255 } else { 254 }];
        let pixels: Vec<u8> = rows.concat().chars().flat_map(pixel).collect();
        let size = UVec2::new(rows[0].len() as u32, rows.len() as u32);
        Bitmap::of(size, &pixels, Filter::Linear).opaque
    }

    #[test]
    fn the_opaque_part_leaves_out_round_corners_and_holes() {
        assert_eq!(opaque_part(&[".##.", "####", "####", ".##."]), Rect::new(0.0, 1.0, 4.0, 3.0));
        assert_eq!(opaque_part(&["###", "###", "#.#"]), Rect::new(0.0, 0.0, 3.0, 2.0));
        assert!(opaque_part(&["...", "...", "..."]).is_empty());
    }
}
