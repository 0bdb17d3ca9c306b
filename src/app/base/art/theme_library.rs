//! Lists the themes, and loads the chosen one. It is loaded again whenever its files change.

use std::{
    collections::HashMap,
    convert::Infallible,
    sync::{Arc, Mutex, MutexGuard, Weak},
    time::Duration,
};

use bevy::{prelude::*, tasks::IoTaskPool};

use super::{active_theme::ActiveTheme, cache::PictureCache, picture::Picture};
use crate::{
    app::base::{
        frame::{AddToStage, Phase},
        jobs::{Job, Jobs, Panicked, catch_panic},
        language::ActiveLanguage,
        notices::Notices,
        player::Player,
        sleep::{LoopWaker, Wake},
    },
    language::{Words, say},
    session::PlayerData,
    store::Settings,
    theme::{Fingerprint, Library, Listing, Origin, Theme, ThemeChoice},
};

/// How often the times of the theme's files are checked. Polling notices every editor's way of
/// saving, and also a missing theme that appears.
const WATCH_INTERVAL: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    let ThemeSource { library, for_this_run } =
        app.world_mut().remove_resource().expect("the launch says where themes are");
    let watched = Arc::default();
    let (weak, for_thread, waker) =
        (Arc::downgrade(&watched), library.clone(), app.world().resource::<LoopWaker>().clone());
    // A browser has no threads, and no files to watch either.
    let _ = std::thread::Builder::new().spawn(move || watch(&weak, &for_thread, &waker));
    app.init_asset::<LoadedTheme>()
        .insert_resource(ThemeLibrary {
            library,
            for_this_run,
            watched,
            asked: None,
            loading: None,

            listings: Library::built_in().list(),
            listing: None,
            error: None,
            has_first_result: false,
        })
        .add_to(Phase::Work, (finish_listing, load, apply_loaded));
}

/// Where themes are found, and the one that the command line asks for.
#[derive(Resource)]
pub struct ThemeSource {
    pub library: Library,
    pub for_this_run: Option<ThemeChoice>,
}

/// The result of loading a theme. A broken theme's error is shown, and its files are watched until
/// it is fixed.
#[derive(Asset, TypePath)]
struct LoadedTheme(Result<Theme, Words>);

#[derive(Resource)]
pub struct ThemeLibrary {
    pub library: Library,
    /// Why the chosen theme is not the one in use.
    pub error: Option<Words>,
    /// The list of themes. It is updated when the picker opens and when a theme is installed.
    pub listings: Vec<Listing>,
    listing: Option<Job<Vec<Listing>>>,
    for_this_run: Option<ThemeChoice>,
    /// The choice that was last loaded, or is loading.
    asked: Option<ThemeChoice>,
    loading: Option<Handle<LoadedTheme>>,
    has_first_result: bool,
    watched: Arc<Mutex<Watched>>,
}

#[derive(Default)]
struct Watched {
    /// The state of the theme's files just before they were read.
    loaded: Option<(ThemeChoice, Fingerprint)>,
    has_changed: bool,
}

fn lock(watched: &Mutex<Watched>) -> MutexGuard<'_, Watched> {
    watched.lock().expect("nothing panics under this lock")
}

impl ThemeLibrary {
    pub fn choice<'a>(&'a self, settings: &'a Settings) -> &'a ThemeChoice {
        self.for_this_run.as_ref().unwrap_or(&settings.theme)
    }

    /// Makes this the player's theme, in place of any that the command line asked for.
    pub fn choose(&mut self, theme: ThemeChoice, player: &mut PlayerData) {
        self.for_this_run = None;
        player.set_settings(Settings { theme, ..player.settings().clone() });
    }

    /// Loads the chosen theme again.
    pub fn reload(&mut self) {
        self.asked = None;
    }

    /// Starts to list the themes again.
    pub fn list(&mut self, jobs: &Jobs) {
        let library = self.library.clone();
        self.listing = Some(Job::start(IoTaskPool::get(), jobs, move || list_themes(&library)));
    }

    pub fn is_listing(&self) -> bool {
        self.listing.is_some()
    }

    /// The title of the theme with this name.
    pub fn title<'a>(&'a self, name: &'a str) -> &'a str {
        self.listings.iter().find(|theme| theme.name == name).map_or(name, |theme| &theme.title)
    }

    /// Whether the first theme has loaded, or has failed to.
    pub fn has_first_result(&self) -> bool {
        self.has_first_result
    }

    /// Whether every part of the chosen theme is built in. Such a theme is quick to load and to
    /// draw.
    pub fn is_built_in(&self) -> bool {
        self.asked.as_ref().is_none_or(|choice| Library::built_in().has(choice))
    }
}

