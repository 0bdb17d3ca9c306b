//! The game in a browser, inside the page of `web/`.

mod devices;
mod mirror;
mod page;
mod storage;

use bevy::{
    a11y::AccessibilityPlugin,
    app::{PanicHandlerPlugin, TaskPoolPlugin},
    asset::AssetMetaCheck,
    camera::CameraPlugin,
    clipboard::ClipboardPlugin,
    core_pipeline::CorePipelinePlugin,
    diagnostic::FrameCountPlugin,
    input::InputPlugin,
    input_focus::InputFocusPlugin,
    log::{Level, LogPlugin},
    mesh::MeshPlugin,
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    sprite::SpritePlugin,
    sprite_render::SpriteRenderPlugin,
    text::TextPlugin,
    time::TimePlugin,
    ui::UiPlugin,
    ui_render::UiRenderPlugin,
    window::{WindowFocused, WindowResolution},
    winit::WinitPlugin,
};
use wasm_bindgen::closure::Closure;

use super::{Errand, Platform};
use crate::{
    app::{
        Phase, Play,
        access::Clicked,
        action::{Action, File},
        add_game,
        art::{Dress, Gallery, Picture, Wardrobe},
        coach,
        idle::Alarm,
        input::Requested,
        share::OwnSite,
        ui::TableMessages,
        window,
    },
    notation::link::{LinkError, read_link},
    session::{Session, SideGameRequest, StartRequest},
    store::{Day, Settings, Store, ThemeChoice, WriteMode},
    theme::Library,
};

/// Starts the game in the page's canvas, and returns at once.
pub fn run() {
    let mut app = App::new();
    add_engine(&mut app);
    let address = page::address();
    let pairs = address.chunks_exact(2).map(|pair| (pair[0].as_str(), pair[1].as_str()));
    let asked = StartRequest::from_address(pairs);
    let request = *asked.as_ref().unwrap_or(&StartRequest::Resume);
    app.insert_resource(platform());
    let session = open_session(&mut app, request);
    add_game(&mut app, session, dress());
    if let Err(error) = asked {
        app.world_mut().resource_mut::<TableMessages>().notices.push_back(error.to_string());
        page::forget_address();
    }
    if address.iter().step_by(2).any(|name| name == "daily") {
        app.world_mut().write_message(Requested(SideGameRequest::Daily(Day::today()).into()));
    }
    app.insert_resource(OwnSite(Settings::site_in(&page::site())));
    let alarm = app.world().resource::<Alarm>().clone();
    page::on_wake(&Closure::<dyn Fn()>::new(move || alarm.ring()).into_js_value());
    let keep_address_true = move |play: Res<Play>, mut is_gone: Local<bool>| {
        // A reload must never put an old address's deal in the place of the game on the table.
        if !*is_gone
            && !play.is_viewing()
            && (play.side_game_kind().is_some() || !request.resumes(play.game()))
        {
            *is_gone = true;
            page::forget_address();
        }
    };
    app.add_plugins((devices::plugin, mirror::plugin))
        .add_systems(First, (receive, |mut now: ResMut<Platform>| _ = now.set_if_neq(platform())))
        // The settings that this tab then catches up with may name a theme that another has added.
        .add_systems(First, restore_other_tabs_themes.run_if(on_message::<WindowFocused>))
        .add_systems(
            Update,
            (run_errands, keep_address_true, forget_link, show).in_set(Phase::Rest),
        )
        .run();
}

/// Does `work` between frames, for as long as it returns true.
pub(in crate::app) fn repeat(work: impl FnMut() -> bool + Send + 'static) {
    page::repeat(&Closure::<dyn FnMut() -> bool>::new(work).into_js_value());
}

/// Bevy's default plugins, less those that the game does without, which the download is spared.
fn add_engine(app: &mut App) {
    let [width, height, ..] = page::measure()[..] else { return };
    let canvas = Window {
        canvas: Some("#table".into()),
        // The engine multiplies this by the density when it opens the window.
        resolution: WindowResolution::new(width as u32, height as u32),
        resize_constraints: default(),
        // The page lets the browser keep its shortcuts.
        prevent_default_event_handling: false,
        ..window::primary()
    };
    app.add_plugins((
        (PanicHandlerPlugin, LogPlugin { level: Level::ERROR, ..default() }),
        (TaskPoolPlugin::default(), FrameCountPlugin, TimePlugin, TransformPlugin),
        (InputPlugin, InputFocusPlugin),
        (WindowPlugin { primary_window: Some(canvas), ..default() }, AccessibilityPlugin),
        AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() },
        WinitPlugin::default(),
        (super::renderer(), ImagePlugin::default(), MeshPlugin, CameraPlugin, CorePipelinePlugin),
        (SpritePlugin, SpriteRenderPlugin, ClipboardPlugin, TextPlugin, UiPlugin, UiRenderPlugin),
    ))
    // The engine's own answer is to exit, which would leave a frozen picture.
    .insert_resource(RenderErrorHandler(|_, _, _| {
        page::report_crash();
        RenderErrorPolicy::StopRendering
    }));
}

