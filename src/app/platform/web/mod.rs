//! The game in a browser, inside the page of `web/`.

mod devices;
mod language;
mod mirror;
mod page;
mod storage;

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    window::{WindowFocused, WindowResolution},
    winit::WinitPlugin,
};
use wasm_bindgen::{closure::Closure, prelude::wasm_bindgen};

use crate::{
    app::{
        base::{
            action::Requested,
            art::{
                cache::PictureCache,
                picture::Picture,
                theme_library::{ThemeLibrary, ThemeSource},
            },
            capabilities::{Capabilities, Platform, PlatformRequest},
            frame::{AddToStage, FrameEnd, FrameStart, Phase},
            jobs::{Jobs, Slice},
            language::Languages,
            notices::Notices,
            sleep::LoopWaker,
            window::primary_window,
        },
        features::shared::side_games::open_side_game,
        input::intent::{GivenFile, Intent},
        platform::{
            engine_plugins::engine_plugins,
            render::{GraphicsLost, Renderer},
        },
        play::{dealer::open_session, tables::FrontTable},
        plugins::add_game,
        table::screen_reader::requests::ReaderClick,
    },
    daily,
    language::{Words, read_tag},
    notation::{
        decode,
        link::{LinkError, read_link},
    },
    session::{PlayerData, Session, SideGameRequest, StartRequest, daily_in_address},
    store::{Settings, Store, ThemeChoice, WriteMode},
    theme::Library,
};