/// Every theme, with a number after a title that an earlier theme has too.
pub fn list_themes(library: &Library) -> Vec<Listing> {
    let (mut listings, mut counts) = (library.list(), HashMap::new());
    for theme in &mut listings {
        let count = *counts.entry(theme.title.clone()).and_modify(|count| *count += 1).or_insert(1);
        if count > 1 {
            theme.title = format!("{} ({count})", theme.title);
        }
    }
    listings
}

/// Polls the theme's files, and wakes the loop when they change. It returns when the app is
/// dropped.
fn watch(watched: &Weak<Mutex<Watched>>, library: &Library, waker: &LoopWaker) {
    while let Some(watched) = watched.upgrade() {
        let loaded = lock(&watched).loaded.clone();
        if loaded
            .as_ref()
            .is_some_and(|(choice, fingerprint)| library.fingerprint(choice) != *fingerprint)
        {
            let mut watched = lock(&watched);
            if watched.loaded == loaded {
                *watched = Watched { loaded: None, has_changed: true };
                waker.wake();
            }
        }
        std::thread::sleep(WATCH_INTERVAL);
    }
}

/// Stores a finished list. The player may have edited their themes since the last list, so the
/// samples of those themes are drawn again.
fn finish_listing(
    mut themes: ResMut<ThemeLibrary>,
    mut pictures: ResMut<PictureCache>,
    mut wake: ResMut<Wake>,
) {
    wake.when_done_if(themes.listing.is_some());
    let Some(result) = themes.listing.as_ref().and_then(Job::poll) else { return };
    themes.listing = None;
    if let Ok(listings) = result {
        let is_players = |name: &String| {
            listings.iter().any(|theme| theme.name == *name && theme.origin == Origin::Player)
        };
        pictures.redraw(|picture| matches!(picture, Picture::Sample(name, _) if is_players(name)));
        themes.listings = listings;
    }
}

/// Starts to load the chosen theme. Only one load runs at a time, so stepping through the picker
/// does not queue up work.
fn load(
    mut themes: ResMut<ThemeLibrary>,
    mut pictures: ResMut<PictureCache>,
    player: Res<Player>,
    (server, mut assets): (Res<AssetServer>, ResMut<Assets<LoadedTheme>>),
) {
    if themes.loading.is_some() {
        return;
    }
    let has_changed = std::mem::take(&mut lock(&themes.watched).has_changed);
    let choice = themes.choice(player.settings());
    if !has_changed && themes.asked.as_ref() == Some(choice) {
        return;
    }
    let (choice, library, watched) =
        (choice.clone(), themes.library.clone(), themes.watched.clone());
    let title = themes.title(&choice.theme).to_owned();
    pictures.redraw(|picture| has_changed && matches!(picture, Picture::Sample(..)));
    themes.asked = Some(choice.clone());
    let read = move || {
        let loaded = catch_panic(|| {
            let fingerprint = library.fingerprint(&choice);
            lock(&watched).loaded = Some((choice.clone(), fingerprint));
            library.load(&choice).map_err(|error| error.brief())
        });
        LoadedTheme(
            loaded.unwrap_or_else(|Panicked| Err(say::themes_unreadable(Words::verbatim(&title)))),
        )
    };
    // A built-in theme loads within a millisecond, and its cards can then start in this frame.
    themes.loading = Some(if themes.is_built_in() {
        assets.add(read())
    } else {
        server.add_async(async move { Ok::<_, Infallible>(read()) })
    });
}

fn apply_loaded(
    (mut themes, mut theme, mut pictures): (
        ResMut<ThemeLibrary>,
        ResMut<ActiveTheme>,
        ResMut<PictureCache>,
    ),
    (mut notices, mut wake): (ResMut<Notices>, ResMut<Wake>),
    mut backdrop: ResMut<ClearColor>,
    (player, language, assets): (Res<Player>, Res<ActiveLanguage>, Res<Assets<LoadedTheme>>),
) {
    wake.next_frame_if(themes.loading.is_some());
    let mut loaded = theme.loaded.clone();
    if let Some(LoadedTheme(result)) = themes.loading.as_ref().and_then(|handle| assets.get(handle))
    {
        loaded = result.clone().unwrap_or(loaded);
        (themes.loading, themes.error) = (None, result.clone().err());
        themes.has_first_result = true;
        notices.theme_error.clone_from(&themes.error);
    }
    let loaded = loaded
        .with_letters(player.settings().local_letters.then(|| language.card_letters()).flatten());
    if theme.set_if_neq(ActiveTheme::new(loaded, player.settings())) {
        *backdrop = theme.backdrop();
        pictures.redraw(|picture| !matches!(picture, Picture::Sample(..) | Picture::Icon(..)));
    }
}
