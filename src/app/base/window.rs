//! The window: its size, its mode and the camera that fills it.

use bevy::{
    camera::RenderTargetInfo,
    prelude::*,
    window::{MonitorSelection, WindowMode, WindowResizeConstraints},
};

use super::{
    capabilities::Platform,
    frame::{AddToStage, Phase},
    player::Player,
    viewport::{SMALLEST_SIZE, USUAL_SIZE, Viewport},
};
use crate::store::Settings;

pub fn plugin(app: &mut App) {
    let settings = app.world().resource::<Player>().settings().clone();
    let platform = app.world().resource::<Platform>().clone();
    let world = app.world_mut();
    let mut window = world.query::<&mut Window>().single_mut(world).expect("there is one window");
    if let Some((width, height)) =
        settings.window_size.filter(|_| platform.capabilities.can_size_window)
    {
        let size = UVec2::new(width, height).as_vec2().clamp(SMALLEST_SIZE, Vec2::splat(8192.0));
        window.resolution.set(size.x, size.y);
    }
    let window = window.clone();
    let viewport = Viewport::of(&window, &settings, &platform);
    // Bevy lays the interface out for a camera.
    app.world_mut().spawn(Camera::default());
    app.insert_resource(viewport)
        .add_to(Phase::Measure, (measure, remember_size.run_if(can_size_window)))
        .add_to(Phase::Draw, set_mode.run_if(can_size_window));
}

pub fn primary_window() -> Window {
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

fn measure(
    window: Single<&Window>,
    (player, platform): (Res<Player>, Res<Platform>),
    mut viewport: ResMut<Viewport>,
    mut ui_scale: ResMut<UiScale>,
    mut camera: Single<&mut Camera>,
) {
    viewport.set_if_neq(Viewport::of(&window, player.settings(), &platform));
    if viewport.is_changed() {
        ui_scale.0 = viewport.unit / viewport.density;
    }
    let (physical_size, scale_factor) = (window.physical_size(), window.scale_factor());
    camera.computed.target_info = Some(RenderTargetInfo { physical_size, scale_factor });
}

/// Stores the window's size when the player changes it. If it were stored in every frame, two
/// windows of different sizes would keep overwriting each other's.
fn remember_size(
    window: Single<&Window>,
    mut player: ResMut<Player>,
    mut last: Local<Option<Vec2>>,
) {
    let size = window.size().round();
    let was_resized = last.replace(size).is_some_and(|last| last != size);
    if was_resized && !player.settings().full_screen && size.cmpge(SMALLEST_SIZE).all() {
        let window_size = Some(size.as_uvec2().into());
        let settings = Settings { window_size, ..player.settings().clone() };
        player.set_settings(settings);
    }
}

fn can_size_window(platform: Res<Platform>) -> bool {
    platform.capabilities.can_size_window
}

fn set_mode(window: Single<&mut Window>, player: Res<Player>) {
    let mode = if player.settings().full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    window.into_inner().map_unchanged(|window| &mut window.mode).set_if_neq(mode);
}
