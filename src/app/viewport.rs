//! The window's measurements, and what they leave for the table.

use bevy::prelude::*;

use super::{Play, platform::Platform};
use crate::store::SideGameKind;

pub(super) const USUAL_SIZE: Vec2 = Vec2::new(1280.0, 800.0);
pub(super) const SMALLEST_SIZE: Vec2 = Vec2::new(640.0, 480.0);
/// The interface is never scaled so far that less than this is left for it.
const SMALLEST_INTERFACE: Vec2 = Vec2::new(620.0, 420.0);
const SMALLEST_ON_PHONES: Vec2 = Vec2::new(320.0, 280.0);

/// The table works in device pixels from the top left corner, so that
/// cards rest on whole pixels at any scale factor.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(super) struct Viewport {
    pub size: Vec2,
    /// Device pixels in a logical pixel.
    pub density: f32,
    /// Device pixels in a pixel of the interface.
    pub unit: f32,
    /// What notches and system bars leave.
    safe: Rect,
    /// A phone held upright, or a window of that shape. The commands are at the bottom.
    pub is_portrait: bool,
    /// Controls are large enough for a finger.
    pub is_touch: bool,
    panel: Option<Panel>,
}

/// Something that takes room from the table, and so covers no card.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Panel {
    Review,
    Rival,
}

impl Viewport {
    /// In pixels of the interface.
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
        // In steps, as each new size of text has to be drawn afresh.
        let stepped = |scale: f32| (scale * 16.0).floor() / 16.0;
        let on_large_windows = stepped((size / USUAL_SIZE).min_element() * 0.8).max(density);
        let wanted = on_large_windows * f32::from(interface_percent) / 100.0;
        let unit = wanted.min(stepped((size / smallest).min_element()));
        let inset = |by: Vec2| (by * density).round().min(size / 4.0);
        let BorderRect { min_inset, max_inset } = platform.insets;
        let safe = Rect::from_corners(inset(min_inset), size - inset(max_inset));
        Self { size, density, unit, safe, is_portrait, is_touch, panel: None }
    }

    pub fn of(window: &Window, play: &Play, platform: &Platform) -> Self {
        let (size, settings) = (window.physical_size().as_vec2(), play.settings());
        let panel = match play.side_game_kind() {
            _ if play.is_viewing() => Some(Panel::Review),
            Some(SideGameKind::Race(_)) if settings.show_rival => Some(Panel::Rival),
            _ => None,
        };
        Self { panel, ..Self::new(size, window.scale_factor(), settings.interface_scale, platform) }
    }

    /// What a panel takes at the right, or else at the bottom, in pixels of the interface.
    pub fn panel(&self) -> Vec2 {
        let size = self.interface_size();
        match (self.panel, self.is_portrait) {
            (None, _) => Vec2::ZERO,
            (Some(Panel::Review), true) => Vec2::Y * (262.0 - Self::DOCK_HEIGHT),
            (Some(Panel::Review), false) if size.y < 520.0 => Vec2::X * 300.0,
            (Some(Panel::Review), false) => Vec2::Y * if self.is_touch { 186.0 } else { 170.0 },
            (Some(Panel::Rival), true) => Vec2::Y * (size.y - 540.0).clamp(130.0, 230.0).round(),
            (Some(Panel::Rival), false) => Vec2::X * (size.x * 0.19).round().clamp(150.0, 260.0),
        }
    }

    /// The size that is clear of notches, in pixels of the interface.
    pub fn interface_size(&self) -> Vec2 {
        self.safe.size() / self.unit
    }

    /// What notches cover at the left, top, right and bottom, in pixels of the interface.
    pub fn insets(&self) -> [f32; 4] {
        let (min, max) = (self.safe.min / self.unit, (self.size - self.safe.max) / self.unit);
        [min.x, min.y, max.x, max.y]
    }

    /// The part of the window between the bar, the dock and any panel.
    pub fn table(&self) -> Rect {
        let dock = if self.is_portrait { Self::DOCK_HEIGHT } else { 0.0 };
        let [bar, dock] =
            [Self::BAR_HEIGHT, dock].map(|height| Vec2::Y * (height * self.unit).round());
        Rect::from_corners(
            self.safe.min + bar,
            self.safe.max - dock - (self.panel() * self.unit).round(),
        )
    }

    /// The least height at which a rank reads well in a window of this size.
    pub fn readable_rank(&self) -> f32 {
        let least = if self.is_portrait {
            14.0
        } else if self.is_touch {
            12.0
        } else {
            10.0
        };
        (17.0 * (self.size / USUAL_SIZE).min_element()).max(least * self.density)
    }
}

/// A point of the table in Bevy's world, where y points up.
pub(super) fn to_world(point: Vec2, z: f32) -> Vec3 {
    Vec3::new(point.x, -point.y, z)
}
