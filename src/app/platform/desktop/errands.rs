//! The clipboard, and the player's downloads.

use std::{
    env,
    fs::File,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use bevy::{clipboard::Clipboard, prelude::*};

use crate::app::{
    Phase, action::Action, idle::Wake, input::Requested, platform::Errand, ui::TableMessages,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, run_errands.in_set(Phase::Direct));
}

fn run_errands(
    (mut errands, mut requests): (MessageReader<Errand>, MessageWriter<Requested>),
    (mut messages, mut clipboard, mut wake): (
        ResMut<TableMessages>,
        ResMut<Clipboard>,
        ResMut<Wake>,
    ),
) {
    for errand in errands.read() {
        match errand {
            Errand::Save { name, text } => {
                messages.say(match downloads().and_then(|folder| save(&folder, name, text)) {
                    Ok(path) => format!("Saved as {}", path.display()),
                    Err(error) => format!("{name} could not be saved: {error}"),
                });
            }
            Errand::Copy(text) => {
                if let Err(error) = clipboard.set_text(text.as_str()) {
                    messages.say(format!("The clipboard refused it: {error}"));
                }
            }
            Errand::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => _ = requests.write(Requested(Action::Paste(text))),
                _ => messages.say("There is no text on the clipboard".to_owned()),
            },
            Errand::ChooseFile | Errand::KeepTheme { .. } | Errand::ForgetTheme(_) => {}
        }
        wake.next_frame_if(true);
    }
}

fn downloads() -> io::Result<PathBuf> {
    let home = env::home_dir().ok_or_else(|| io::Error::other("there is no home folder"))?;
    Ok(Some(home.join("Downloads")).filter(|folder| folder.is_dir()).unwrap_or(home))
}

/// Never over another file.
fn save(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    let numbered = (2..1000).map(|number| name.replacen('.', &format!("-{number}."), 1));
    for path in [name.to_owned()].into_iter().chain(numbered).map(|name| folder.join(name)) {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            file => return file?.write_all(text.as_bytes()).map(|()| path),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_file_of_one_name_gets_a_number() {
        let folder = tempfile::TempDir::new().unwrap();
        let paths = ["one", "two"].map(|text| save(folder.path(), "a.ron", text).unwrap());
        assert!(paths[1].ends_with("a-2.ron"));
        assert_eq!(paths.map(|path| std::fs::read_to_string(path).unwrap()), ["one", "two"]);
    }
}
