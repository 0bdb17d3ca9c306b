//! The window: its size, its title and the camera that fills it.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    window::{MonitorSelection, WindowMode, WindowResizeConstraints},
};

use super::{Phase, Play, platform::Platform};
use crate::{
    rules::Start,
    store::{Occasion, Settings},
};

const USUAL_SIZE: Vec2 = Vec2::new(1280.0, 800.0);
const SMALLEST_SIZE: Vec2 = Vec2::new(640.0, 480.0);
/// The interface is never scaled so far that less than this is left for it.
const SMALLEST_INTERFACE: Vec2 = Vec2::new(620.0, 420.0);
const SMALLEST_ON_PHONES: Vec2 = Vec2::new(320.0, 280.0);

pub(super) fn plugin(app: &mut App) {
    let settings = app.world().resource::<Play>().settings().clone();
    let platform = *app.world().resource::<Platform>();
    let world = app.world_mut();
    let mut window = world.query::<&mut Window>().single_mut(world).expect("there is one window");
    if let Some((width, height)) = settings.window_size.filter(|_| !platform.is_browser) {
        let size = UVec2::new(width, height).as_vec2().clamp(SMALLEST_SIZE, Vec2::splat(8192.0));
        window.resolution.set(size.x, size.y);
    }
    let window = window.clone();
    let viewport = Viewport::of(&window, app.world().resource(), &platform);
    app.insert_resource(viewport)
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, (measure, remember_size.run_if(owns_window)).in_set(Phase::Measure))
        .add_systems(Update, (entitle, set_mode.run_if(owns_window)).in_set(Phase::Present));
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

    fn of(window: &Window, play: &Play, platform: &Platform) -> Self {
        let (size, settings) = (window.physical_size().as_vec2(), play.settings());
        let panel = match play.occasion() {
            _ if play.is_viewing() => Some(Panel::Review),
            Some(Occasion::Race(_)) if settings.show_rival => Some(Panel::Rival),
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
            (Some(Panel::Rival), true) => Vec2::Y * (size.y * 0.18).round(),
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
    (play, platform): (Res<Play>, Res<Platform>),
    mut viewport: ResMut<Viewport>,
    mut ui_scale: ResMut<UiScale>,
    mut projection: Single<&mut Projection>,
) {
    viewport.set_if_neq(Viewport::of(&window, &play, &platform));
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

fn owns_window(platform: Res<Platform>) -> bool {
    !platform.is_browser
}

fn entitle(window: Single<&mut Window>, play: Res<Play>) {
    let mut title = game_title(&play.game().record().start);
    if play.board().is_won() {
        title.push_str(" - won");
    }
    window.into_inner().map_unchanged(|window| &mut window.title).set_if_neq(title);
}

fn set_mode(window: Single<&mut Window>, play: Res<Play>) {
    let mode = if play.settings().full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    window.into_inner().map_unchanged(|window| &mut window.mode).set_if_neq(mode);
}
