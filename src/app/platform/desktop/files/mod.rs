//! Asks the player for a file to open, or for a place to save one, while the game goes on.

mod dialog;
mod downloads;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(test)]
mod tests;

use std::{
    io,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
};

use bevy::{ecs::system::NonSendMarker, prelude::*, tasks::block_on};

use crate::{
    app::{
        base::{
            capabilities::{Platform, PlatformRequest, WantedFile},
            frame::{AddToStage, Phase},
            language::ActiveLanguage,
            notices::Notices,
            sleep::{LoopWaker, Wake},
        },
        input::intent::{GivenFile, Intent},
    },
    language::{Language, Words, say},
    store::write_whole_file,
    theme::IoCause,
};
use dialog::{Choice, PendingChoice, Question};
use downloads::{find_downloads, save_under_free_name};

pub fn plugin(app: &mut App) {
    add_dialogs(app, Box::new(dialog::show), find_downloads());
}

/// Opens a dialog over the window with this entity. A test answers for the player here.
type ShowDialog = Box<dyn Fn(Question, Entity, &Language) -> PendingChoice + Send + Sync>;

fn add_dialogs(app: &mut App, show: ShowDialog, downloads: Option<PathBuf>) {
    app.insert_resource(FileDialogs { show, downloads }).add_to(Phase::Finish, serve);
}

#[derive(Resource)]
struct FileDialogs {
    show: ShowDialog,
    downloads: Option<PathBuf>,
}

/// How a dialog ended.
enum Outcome {
    Cancelled,
    Opened(PathBuf),
    NoDialogFor(WantedFile),
    Saved(PathBuf),
    SavedWithoutDialog(PathBuf),
    NotSaved(io::Error),
}

fn serve(
    (mut requests, mut intents): (MessageReader<PlatformRequest>, MessageWriter<Intent>),
    (dialogs, platform, waker): (Res<FileDialogs>, Res<Platform>, Res<LoopWaker>),
    (mut notices, mut wake): (ResMut<Notices>, ResMut<Wake>),
    (window, language): (Single<Entity, With<Window>>, Res<ActiveLanguage>),
    mut open: Local<Option<Receiver<Outcome>>>,
    // macOS lets only the main thread open a dialog, and winit's windows are kept there.
    _on_main_thread: NonSendMarker,
) {
    if let Some(ended) = open.as_ref().map(Receiver::try_recv)
        && !matches!(ended, Err(TryRecvError::Empty))
    {
        *open = None;
        wake.next_frame_if(true);
        match ended.unwrap_or(Outcome::Cancelled) {
            Outcome::Cancelled => {}
            Outcome::Opened(path) => {
                _ = intents.write(Intent::File(GivenFile { path, bytes: None }))
            }
            Outcome::NoDialogFor(wanted) => notices.fail(another_way(wanted, &platform)),
            Outcome::Saved(path) => notices.say(say::file_saved(Words::verbatim(path.display()))),
            Outcome::SavedWithoutDialog(path) => {
                notices.say(say::dialog_absent_saved(Words::verbatim(path.display())))
            }
            Outcome::NotSaved(error) => {
                notices.fail(say::dialog_not_saved(IoCause::from(error)));
            }
        }
    }
    for request in requests.read() {
        match request {
            // Not every desktop keeps the player from the window behind a dialog.
            PlatformRequest::ChooseFile(_) | PlatformRequest::SaveProfile { .. }
                if open.is_some() =>
            {
                notices.say(say::dialog_already_open());
                wake.next_frame_if(true);
            }
            &PlatformRequest::ChooseFile(wanted) => {
                let choice = (dialogs.show)(Question::Open(wanted), *window, &language);
                *open = Some(in_background(&waker, move || match block_on(choice) {
                    Choice::Path(path) => Outcome::Opened(path),
                    Choice::Cancelled => Outcome::Cancelled,
                    Choice::NoDialog => Outcome::NoDialogFor(wanted),
                }));
            }
            PlatformRequest::SaveProfile { name, text } => {
                let (name, text, folder) = (name.clone(), text.clone(), dialogs.downloads.clone());
                let question = Question::SaveProfile { name: name.clone(), folder: folder.clone() };
                let choice = (dialogs.show)(question, *window, &language);
                *open = Some(in_background(&waker, move || {
                    save(block_on(choice), folder.as_deref(), &name, &text)
                        .unwrap_or_else(Outcome::NotSaved)
                }));
            }
            _ => {}
        }
    }
}

/// A dialog may stay open for minutes, so it gets a thread of its own and not one of a pool's.
fn in_background(
    waker: &LoopWaker,
    wait: impl FnOnce() -> Outcome + Send + 'static,
) -> Receiver<Outcome> {
    let ((sender, receiver), waker) = (mpsc::channel(), waker.clone());
    thread::spawn(move || {
        // Sending fails only after the game has ended.
        let _ = sender.send(wait());
        waker.wake();
    });
    receiver
}

fn save(choice: Choice, downloads: Option<&Path>, name: &str, text: &str) -> io::Result<Outcome> {
    match choice {
        Choice::Cancelled => Ok(Outcome::Cancelled),
        Choice::Path(path) => {
            write_whole_file(&path, text.as_bytes()).map(|()| Outcome::Saved(path))
        }
        Choice::NoDialog => {
            let folder = downloads.ok_or(io::ErrorKind::NotFound)?;
            save_under_free_name(folder, name, text).map(Outcome::SavedWithoutDialog)
        }
    }
}

/// Says how to add a file without a dialog. It does not suggest a drop, which Wayland ignores.
fn another_way(wanted: WantedFile, platform: &Platform) -> Words {
    let run = |command: &str| say::dialog_absent_run(Words::verbatim(command));
    match (wanted, &platform.game_folder) {
        (WantedFile::Profile, _) => run("freecell profile import FILE"),
        (WantedFile::Theme | WantedFile::ThemeFolder, _) => run("freecell theme import FILE"),
        (WantedFile::Game, None) => run("freecell --game FILE"),
        (WantedFile::Game, Some(folder)) => {
            say::dialog_absent_put(Words::verbatim(folder.display()))
        }
    }
}
