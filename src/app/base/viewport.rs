//! The size and scale of the window, and the area that is left for tables.

use bevy::prelude::*;

use super::capabilities::Platform;
use crate::store::Settings;

pub const USUAL_SIZE: Vec2 = Vec2::new(1280.0, 800.0);
pub const SMALLEST_SIZE: Vec2 = Vec2::new(640.0, 480.0);
/// The interface is never scaled so far that less than this is left for it.
const SMALLEST_INTERFACE: Vec2 = Vec2::new(620.0, 420.0);
const SMALLEST_ON_PHONES: Vec2 = Vec2::new(320.0, 280.0);

/// The window's measurements. Tables use device pixels from the top left corner, so that cards rest
/// on whole pixels at any scale factor.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size: Vec2,
    /// Device pixels in a logical pixel.
    pub density: f32,
    /// Device pixels in a pixel of the interface.
    pub unit: f32,
    /// The greatest interface scale that the window has room for, in percent.
    pub largest_scale: u16,
    /// The area that no notch or system bar covers.
    safe: Rect,
    /// The window is an upright phone's, or has that shape. The bar's buttons are then at the
    /// bottom.
    pub is_portrait: bool,
    /// Controls are large enough for a finger.
    pub is_touch: bool,
}

impl Viewport {
    /// The heights of the bar and the dock, in pixels of the interface.
    pub const BAR_HEIGHT: f32 = 44.0;
    pub const DOCK_HEIGHT: f32 = 56.0;

    pub fn new(size: Vec2, density: f32, interface_percent: u16, platform: &Platform) -> Self {
        // A minimised window has no size, and a tiling window manager ignores the smallest one.
        let size = size.max(SMALLEST_SIZE / 2.0);
        let is_touch = platform.is_touch;
        let is_portrait = size.y > size.x && (is_touch || size.x / density < SMALLEST_INTERFACE.x);
        let smallest = match (is_portrait, is_touch) {
            (true, _) => SMALLEST_ON_PHONES,
            (false, true) => SMALLEST_ON_PHONES.with_x(560.0),
            (false, false) => SMALLEST_INTERFACE,
        };
        // The scale changes in steps, because each new size of text has to be drawn again.
        let stepped = |scale: f32| (scale * 16.0).floor() / 16.0;
        let on_large_windows = stepped((size / USUAL_SIZE).min_element() * 0.8).max(density);
        let wanted = on_large_windows * f32::from(interface_percent) / 100.0;
        let largest_unit = stepped((size / smallest).min_element());
        let unit = wanted.min(largest_unit);
        let largest_scale = (100.0 * largest_unit / on_large_windows) as u16;
        let inset = |by: Vec2| (by * density).round().min(size / 4.0);
        let BorderRect { min_inset, max_inset } = platform.insets;
        let safe = Rect::from_corners(inset(min_inset), size - inset(max_inset));
        Self { size, density, unit, largest_scale, safe, is_portrait, is_touch }
    }

    pub fn of(window: &Window, settings: &Settings, platform: &Platform) -> Self {
        Self::new(
            window.physical_size().as_vec2(),
            window.scale_factor(),
            settings.interface_scale,
            platform,
        )
    }

    /// The size that is clear of notches, in pixels of the interface.
    pub fn interface_size(&self) -> Vec2 {
        self.safe.size() / self.unit
    }

    /// Whether the window has room for only one column of controls.
    pub fn is_slim(&self) -> bool {
        self.interface_size().x < 540.0
    }

    /// What notches cover at the left, top, right and bottom, in pixels of the interface.
    pub fn insets(&self) -> [f32; 4] {
        let (min, max) = (self.safe.min / self.unit, (self.size - self.safe.max) / self.unit);
        [min.x, min.y, max.x, max.y]
    }

    /// The part of the window between the bar and the dock, less the room that a panel takes at the
    /// right or the bottom. That room is in pixels of the interface.
    pub fn table(&self, panel: Vec2) -> Rect {
        let dock = if self.is_portrait { Self::DOCK_HEIGHT } else { 0.0 };
        let [bar, dock] =
            [Self::BAR_HEIGHT, dock].map(|height| Vec2::Y * (height * self.unit).round());
        Rect::from_corners(self.safe.min + bar, self.safe.max - dock - (panel * self.unit).round())
    }

    /// The least height at which a rank reads well on a table that has this share of the window's
    /// width and height.
    pub fn readable_rank_in(&self, share: Vec2) -> f32 {
        let least = if self.is_portrait {
            14.0
        } else if self.is_touch || share != Vec2::ONE {
            12.0
        } else {
            10.0
        };
        (17.0 * (self.size * share / USUAL_SIZE).min_element()).max(least * self.density)
    }
}

/// A point of the table in Bevy's world, where y points up.
pub fn to_world(point: Vec2, z: f32) -> Vec3 {
    Vec3::new(point.x, -point.y, z)
}
