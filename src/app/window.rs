//! The window: its size, its title and the camera that fills it.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    window::{MonitorSelection, WindowMode, WindowResizeConstraints},
};

use super::{Phase, Play};
use crate::{rules::Start, store::Settings};

const USUAL_SIZE: Vec2 = Vec2::new(1280.0, 800.0);
const SMALLEST_SIZE: Vec2 = Vec2::new(640.0, 480.0);
/// The interface is never scaled so far that less than this is left for it.
const SMALLEST_INTERFACE: Vec2 = Vec2::new(620.0, 420.0);

pub(super) fn plugin(app: &mut App) {
    let settings = app.world().resource::<Play>().settings().clone();
    let world = app.world_mut();
    let mut window = world.query::<&mut Window>().single_mut(world).expect("there is one window");
    if let Some((width, height)) = settings.window_size {
        let size = UVec2::new(width, height).as_vec2().clamp(SMALLEST_SIZE, Vec2::splat(8192.0));
        window.resolution.set(size.x, size.y);
    }
    let viewport = Viewport::of(&window, &settings);
    app.insert_resource(viewport)
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, (measure, remember_size).in_set(Phase::Measure))
        .add_systems(Update, dress.in_set(Phase::Present));
}

pub(super) fn primary() -> Window {
    Window {
        title: "FreeCell".into(),
        name: Some("freecell".into()),
        resolution: USUAL_SIZE.as_uvec2().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST_SIZE.x,
            min_height: SMALLEST_SIZE.y,
            ..default()
        },
        ..default()
    }
}

/// The window's measurements. The table works in device pixels from the top left corner, so that
/// cards rest on whole pixels at any scale factor.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(super) struct Viewport {
    pub size: Vec2,
    /// Device pixels in a logical pixel.
    pub density: f32,
    /// Device pixels in a pixel of the interface.
    pub unit: f32,
}

impl Viewport {
    /// In pixels of the interface.
    pub const BAR_HEIGHT: f32 = 44.0;

    pub fn new(size: Vec2, density: f32, interface_percent: u16) -> Self {
        // A minimised window has no size, and a tiling window manager ignores the smallest one.
        let size = size.max(SMALLEST_SIZE / 2.0);
        // In steps, as each new size of text has to be drawn afresh.
        let stepped = |scale: f32| (scale * 16.0).floor() / 16.0;
        let on_large_windows = stepped((size / USUAL_SIZE).min_element() * 0.8).max(density);
        let wanted = on_large_windows * f32::from(interface_percent) / 100.0;
        Self { size, density, unit: wanted.min(stepped((size / SMALLEST_INTERFACE).min_element())) }
    }

    fn of(window: &Window, settings: &Settings) -> Self {
        Self::new(window.physical_size().as_vec2(), window.scale_factor(), settings.interface_scale)
    }

    /// The window's size in pixels of the interface.
    pub fn interface_size(&self) -> Vec2 {
        self.size / self.unit
    }

    /// The part of the window under the bar.
    pub fn table(&self) -> Rect {
        Rect::new(0.0, (Self::BAR_HEIGHT * self.unit).round(), self.size.x, self.size.y)
    }

    /// The least height at which a rank reads well in a window of this size.
    pub fn readable_rank(&self) -> f32 {
        (17.0 * (self.size / USUAL_SIZE).min_element()).max(10.0 * self.density)
    }
}

/// A point of the table in Bevy's world, where y points up.
pub(super) fn to_world(point: Vec2, z: f32) -> Vec3 {
    Vec3::new(point.x, -point.y, z)
}

/// The game and the deal, such as `FreeCell #617`.
pub(super) fn game_title(start: &Start) -> String {
    let game = start.rules().variant();
    start.deal().map_or_else(|| game.to_string(), |number| format!("{game} #{number}"))
}

fn spawn_camera(mut commands: Commands) {
    let from_top_left =
        OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    commands.spawn((
        Camera2d,
        Projection::Orthographic(from_top_left),
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

fn measure(
    window: Single<&Window>,
    play: Res<Play>,
    mut viewport: ResMut<Viewport>,
    mut ui_scale: ResMut<UiScale>,
    mut projection: Single<&mut Projection>,
) {
    viewport.set_if_neq(Viewport::of(&window, play.settings()));
    if viewport.is_changed() {
        ui_scale.0 = viewport.unit / viewport.density;
        if let Projection::Orthographic(flat) = &mut **projection {
            flat.scale = viewport.density;
        }
    }
}

/// Only a change is stored, so that two windows of different sizes do not keep overruling each other.
fn remember_size(window: Single<&Window>, mut play: ResMut<Play>, mut last: Local<Option<Vec2>>) {
    let size = window.size().round();
    let was_resized = last.replace(size).is_some_and(|last| last != size);
    if was_resized && !play.settings().full_screen && size.cmpge(SMALLEST_SIZE).all() {
        let window_size = Some(size.as_uvec2().into());
        let settings = Settings { window_size, ..play.settings().clone() };
        play.set_settings(settings);
    }
}

fn dress(mut window: Single<&mut Window>, play: Res<Play>) {
    let mut title = game_title(&play.game().record().start);
    if play.board().is_won() {
        title.push_str(" - won");
    }
    let mode = if play.settings().full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.title != title || window.mode != mode {
        window.title = title;
        window.mode = mode;
    }
}
