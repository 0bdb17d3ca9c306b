//! The player's download folder, where an export goes unless they choose another.

use std::{
    env, fs,
    fs::File,
    io,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use crate::store::write_whole_file;

/// The download folder, or else the home folder.
pub fn find_downloads() -> Option<PathBuf> {
    let (chosen, home) = (env::var_os("XDG_DOWNLOAD_DIR").map(PathBuf::from), env::home_dir());
    let usual = home.as_ref().map(|home| home.join("Downloads"));
    [chosen, dirs::download_dir(), usual, home].into_iter().flatten().find(|folder| folder.is_dir())
}

/// Saves a file under a name that is not in use, and returns its path.
pub fn save_under_free_name(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    let numbered = (2..1000).map(|number| name.replacen('.', &format!("-{number}."), 1));
    for path in [name.to_owned()].into_iter().chain(numbered).map(|name| folder.join(name)) {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(error),
            // The empty file reserves the name. It is removed if the write fails, so that it is not
            // mistaken for a backup.
            Ok(empty) => {
                drop(empty);
                let written = write_whole_file(&path, text.as_bytes());
                return written.inspect_err(|_| drop(fs::remove_file(&path))).map(|()| path);
            }
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A test cannot change its own environment, so it runs itself again in another.
    #[cfg(target_os = "linux")]
    #[test]
    fn an_export_goes_to_the_download_folder_that_the_desktop_names() {
        const EXPECTED: &str = "FREECELL_TEST_DOWNLOADS";
        if let Some(expected) = env::var_os(EXPECTED) {
            return assert_eq!(find_downloads().unwrap(), expected);
        }
        let home = tempfile::TempDir::new().unwrap();
        let [usual, named, config] =
            ["Downloads", "Téléchargements", ".config"].map(|it| home.path().join(it));
        [&usual, &named, &config].into_iter().for_each(|folder| fs::create_dir(folder).unwrap());
        let finds = |expected: &Path, variable: &Path| {
            let mut test = std::process::Command::new(env::current_exe().unwrap());
            test.arg("an_export_goes_to_the_download_folder").env_remove("XDG_CONFIG_HOME");
            test.env("HOME", home.path()).env("XDG_DOWNLOAD_DIR", variable).env(EXPECTED, expected);
            String::from_utf8(test.output().unwrap().stdout).unwrap().contains("ok. 1 passed")
        };
        assert!(finds(&usual, Path::new("")) && finds(&named, &named));
        fs::write(config.join("user-dirs.dirs"), "XDG_DOWNLOAD_DIR=\"$HOME/Téléchargements\"\n")
            .unwrap();
        assert!(finds(&named, Path::new("")));
    }

    #[test]
    fn a_second_file_of_one_name_gets_a_number() {
        let folder = tempfile::TempDir::new().unwrap();
        let paths =
            ["one", "two"].map(|text| save_under_free_name(folder.path(), "a.ron", text).unwrap());
        assert!(paths[1].ends_with("a-2.ron"));
        assert_eq!(paths.map(|path| std::fs::read_to_string(path).unwrap()), ["one", "two"]);
    }
}
