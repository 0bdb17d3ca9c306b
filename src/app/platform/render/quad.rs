//! The one thing that the renderer draws: a rectangle with a picture, a colour or a shadow in it.

use bevy::{math::Affine2, prelude::*};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    /// From the quad's own pixels, which start at its centre, to the window's. In both, y points
    /// down.
    pub transform: Affine2,
    pub size: Vec2,
    /// The part of the window that it may draw in. Only an upright quad is clipped.
    pub clip: Option<Rect>,
    pub colour: LinearRgba,
    pub paint: Paint,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    /// An image, or the part of one that is given in its pixels. The colour tints it.
    Image {
        id: AssetId<Image>,
        part: Option<Rect>,
    },
    Fill {
        radius: f32,
    },
    /// A border, with the widths of its sides and of its top and bottom.
    Ring {
        radius: f32,
        width: Vec2,
    },
    /// A blurred rectangle. The blur reaches this far to each side of the rectangle's edge, so the
    /// rectangle is smaller than the quad by as much.
    Shadow {
        reach: f32,
    },
}

/// Clockwise from the top left.
pub fn corners(Rect { min, max }: Rect) -> [Vec2; 4] {
    [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)]
}

impl Quad {
    pub fn filled(at: Rect, colour: LinearRgba) -> Self {
        let (transform, paint) =
            (Affine2::from_translation(at.center()), Paint::Fill { radius: 0.0 });
        Self { transform, size: at.size(), clip: None, colour, paint }
    }

    /// Its corners in the window.
    pub fn corners(&self) -> [Vec2; 4] {
        corners(self.rect()).map(|corner| self.transform.transform_point2(corner))
    }

    pub fn image(&self) -> Option<AssetId<Image>> {
        match self.paint {
            Paint::Image { id, .. } => Some(id),
            _ => None,
        }
    }

    /// The quad in its own pixels.
    pub fn rect(&self) -> Rect {
        Rect::from_center_size(Vec2::ZERO, self.size)
    }

    /// Where a rectangle of its own pixels is in the window, unless the quad is turned.
    pub fn upright(&self, own: Rect) -> Option<Rect> {
        let (x_axis, y_axis) = (self.transform.x_axis, self.transform.y_axis);
        let is_upright = x_axis.y == 0.0 && y_axis.x == 0.0 && x_axis.x > 0.0 && y_axis.y > 0.0;
        let [min, max] = [own.min, own.max].map(|point| self.transform.transform_point2(point));
        is_upright.then_some(Rect { min, max })
    }
}
