//! The game without a window, with a dialog that the test answers.

use std::{
    fs,
    sync::{Arc, Mutex, mpsc::Sender},
};

use bevy::input::keyboard::Key;
use tempfile::TempDir;

use super::*;
use crate::{
    app::{
        base::art::{active_theme::ActiveTheme, theme_library::ThemeSource},
        tests::{classic, table::Table},
    },
    rules::tests::games::rules_of,
    session::StartRequest,
    store::{MemoryStorage, Profile},
    theme::Library,
};

struct Desktop {
    table: Table,
    home: TempDir,
    /// The dialogs that have been opened and not answered.
    open: Arc<Mutex<Vec<(Question, Sender<Choice>)>>>,
}

impl Desktop {
    fn new(deal: i64) -> Self {
        let (home, open) = (TempDir::new().unwrap(), Arc::<Mutex<Vec<_>>>::default());
        let library = Library::at(home.path().join("themes"));
        let mut table = Table::with_themes(
            MemoryStorage::default(),
            StartRequest::Start(classic(deal)),
            ThemeSource { library, for_this_run: None },
        );
        let (dialogs, window) = (open.clone(), table.window);
        let show = move |question, parent, _: &crate::language::Language| -> PendingChoice {
            assert_eq!(parent, window);
            let (answer, answered) = mpsc::channel();
            dialogs.lock().unwrap().push((question, answer));
            Box::pin(async move { answered.recv().unwrap_or(Choice::Cancelled) })
        };
        fs::create_dir(home.path().join("Downloads")).unwrap();
        add_dialogs(&mut table.app, Box::new(show), Some(home.path().join("Downloads")));
        table.app.world_mut().resource_mut::<Platform>().game_folder =
            Some(home.path().join("my-games"));
        table.settle();
        Self { table, home, open }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Opens the menu, and presses these controls in turn.
    fn choose(&mut self, controls: &[&str]) {
        self.table.keys(&[Key::Escape]);
        controls.iter().for_each(|name| self.table.press(name));
    }

    /// Answers the one open dialog, and returns what it asked.
    fn answer(&mut self, choice: Choice) -> Question {
        let [(question, answer)] = self.open.lock().unwrap().split_off(0).try_into().unwrap();
        answer.send(choice).unwrap();
        question
    }

    fn wait_for(&mut self, words: &str) {
        self.table.think_until(|table| table.says(words));
    }

    fn downloads(&self) -> Vec<PathBuf> {
        fs::read_dir(self.path("Downloads")).unwrap().map(|it| it.unwrap().path()).collect()
    }
}

#[test]
fn a_profile_is_exported_to_the_chosen_file_and_imported_from_it() {
    let mut old = Desktop::new(617);
    old.table.write("2a");
    old.choose(&["Settings", "Profile", "Export"]);
    let file = old.path("mine.ron");
    let Question::SaveProfile { name, folder } = old.answer(Choice::Path(file.clone())) else {
        panic!("the dialog does not save")
    };
    assert!(name.starts_with("freecell-profile-") && name.ends_with(".ron"));
    assert_eq!(folder, Some(old.path("Downloads")));
    old.wait_for(&format!("Saved as {}", file.display()));
    assert!(old.downloads().is_empty());

    let mut new = Desktop::new(1);
    new.choose(&["Settings", "Profile", "Import…"]);
    assert_eq!(new.answer(Choice::Path(file)), Question::Open(WantedFile::Profile));
    new.wait_for("1 game in progress");
    assert_eq!(new.table.board(), old.table.board());
}

#[test]
fn the_game_goes_on_behind_one_dialog_and_a_cancelled_one_saves_nothing() {
    let mut desktop = Desktop::new(1);
    desktop.choose(&["Settings", "Profile", "Export", "Import…"]);
    desktop.wait_for("A file dialog is open already.");
    assert!(matches!(desktop.answer(Choice::Cancelled), Question::SaveProfile { .. }));
    while desktop.open.lock().unwrap().is_empty() {
        desktop.table.press("Import…");
    }
    assert!(desktop.downloads().is_empty());
}

#[test]
fn a_file_that_cannot_be_written_is_reported() {
    let mut desktop = Desktop::new(1);
    desktop.choose(&["Settings", "Profile", "Export"]);
    desktop.answer(Choice::Path(desktop.path("no such folder/mine.ron")));
    desktop.wait_for("The profile could not be saved");
}

#[test]
fn a_theme_is_added_from_its_folder_or_its_file() {
    for (button, wanted, chosen) in [
        ("Add a folder…", WantedFile::ThemeFolder, "plum"),
        ("Add a file…", WantedFile::Theme, "plum/theme.ron"),
    ] {
        let mut desktop = Desktop::new(1);
        fs::create_dir(desktop.path("plum")).unwrap();
        fs::write(desktop.path("plum/theme.ron"), "(title: \"Plum\")").unwrap();
        desktop.choose(&["Themes", button]);
        assert_eq!(desktop.answer(Choice::Path(desktop.path(chosen))), Question::Open(wanted));
        desktop.table.run_until(|table| table.get::<ActiveTheme>().loaded.title() == "Plum");
    }
}

#[test]
fn a_game_is_added_from_its_file() {
    let mut desktop = Desktop::new(1);
    let file = desktop.path("puffin.ron");
    fs::write(&file, rules_of("penguin").game().text().replace("\"Penguin\"", "\"Puffin\""))
        .unwrap();
    desktop.choose(&["Choose a game", "Add a game's file"]);
    assert_eq!(desktop.answer(Choice::Path(file)), Question::Open(WantedFile::Game));
    desktop.wait_for("Puffin is now among your games.");
    assert!(desktop.path("my-games/puffin.ron").is_file());
}

#[test]
fn without_a_dialog_an_export_goes_to_the_downloads() {
    let mut desktop = Desktop::new(1);
    desktop.choose(&["Settings", "Profile", "Export"]);
    desktop.answer(Choice::NoDialog);
    desktop.wait_for("This desktop has no file dialog");
    let [file] = desktop.downloads().try_into().unwrap();
    assert!(desktop.table.says(&format!("saved as {}", file.display())));
    assert!(Profile::read(&fs::read(file).unwrap()).is_ok());
}

#[test]
fn without_a_dialog_the_player_is_told_another_way_to_add_a_file() {
    let cases: [(&[&str], &str); 3] = [
        (&["Settings", "Profile", "Import…"], "freecell profile import FILE"),
        (&["Themes", "Add a file…"], "freecell theme import FILE"),
        (&["Choose a game", "Add a game's file"], "my-games"),
    ];
    for (controls, advice) in cases {
        let mut desktop = Desktop::new(1);
        desktop.choose(controls);
        desktop.answer(Choice::NoDialog);
        desktop.wait_for("This desktop has no file dialog");
        assert!(desktop.table.says(advice), "{advice}");
    }
}
