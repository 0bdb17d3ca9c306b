//! The games in the player's folder. A file is read again whenever it is saved.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError, Weak},
    thread,
    time::{Duration, SystemTime},
};

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            action::{Action, Requested},
            capabilities::Platform,
            frame::{AddToStage, Phase},
            notices::Notices,
            sleep::{LoopWaker, Wake},
        },
        play::{dealer::DealCommand, tables::FrontTable},
    },
    language::{Words, say},
    rules::{GameId, Rules, Start},
    store::{GameFolder, read_game_file},
};

const WATCH_INTERVAL: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.init_resource::<OwnGames>().add_to(Phase::Work, (start_watching, take_changes));
}

/// Each file's game, or why it cannot be played.
type Files = Vec<Result<GameId, Words>>;

#[derive(Resource, Default)]
pub struct OwnGames {
    /// It is `None` until the folder has been read.
    files: Option<Files>,
    /// The games that were added in this run, on a platform that has no folder to keep them in.
    pub added: Vec<GameId>,
    /// Where the watching thread leaves the folder's new contents.
    changed: Option<Arc<Mutex<Option<Files>>>>,
}

impl OwnGames {
    pub fn games(&self) -> impl Iterator<Item = GameId> {
        self.files.iter().flatten().flatten().chain(&self.added).copied()
    }

    pub fn errors(&self) -> impl Iterator<Item = &Words> {
        self.files.iter().flatten().filter_map(|file| file.as_ref().err())
    }
}

fn start_watching(mut own: ResMut<OwnGames>, platform: Res<Platform>, waker: Res<LoopWaker>) {
    if let Some(folder) = platform.game_folder.as_ref().filter(|_| own.changed.is_none()) {
        let changed = Arc::downgrade(own.changed.insert(Arc::default()));
        let (folder, waker) = (GameFolder(folder.clone()), waker.clone());
        // If the thread cannot start, the picker lists only the built-in games.
        let _ = thread::Builder::new().spawn(move || watch(&folder, &changed, &waker));
    }
}

/// Polls the folder, and reads it when a file has changed. It returns when the app is dropped.
fn watch(folder: &GameFolder, changed: &Weak<Mutex<Option<Files>>>, waker: &LoopWaker) {
    let mut last = None;
    while let Some(changed) = changed.upgrade() {
        let stamp = |path: PathBuf| -> (Option<(u64, SystemTime)>, PathBuf) {
            (path.metadata().and_then(|it| Ok((it.len(), it.modified()?))).ok(), path)
        };
        let stamps: Vec<_> = folder.files().into_iter().map(stamp).collect();
        if last.as_ref() != Some(&stamps) {
            let files = stamps
                .iter()
                .map(|(_, path)| {
                    read_game_file(path).map_err(|it| say::games_bad_file(Words::verbatim(it)))
                })
                .collect();
            *changed.lock().unwrap_or_else(PoisonError::into_inner) = Some(files);
            last = Some(stamps);
            waker.wake();
        }
        drop(changed);
        thread::sleep(WATCH_INTERVAL);
    }
}

/// A game that has had a move keeps the rules that it began with. Any other is dealt again.
fn take_changes(
    mut own: ResMut<OwnGames>,
    table: FrontTable,
    (mut notices, mut requests, mut wake): (
        ResMut<Notices>,
        MessageWriter<Requested>,
        ResMut<Wake>,
    ),
) {
    let changed = own
        .changed
        .as_ref()
        .and_then(|it| it.lock().unwrap_or_else(PoisonError::into_inner).take());
    let Some(files) = changed else { return };
    let Some(before) = own.files.replace(files.clone()) else { return };
    wake.next_frame_if(true);
    let start = table.start();
    for file in files.into_iter().filter(|file| !before.contains(file)) {
        let playing = start.rules().game();
        match (file, start.deal()) {
            (Err(error), _) => notices.say(error),
            (Ok(game), _)
                if playing.is_built_in() || game.name() != playing.name() || game == playing => {}
            (Ok(game), Some(number))
                if table.game().record().steps.is_empty() && !table.is_cover() =>
            {
                let rules = Rules::of(game, start.rules().options()).unwrap_or(game.into());
                requests
                    .write(Requested(Action::new(DealCommand::Start(Start::Deal(rules, number)))));
                notices.say(say::games_dealt_again(game));
            }
            (Ok(game), _) => notices.say(say::games_keeps_rules(game)),
        }
    }
}
