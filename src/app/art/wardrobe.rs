//! Loads the chosen theme as an asset, again whenever its files change, and installs dropped ones.

use std::{
    collections::HashMap,
    convert::Infallible,
    sync::{Arc, Mutex, MutexGuard, Weak},
    time::Duration,
};

use bevy::{prelude::*, tasks::IoTaskPool};

use super::{Gallery, Look, Picture};
use crate::{
    app::{
        Phase, Play,
        action::{Action, File},
        idle::{Alarm, Wake},
        input::{Requested, Stage, TakeTurn, Turn},
        job::{Job, Panicked, guarded},
        platform::Errand,
        ui::{Screen, TableMessages},
    },
    store::Settings,
    theme::{Fingerprint, Library, Listing, Origin, Theme, ThemeChoice, ThemeError},
};

/// A look at the files' times finds any editor's way of saving, and a theme that was missing.
const WATCH_INTERVAL: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    let Dress { library, for_this_run } =
        app.world_mut().remove_resource().expect("the launch says where themes are");
    let watched = Arc::default();
    let (weak, for_thread, alarm) =
        (Arc::downgrade(&watched), library.clone(), app.world().resource::<Alarm>().clone());
    // A browser has no threads, and no files to watch either.
    let _ = std::thread::Builder::new().spawn(move || watch(&weak, &for_thread, &alarm));
    app.init_asset::<LoadedTheme>()
        .insert_resource(Wardrobe {
            library,
            for_this_run,
            watched,
            asked: None,
            loading: None,
            installs: Vec::new(),
            listings: Library::built_in().list(),
            listing: None,
            error: None,
            has_answered: false,
        })
        .add_systems(TakeTurn, obey.in_set(Stage::Validate))
        .add_systems(
            Update,
            (finish_installs, finish_listing, load, put_on)
                .chain()
                .after(Phase::Input)
                .before(Phase::Direct),
        );
}

/// Where themes are found, and the one that the command line asks for.
#[derive(Resource)]
pub(in crate::app) struct Dress {
    pub library: Library,
    pub for_this_run: Option<ThemeChoice>,
}

/// A broken theme is an answer too: its error is shown, and it is watched until it is mended.
#[derive(Asset, TypePath)]
struct LoadedTheme(Result<Theme, String>);

#[derive(Resource)]
pub(in crate::app) struct Wardrobe {
    pub library: Library,
    /// Why the chosen theme is not the one in use.
    pub error: Option<String>,
    /// The themes that there were when the picker last opened, or one was installed.
    pub listings: Vec<Listing>,
    listing: Option<Job<Vec<Listing>>>,
    for_this_run: Option<ThemeChoice>,
    /// The choice that was last loaded, or is loading.
    asked: Option<ThemeChoice>,
    loading: Option<Handle<LoadedTheme>>,
    has_answered: bool,
    watched: Arc<Mutex<Watched>>,
    /// Each with its zip, if the platform has to keep that.
    installs: Vec<(Job<Result<Listing, ThemeError>>, Option<Arc<[u8]>>)>,
}

#[derive(Default)]
struct Watched {
    /// The files as they were just before they were read.
    loaded: Option<(ThemeChoice, Fingerprint)>,
    has_changed: bool,
}

fn lock(watched: &Mutex<Watched>) -> MutexGuard<'_, Watched> {
    watched.lock().expect("nothing panics under this lock")
}

impl Wardrobe {
    pub fn choice<'a>(&'a self, settings: &'a Settings) -> &'a ThemeChoice {
        self.for_this_run.as_ref().unwrap_or(&settings.theme)
    }

    fn wear(&mut self, theme: ThemeChoice, play: &mut Play) {
        self.for_this_run = None;
        let settings = Settings { theme, ..play.settings().clone() };
        play.set_settings(settings);
    }

    fn list(&mut self, alarm: &Alarm) {
        let library = self.library.clone();
        self.listing = Some(Job::start(IoTaskPool::get(), alarm, move || listings(&library)));
    }

