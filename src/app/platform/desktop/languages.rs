//! Reads the player's languages. They are read again when the window gets the focus, so that a
//! translator sees each change on coming back from their editor.

use std::{path::PathBuf, time::SystemTime};

use bevy::{prelude::*, window::WindowFocused};

use crate::{
    app::base::{
        capabilities::Platform,
        frame::{AddToStage, Phase},
        language::Languages,
        notices::Notices,
    },
    language::{Catalogue, Language, Words, say},
    store::{LanguageFolder, read_language_file},
};

/// The size and the time of each file.
type Stamps = Vec<(PathBuf, Option<(u64, SystemTime)>)>;

pub fn watch(app: &mut App, folder: LanguageFolder) {
    let read = move |mut focus: MessageReader<WindowFocused>,
                     (mut languages, mut notices): (ResMut<Languages>, ResMut<Notices>),
                     mut last: Local<Option<Stamps>>| {
        if focus.read().filter(|it| it.focused).count() == 0 && last.is_some() {
            return;
        }
        let stamp =
            |path: &PathBuf| path.metadata().and_then(|it| Ok((it.len(), it.modified()?))).ok();
        let now: Stamps =
            folder.files().into_iter().map(|path| (path.clone(), stamp(&path))).collect();
        if last.replace(now.clone()).unwrap_or_default() != now {
            languages.catalogue = read_all(now, &mut notices);
        }
    };
    app.add_to(Phase::Measure, read);
}

/// The shipped language that is nearest to the system's. It needs no file and no running game.
pub fn system_language() -> Language {
    let (languages, platform) = (
        Languages::default(),
        Platform { locales: sys_locale::get_locales().collect(), ..default() },
    );
    languages.catalogue.load(languages.of_system(&platform)).unwrap_or_else(|_| Language::english())
}

fn read_all(files: Stamps, notices: &mut Notices) -> Catalogue {
    Catalogue::with(files.into_iter().filter_map(|(path, _)| {
        let name = Words::verbatim(path.file_name()?.display());
        let report = read_language_file(&path);
        notices.warnings.extend(match &report {
            Ok(it) => it.mistakes.first().map(|first| say::language_mistake(name, first.line)),
            Err(error) => Some(say::language_unreadable(name, Words::verbatim(error))),
        });
        Some(report.ok()?.file)
    }))
}