fn platform() -> Platform {
    let insets = match page::measure()[..] {
        [.., left, top, right, bottom] => {
            BorderRect { min_inset: Vec2::new(left, top), max_inset: Vec2::new(right, bottom) }
        }
        _ => BorderRect::ZERO,
    };
    let is_touch = page::prefers("(pointer: coarse)");
    Platform { is_browser: true, is_apple: page::is_apple(), is_touch, insets }
}

fn open_session(app: &mut App, request: StartRequest) -> Session {
    let store = if page::has_storage() {
        Store::new(storage::BrowserStorage, WriteMode::AtOnce)
    } else {
        Store::unavailable()
    };
    let request = if page::is_revisit() { request.again(&store) } else { request };
    let is_new = !store.has_settings();
    let mut session = coach::open_session(app, store, request);
    if is_new && page::prefers("(prefers-reduced-motion: reduce)") {
        session.set_settings(Settings { reduced_motion: true, ..default() });
    }
    // No panic can be caught here, so a theme that causes one must not lock the player out.
    if page::has_crashed() && !Library::built_in().has(&session.settings().theme) {
        session
            .set_settings(Settings { theme: ThemeChoice::default(), ..session.settings().clone() });
    }
    session
}

fn dress() -> Dress {
    let library = Library::built_in();
    restore_themes(&library);
    Dress { library, for_this_run: None }
}

/// Takes in the themes that the browser keeps, including any that other tabs have added.
fn restore_themes(library: &Library) {
    for zip in page::kept_themes() {
        library.restore_zip(zip.text(), zip.bytes().into());
    }
}

fn restore_other_tabs_themes(wardrobe: Res<Wardrobe>) {
    restore_themes(&wardrobe.library);
}

fn receive(
    mut requests: MessageWriter<Requested>,
    mut clicks: MessageWriter<Clicked>,
    mut messages: ResMut<TableMessages>,
    wardrobe: Res<Wardrobe>,
) {
    for parcel in page::take_parcels() {
        let action = match parcel.kind().as_str() {
            "file" => {
                // A new theme must not get the name of one that another tab has added.
                restore_themes(&wardrobe.library);
                Action::Receive(File { name: parcel.text(), bytes: parcel.bytes().into() })
            }
            "paste" => Action::Paste(parcel.text()),
            "address" => match read_link(&parcel.text()) {
                Ok(shared) => SideGameRequest::Link(shared).into(),
                // A site may have fragments of its own, such as `#top`.
                Err(LinkError::Missing) => continue,
                Err(_) => Action::Paste(parcel.text()),
            },
            "click" => {
                clicks.write_batch(parcel.text().parse().ok().map(Clicked));
                continue;
            }
            _ => {
                messages.notices.push_back(parcel.text());
                continue;
            }
        };
        requests.write(Requested(action));
    }
}

/// A link stays in the address while its game is only looked at, so that a reload opens it again.
/// Once it is played it is saved, and a reload must resume it and not open it afresh.
fn forget_link(play: Res<Play>) {
    if !play.is_viewing() {
        page::forget_link();
    }
}

fn run_errands(mut errands: MessageReader<Errand>) {
    for errand in errands.read() {
        match errand {
            Errand::Save { name, text } => page::download(name, text),
            Errand::Copy(text) => page::copy(text),
            Errand::Paste => page::paste(),
            Errand::ChooseFile => page::choose_file(),
            Errand::KeepTheme { name, zip } => page::keep_theme(name, zip),
            Errand::ForgetTheme(name) => page::forget_theme(name),
        }
    }
}

/// The page's loading screen stays until there are cards to see.
fn show(window: Single<Ref<Window>>, gallery: Res<Gallery>, mut is_shown: Local<bool>) {
    if window.is_changed() {
        page::set_title(&window.title);
    }
    if !*is_shown && gallery.size(&Picture::Back).is_some() {
        *is_shown = true;
        page::reveal();
    }
}