    fn install(
        &mut self,
        alarm: &Alarm,
        zip: Option<Arc<[u8]>>,
        add: impl FnOnce(&Library) -> Result<String, ThemeError> + Send + 'static,
    ) {
        let library = self.library.clone();
        let job = Job::start(IoTaskPool::get(), alarm, move || {
            let name = add(&library)?;
            let listed = listings(&library).into_iter().find(|theme| theme.name == name);
            Ok(listed.unwrap_or(Listing { title: name.clone(), name, origin: Origin::Player }))
        });
        self.installs.push((job, zip));
    }

    /// What the player knows a theme as.
    pub fn title<'a>(&'a self, name: &'a str) -> &'a str {
        self.listings.iter().find(|theme| theme.name == name).map_or(name, |theme| &theme.title)
    }

    /// Whether the first theme has loaded, or has failed to.
    pub(super) fn has_answered(&self) -> bool {
        self.has_answered
    }

    /// Whether the chosen look is all the game's own, and so is quick to load and to draw.
    pub(super) fn is_built_in(&self) -> bool {
        self.asked.as_ref().is_none_or(|choice| Library::built_in().has(choice))
    }
}

/// Every theme, with a number after a title that an earlier theme has too.
fn listings(library: &Library) -> Vec<Listing> {
    let (mut listings, mut counts) = (library.list(), HashMap::new());
    for theme in &mut listings {
        let count = *counts.entry(theme.title.clone()).and_modify(|count| *count += 1).or_insert(1);
        if count > 1 {
            theme.title = format!("{} ({count})", theme.title);
        }
    }
    listings
}

/// Ends with the game.
fn watch(watched: &Weak<Mutex<Watched>>, library: &Library, alarm: &Alarm) {
    while let Some(watched) = watched.upgrade() {
        let loaded = lock(&watched).loaded.clone();
        if loaded
            .as_ref()
            .is_some_and(|(choice, fingerprint)| library.fingerprint(choice) != *fingerprint)
        {
            let mut watched = lock(&watched);
            if watched.loaded == loaded {
                *watched = Watched { loaded: None, has_changed: true };
                alarm.ring();
            }
        }
        std::thread::sleep(WATCH_INTERVAL);
    }
}

fn obey(
    turn: Res<Turn>,
    mut wardrobe: ResMut<Wardrobe>,
    mut play: ResMut<Play>,
    mut errands: MessageWriter<Errand>,
    alarm: Res<Alarm>,
) {
    match &turn.action {
        Some(Action::Wear(choice)) => wardrobe.wear(choice.clone(), &mut play),
        Some(Action::RemoveTheme(name)) => {
            wardrobe.library.remove_zip(name);
            errands.write(Errand::ForgetTheme(name.clone()));
            let rest = wardrobe.choice(play.settings()).clone().without(name);
            wardrobe.wear(rest, &mut play);
            wardrobe.list(&alarm);
        }
        Some(Action::Open(Screen::Themes(..))) => wardrobe.list(&alarm),
        Some(Action::Install(path)) => {
            let path = path.clone();
            wardrobe.install(&alarm, None, move |library| library.install(&path, None));
        }
        Some(Action::Receive(zip)) => {
            let (File { name, bytes }, kept) = (zip.clone(), Some(zip.bytes.clone()));
            wardrobe.install(&alarm, kept, move |library| library.add_zip(&name, bytes));
        }
        _ => {}
    }
}

