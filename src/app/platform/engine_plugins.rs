//! The parts of Bevy that the game uses on every platform.

use bevy::{
    a11y::AccessibilityPlugin,
    app::{PanicHandlerPlugin, PluginGroupBuilder, TaskPoolPlugin},
    diagnostic::FrameCountPlugin,
    image::TextureAtlasPlugin,
    input::InputPlugin,
    input_focus::InputFocusPlugin,
    prelude::*,
    text::TextPlugin,
    time::TimePlugin,
    ui::UiPlugin,
};

/// Bevy's other default plugins would add to the download and to the time of a launch. A platform
/// adds the log, and `WinitPlugin` if it has a window.
pub fn engine_plugins(window: Window) -> PluginGroupBuilder {
    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(PanicHandlerPlugin)
        .add(TaskPoolPlugin::default())
        .add(FrameCountPlugin)
        .add(TimePlugin)
        .add(TransformPlugin)
        .add(InputPlugin)
        .add(InputFocusPlugin)
        .add(WindowPlugin { primary_window: Some(window), ..default() })
        .add(AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(ImagePlugin::default())
        .add(TextureAtlasPlugin)
        .add(TextPlugin)
        .add(UiPlugin)
}
