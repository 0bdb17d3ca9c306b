//! The window: its size, its title and the camera that fills it.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    window::{MonitorSelection, WindowMode, WindowResizeConstraints},
};

use super::{
    Phase, Play,
    platform::Platform,
    viewport::{SMALLEST_SIZE, USUAL_SIZE, Viewport},
};
use crate::{rules::Start, store::Settings};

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

/// The game and the deal, such as `FreeCell #617`.
pub(super) fn game_title(start: &Start) -> String {
    let game = start.rules().variant();
    start.deal().map_or_else(|| game.to_string(), |number| format!("{game} #{number}"))
}

/// The deal alone, such as `#617`.
pub(super) fn deal_title(start: &Start) -> String {
    start.deal().map_or_else(|| "Board".to_owned(), |number| format!("#{number}"))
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