fn finish_installs(
    mut wardrobe: ResMut<Wardrobe>,
    (mut requests, mut errands): (MessageWriter<Requested>, MessageWriter<Errand>),
    mut messages: ResMut<TableMessages>,
    (mut wake, alarm, play): (ResMut<Wake>, Res<Alarm>, Res<Play>),
) {
    wake.on_alarm_if(!wardrobe.installs.is_empty());
    let Some(result) = wardrobe.installs.first().and_then(|(job, _)| job.poll()) else { return };
    let (_, zip) = wardrobe.installs.remove(0);
    wake.next_frame_if(true);
    messages.say(match result {
        Ok(Ok(Listing { name, title, .. })) => {
            errands.write_batch(zip.map(|zip| Errand::KeepTheme { name: name.clone(), zip }));
            // The chosen theme may have been waiting for this one, which it extends.
            wardrobe.asked = None;
            let index_overlay = wardrobe.choice(play.settings()).index_overlay;
            requests.write(Requested(Action::Wear(ThemeChoice {
                index_overlay,
                ..ThemeChoice::of(&name)
            })));
            wardrobe.list(&alarm);
            format!("The theme \"{title}\" is installed")
        }
        Ok(Err(error)) => format!("That could not be installed as a theme: {}", error.brief()),
        Err(Panicked) => "That could not be installed as a theme".to_owned(),
    });
}

/// The player's themes may have been edited since the last list, so their samples are drawn again.
fn finish_listing(
    mut wardrobe: ResMut<Wardrobe>,
    mut gallery: ResMut<Gallery>,
    mut wake: ResMut<Wake>,
) {
    wake.on_alarm_if(wardrobe.listing.is_some());
    let Some(result) = wardrobe.listing.as_ref().and_then(Job::poll) else { return };
    wardrobe.listing = None;
    if let Ok(listings) = result {
        let is_players = |name: &String| {
            listings.iter().any(|theme| theme.name == *name && theme.origin == Origin::Player)
        };
        gallery.redraw(|picture| matches!(picture, Picture::Sample(name) if is_players(name)));
        wardrobe.listings = listings;
    }
}

/// One load runs at a time, so stepping through the picker queues no work.
fn load(
    mut wardrobe: ResMut<Wardrobe>,
    mut gallery: ResMut<Gallery>,
    play: Res<Play>,
    server: Res<AssetServer>,
) {
    if wardrobe.loading.is_some() {
        return;
    }
    let has_changed = std::mem::take(&mut lock(&wardrobe.watched).has_changed);
    let choice = wardrobe.choice(play.settings());
    if !has_changed && wardrobe.asked.as_ref() == Some(choice) {
        return;
    }
    let (choice, library, watched) =
        (choice.clone(), wardrobe.library.clone(), wardrobe.watched.clone());
    let title = wardrobe.title(&choice.theme).to_owned();
    gallery.redraw(|picture| has_changed && matches!(picture, Picture::Sample(_)));
    wardrobe.asked = Some(choice.clone());
    wardrobe.loading = Some(server.add_async(async move {
        let loaded = guarded(|| {
            let fingerprint = library.fingerprint(&choice);
            lock(&watched).loaded = Some((choice.clone(), fingerprint));
            library.load(&choice).map_err(|error| error.brief())
        });
        Ok::<_, Infallible>(LoadedTheme(
            loaded.unwrap_or_else(|Panicked| Err(format!("\"{title}\" could not be read"))),
        ))
    }));
}

fn put_on(
    (mut wardrobe, mut look, mut gallery): (ResMut<Wardrobe>, ResMut<Look>, ResMut<Gallery>),
    (mut messages, mut wake): (ResMut<TableMessages>, ResMut<Wake>),
    mut backdrop: ResMut<ClearColor>,
    (play, themes): (Res<Play>, Res<Assets<LoadedTheme>>),
) {
    wake.next_frame_if(wardrobe.loading.is_some());
    let mut theme = look.theme.clone();
    if let Some(LoadedTheme(result)) =
        wardrobe.loading.as_ref().and_then(|handle| themes.get(handle))
    {
        theme = result.clone().unwrap_or(theme);
        (wardrobe.loading, wardrobe.error) = (None, result.clone().err());
        wardrobe.has_answered = true;
        messages.theme_error.clone_from(&wardrobe.error);
    }
    if look.set_if_neq(Look::new(theme, play.settings())) {
        *backdrop = look.backdrop();
        gallery.redraw(|picture| !matches!(picture, Picture::Sample(_) | Picture::Icon(..)));
    }
}