/// Starts the game in the page's canvas, and returns at once.
pub fn run() {
    let mut app = App::new();
    add_engine(&mut app);
    let address = page::address();
    let pairs = address.chunks_exact(2).map(|pair| (pair[0].as_str(), pair[1].as_str()));
    let (asked, daily_game) = match daily_in_address(pairs.clone()) {
        Ok(None) => (StartRequest::from_address(pairs), None),
        Ok(daily) => (Ok(StartRequest::Resume), daily),
        Err(error) => (Err(error), None),
    };
    let request = *asked.as_ref().unwrap_or(&StartRequest::Resume);
    let own_site = Settings::site_in(&page::site());
    app.insert_resource(Platform {
        capabilities: Capabilities::BROWSER,
        is_apple: page::is_apple(),
        is_touch: is_touch(),
        insets: insets(),
        own_site,
        game_folder: None,
        cache_folder: None,
        locales: page::locales(),
    });
    let (player, session) = open_stored_session(&mut app, request);
    add_game(&mut app, player, session, themes());
    app.world_mut().resource_mut::<Jobs>().repeat = repeat;
    if let Err(error) = asked {
        app.world_mut().resource_mut::<Notices>().warnings.push_back(error.0);
        page::forget_address();
    }
    if let Some(daily) = daily_game {
        app.world_mut().write_message(Requested(open_side_game(SideGameRequest::Daily(daily))));
    }

    let waker = app.world().resource::<LoopWaker>().clone();
    page::on_wake(&Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
    let keep_address_true = move |table: FrontTable, mut is_gone: Local<bool>| {
        // A reload must never put an old address's deal in the place of the game on the table.
        if !*is_gone
            && !table.is_cover()
            && (table.tables.is_split
                || table.side_game_kind().is_some()
                || !request.resumes(table.game()))
        {
            *is_gone = true;
            page::forget_address();
        }
    };
    Renderer::default().add_to(&mut app);
    app.add_plugins((devices::plugin, language::plugin, mirror::plugin))
        .add_to(FrameEnd::Render, (|| page::report_crash()).run_if(on_message::<GraphicsLost>))
        .add_to(FrameStart, (receive, follow_page))
        // The settings that this tab then catches up with may name a theme that another has added.
        .add_to(FrameStart, restore_other_tabs_themes.run_if(on_message::<WindowFocused>))
        .add_to(Phase::Finish, (serve, keep_address_true, forget_link, show))
        .run();
}

/// Lets a test check that a browser has the same daily sets as a desktop.
#[wasm_bindgen]
pub fn daily_summary(date: &str) -> Option<String> {
    date.parse().ok().map(daily::summary)
}

/// Does `work` between frames, for as long as it returns true.
fn repeat(work: Slice) {
    page::repeat(&Closure::<dyn FnMut() -> bool>::new(work).into_js_value());
}

fn add_engine(app: &mut App) {
    let [width, height, ..] = page::measure()[..] else { return };
    let canvas = Window {
        canvas: Some("#table".into()),
        // The engine multiplies this by the density when it opens the window.
        resolution: WindowResolution::new(width as u32, height as u32),
        resize_constraints: default(),
        // The page lets the browser keep its shortcuts.
        prevent_default_event_handling: false,
        ..primary_window()
    };
    app.add_plugins((
        LogPlugin { level: Level::ERROR, ..default() },
        engine_plugins(canvas),
        WinitPlugin::default(),
    ));
}

fn insets() -> BorderRect {
    match page::measure()[..] {
        [.., left, top, right, bottom] => {
            BorderRect { min_inset: Vec2::new(left, top), max_inset: Vec2::new(right, bottom) }
        }
        _ => BorderRect::ZERO,
    }
}

fn is_touch() -> bool {
    page::prefers("(pointer: coarse)")
}

/// A phone may be turned, a tablet may be given a mouse, and a browser may be given another language.
fn follow_page(mut platform: ResMut<Platform>) {
    (platform.insets, platform.is_touch) = (insets(), is_touch());
    platform.locales = page::locales();
}

fn open_stored_session(app: &mut App, request: StartRequest) -> (PlayerData, Session) {
    let store = if page::has_storage() {
        Store::new(storage::BrowserStorage, WriteMode::AtOnce)
    } else {
        Store::unavailable()
    };
    let request = if page::is_revisit() { request.again(&store) } else { request };
    let is_new = !store.has_settings();
    let (mut player, session) = open_session(app, store, request);
    if is_new && page::prefers("(prefers-reduced-motion: reduce)") {
        player.set_settings(Settings { reduced_motion: true, ..default() });
    }
    // No panic can be caught here, so a theme that causes one must not lock the player out.
    if page::has_crashed() && !Library::built_in().has(&player.settings().theme) {
        player
            .set_settings(Settings { theme: ThemeChoice::default(), ..player.settings().clone() });
    }
    (player, session)
}

fn themes() -> ThemeSource {
    let library = Library::built_in();
    restore_themes(&library);
    ThemeSource { library, for_this_run: None }
}

/// Adds the themes that the browser has stored, including any that other tabs have added.
fn restore_themes(library: &Library) {
    for zip in page::kept_themes() {
        library.restore_zip(zip.text(), zip.bytes().into());
    }
}

fn restore_other_tabs_themes(themes: Res<ThemeLibrary>) {
    restore_themes(&themes.library);
}

fn receive(
    (mut requests, mut intents): (MessageWriter<Requested>, MessageWriter<Intent>),
    (mut clicks, mut failures): (
        MessageWriter<ReaderClick>,
        MessageWriter<language::DownloadFailed>,
    ),
    (mut notices, mut languages): (ResMut<Notices>, ResMut<Languages>),
    themes: Res<ThemeLibrary>,
) {
    for message in page::take_messages() {
        let intent = match message.kind().as_str() {
            "file" => {
                // A new theme must not get the name of one that another tab has added.
                restore_themes(&themes.library);
                Intent::File(GivenFile {
                    path: message.text().into(),
                    bytes: Some(message.bytes().into()),
                })
            }
            "paste" => Intent::Paste(message.text()),
            "address" => match read_link(&message.text()) {
                Ok(shared) => {
                    requests.write(Requested(open_side_game(SideGameRequest::Link(shared))));
                    continue;
                }
                // A site may have fragments of its own, such as `#top`.
                Err(LinkError::Missing) => continue,
                Err(_) => Intent::Paste(message.text()),
            },
            "click" => {
                clicks.write_batch(message.text().parse().ok().map(ReaderClick));
                continue;
            }
            "language" => {
                if let Some(tag) = read_tag(&message.text()) {
                    languages.catalogue.receive(&tag, decode(&message.bytes()));
                }
                continue;
            }
            "no-language" => {
                failures.write(language::DownloadFailed);
                continue;
            }
            _ => {
                notices.warnings.extend(Words::named(&message.text()));
                continue;
            }
        };
        intents.write(intent);
    }
}

/// A link stays in the address while its game is only looked at, so that a reload opens it again.
/// Once it is played it is saved, and a reload must resume it and not open it afresh.
fn forget_link(table: FrontTable) {
    if !table.is_cover() {
        page::forget_link();
    }
}

fn serve(mut requests: MessageReader<PlatformRequest>) {
    for request in requests.read() {
        match request {
            PlatformRequest::SaveProfile { name, text } => page::download(name, text),
            PlatformRequest::Copy(text) => page::copy(text),
            PlatformRequest::Paste => page::paste(),
            PlatformRequest::ChooseFile(_) => page::choose_file(),
            PlatformRequest::KeepTheme { name, zip } => page::keep_theme(name, zip),
            PlatformRequest::ForgetTheme(name) => page::forget_theme(name),
            PlatformRequest::DownloadLanguage(tag) => page::download_language(&tag.to_string()),
        }
    }
}

/// The page's loading screen stays until there are cards to see.
fn show(window: Single<Ref<Window>>, pictures: Res<PictureCache>, mut is_shown: Local<bool>) {
    if window.is_changed() {
        page::set_title(&window.title);
    }
    if !*is_shown && pictures.size(&Picture::Back).is_some() {
        *is_shown = true;
        page::reveal();
    }
}
