//! Gives the window its icon on X11 and Windows. Wayland finds the icon through the desktop entry
//! that has the window's name, and macOS takes it from the bundle.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use winit::window::{Icon, Window as NativeWindow};

use crate::{
    app::base::frame::{AddToStage, Phase},
    theme::{Rgba, shapes},
};

const SVG: &str = include_str!("../../../../assets/icon.svg");

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Finish, set_icon.run_if(on_message::<WindowCreated>));
}

fn set_icon(window: Single<Entity, With<Window>>, _on_main_thread: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|windows| {
        if let Some(native) = windows.get_window(*window) {
            give_icons(native);
        }
    });
}

/// Windows scales icons badly, so the title bar and the taskbar each get one of their own size.
#[cfg(windows)]
fn give_icons(window: &NativeWindow) {
    use winit::platform::windows::WindowExtWindows;
    let scaled = |size: f64| draw((size * window.scale_factor()).round() as u32);
    window.set_window_icon(scaled(16.0));
    window.set_taskbar_icon(scaled(32.0));
}

/// An X11 window has one icon, which has to be large enough for a task switcher.
#[cfg(not(windows))]
fn give_icons(window: &NativeWindow) {
    window.set_window_icon(draw(128));
}

fn draw(size: u32) -> Option<Icon> {
    let mut canvas = shapes::blank(UVec2::splat(size));
    let whole = shapes::whole(&canvas);
    shapes::icon(&mut canvas, SVG, Rgba::WHITE, whole);
    Icon::from_rgba(canvas.take_demultiplied(), size, size).ok()
}
