//! Shrinks the window at the start if it is too large for its monitor.
//!
//! The monitor is not known before the window has opened. This module asks winit directly, because
//! Bevy would take a new size for granted even where the window manager refuses it.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowMode, winit::WINIT_WINDOWS};
use winit::dpi::{LogicalSize, PhysicalPosition};

use crate::app::base::{
    frame::{AddToStage, Phase},
    player::Player,
    viewport::SMALLEST_SIZE,
};

// winit cannot tell how much of a monitor the desktop's panels take, so these are estimates in
// logical pixels.
/// What a window that the game sizes leaves free, for its title bar and the desktop's panels.
const MARGIN: Vec2 = Vec2::new(80.0, 128.0);
/// A remembered size is kept if it leaves this much, as that of a maximised window does.
const SMALLEST_MARGIN: Vec2 = Vec2::new(0.0, 64.0);
/// The room above a window that was shrunk, for a panel at the top of the monitor.
const TOP_MARGIN: f32 = 36.0;

/// The size that the window was opened with, in logical pixels.
#[derive(Resource, Clone, Copy)]
enum OpeningSize {
    Usual(Vec2),
    Remembered(Vec2),
}

impl OpeningSize {
    /// The smaller size that the window needs on a monitor of this size, if it needs one.
    fn shrunk_for(self, monitor: Vec2) -> Option<Vec2> {
        let (size, margin) = match self {
            Self::Usual(size) => (size, MARGIN),
            Self::Remembered(size) => (size, SMALLEST_MARGIN),
        };
        let fits = size.cmple(monitor - margin).all();
        (!fits).then(|| size.min(monitor - MARGIN).max(SMALLEST_SIZE).floor())
    }
}

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    let size = world.query::<&Window>().single(world).expect("there is one window").size();
    let opening_size = match world.resource::<Player>().settings().window_size {
        Some(_) => OpeningSize::Remembered(size),
        None => OpeningSize::Usual(size),
    };
    app.insert_resource(opening_size)
        .add_to(Phase::Measure, fit_to_monitor.run_if(resource_exists::<OpeningSize>));
}

/// Runs until the window is on a known monitor and not full screen, and then acts once.
fn fit_to_monitor(
    mut commands: Commands,
    window: Single<(Entity, &mut Window)>,
    (opening_size, player): (Res<OpeningSize>, Res<Player>),
    _on_main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    if player.settings().full_screen || window.mode != WindowMode::Windowed {
        return;
    }
    WINIT_WINDOWS.with_borrow(|windows| {
        let Some(native) = windows.get_window(entity) else { return };
        let Some(monitor) = native.current_monitor() else { return };
        commands.remove_resource::<OpeningSize>();
        let scale = native.scale_factor() as f32;
        let monitor_size =
            UVec2::new(monitor.size().width, monitor.size().height).as_vec2() / scale;
        let Some(size) = opening_size.shrunk_for(monitor_size) else { return };
        // Where the new size applies at once, no event reports it.
        if let Some(applied) = native.request_inner_size(LogicalSize::new(size.x, size.y)) {
            window.resolution.set_physical_resolution(applied.width, applied.height);
        }
        let spare = (monitor_size - size).max(Vec2::ZERO);
        let offset = (Vec2::new(spare.x / 2.0, TOP_MARGIN.min(spare.y / 2.0)) * scale).as_ivec2();
        let corner = monitor.position();
        native.set_outer_position(PhysicalPosition::new(corner.x + offset.x, corner.y + offset.y));
    });
}

#[cfg(test)]
mod tests {
    use super::{OpeningSize::*, *};
    use crate::app::base::viewport::USUAL_SIZE;

    const LAPTOP: Vec2 = Vec2::new(1280.0, 800.0);

    #[test]
    fn the_first_window_leaves_room_for_its_title_bar_and_a_panel() {
        assert_eq!(Usual(USUAL_SIZE).shrunk_for(LAPTOP), Some(Vec2::new(1200.0, 672.0)));
        let wide = Vec2::new(1366.0, 768.0);
        assert_eq!(Usual(USUAL_SIZE).shrunk_for(wide), Some(Vec2::new(1280.0, 640.0)));
        assert_eq!(Usual(USUAL_SIZE).shrunk_for(Vec2::new(1920.0, 1080.0)), None);
        assert_eq!(Usual(USUAL_SIZE).shrunk_for(SMALLEST_SIZE), Some(SMALLEST_SIZE));
    }

    #[test]
    fn a_remembered_size_is_shrunk_only_if_it_is_from_a_larger_monitor() {
        let large = Vec2::new(1900.0, 1000.0);
        assert_eq!(Remembered(large).shrunk_for(LAPTOP), Some(Vec2::new(1200.0, 672.0)));
        assert_eq!(Remembered(Vec2::new(1280.0, 730.0)).shrunk_for(LAPTOP), None);
    }
}
