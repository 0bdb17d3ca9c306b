//! Keeps the samples of themes in files, so that a later run need not load each theme again.
//!
//! A file's name is a hash of all that its picture depends on, so a changed theme finds no file. Any
//! fault only means that the sample is drawn again.

use std::{
    env,
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Read, Write},
    path::PathBuf,
    time::SystemTime,
};

use bevy::math::UVec2;
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use resvg::tiny_skia::Pixmap;

use crate::theme::{ColourSettings, Library, Painter, ThemeChoice, ThemePart, shapes};

/// When the files take more bytes than this, those that were used longest ago are removed.
const MOST_BYTES: u64 = 32 << 20;
/// A file holds the bitmap's bytes in gzip, whose checksum shows any damage.
const EXTENSION: &str = "sample";

pub struct SampleFiles {
    folder: PathBuf,
    most_bytes: u64,
}

impl SampleFiles {
    pub fn in_cache(cache: PathBuf) -> Self {
        Self { folder: cache.join("theme-samples"), most_bytes: MOST_BYTES }
    }

    /// Reads a sample, if one is kept for the theme as it is now.
    pub fn read(
        &self,
        library: &Library,
        name: &str,
        part: ThemePart,
        size: UVec2,
    ) -> Option<Pixmap> {
        read(self.path((source(library, name), part, size)), size).ok()
    }

    /// Draws a sample and keeps it. Returns `None` if the theme is broken.
    pub fn draw(
        &self,
        library: &Library,
        name: &str,
        part: ThemePart,
        size: UVec2,
    ) -> Option<Pixmap> {
        let source = source(library, name);
        let path = |part: ThemePart| self.path((&source, part, size));
        // Loading takes most of the time, so the other parts are drawn too.
        let painter =
            Painter::new(library.load(&ThemeChoice::of(name)).ok()?, ColourSettings::default());
        let drawn = ThemePart::EACH.map(|part| (part, painter.sample(part, size)));
        let _ = fs::create_dir_all(&self.folder)
            .and_then(|()| drawn.iter().try_for_each(|(part, sample)| write(path(*part), sample)));
        let _ = self.trim();
        drawn.into_iter().find(|it| it.0 == part).map(|it| it.1)
    }

    fn path(&self, key: impl Hash) -> PathBuf {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        self.folder.join(format!("{:016x}.{EXTENSION}", hasher.finish()))
    }

    fn trim(&self) -> io::Result<()> {
        let paths = fs::read_dir(&self.folder)?.flatten().map(|entry| entry.path());
        let mut files: Vec<(SystemTime, u64, PathBuf)> = paths
            .filter(|path| path.extension().is_some_and(|it| it == EXTENSION))
            .filter_map(|path| {
                let found = fs::symlink_metadata(&path).ok()?;
                Some((found.modified().ok()?, found.len(), path))
            })
            .collect();
        files.sort();
        let mut total = 0_u64;
        for (_, bytes, path) in files.into_iter().rev() {
            total = total.saturating_add(bytes);
            if total > self.most_bytes {
                let _ = fs::remove_file(path);
            }
        }
        Ok(())
    }
}

/// All that a theme's samples are made from. Another build of the program may have other built-in
/// themes, or may draw differently.
fn source(library: &Library, name: &str) -> impl Hash {
    let program = env::current_exe().and_then(fs::metadata).ok();
    let build = (env!("CARGO_PKG_VERSION"), program.map(|it| (it.len(), it.modified().ok())));
    (name, library.fingerprint(&ThemeChoice::of(name)), build)
}

fn read(path: PathBuf, size: UVec2) -> io::Result<Pixmap> {
    // Opening a pipe could block for ever.
    if !fs::symlink_metadata(&path)?.is_file() {
        return Err(io::ErrorKind::InvalidData.into());
    }
    let mut sample = shapes::blank(size);
    let most = 2 * sample.data().len() as u64 + 1024;
    let mut unpacked = GzDecoder::new(File::open(&path)?.take(most));
    unpacked.read_exact(sample.data_mut())?;
    // The checksum is tested only by a read at the end.
    if unpacked.read(&mut [0])? > 0 {
        return Err(io::ErrorKind::InvalidData.into());
    }
    let _ =
        File::options().write(true).open(path).and_then(|it| it.set_modified(SystemTime::now()));
    Ok(sample)
}

fn write(path: PathBuf, sample: &Pixmap) -> io::Result<()> {
    // A new file never follows a link that has the same name.
    let _ = fs::remove_file(&path);
    let mut packed = GzEncoder::new(File::create_new(path)?, Compression::fast());
    packed.write_all(sample.data())?;
    packed.finish().map(drop)
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    const SIZE: UVec2 = UVec2::new(30, 20);

    struct Home(TempDir, SampleFiles);

    impl Home {
        fn new() -> Self {
            let home = TempDir::new().unwrap();
            let files = SampleFiles::in_cache(home.path().join("cache"));
            Self(home, files)
        }

        fn write_theme(&self, name: &str, text: &str) {
            fs::create_dir_all(self.0.path().join(name)).unwrap();
            fs::write(self.0.path().join(name).join("theme.ron"), text).unwrap();
        }

        /// The red, green and blue of the table in a theme's sample.
        fn table(&self, name: &str) -> Option<Vec<u8>> {
            let (library, part) = (Library::at(self.0.path()), ThemePart::Table);
            let kept = self.1.read(&library, name, part, SIZE);
            let sample = kept.or_else(|| self.1.draw(&library, name, part, SIZE))?;
            Some(sample.data()[..3].to_vec())
        }

        fn files(&self) -> Vec<PathBuf> {
            fs::read_dir(&self.1.folder).unwrap().map(|entry| entry.unwrap().path()).collect()
        }
    }

    #[test]
    fn a_kept_sample_is_used_until_its_theme_or_one_that_it_extends_changes() {
        let home = Home::new();
        home.write_theme("base", r#"(table: Colour("f00"))"#);
        home.write_theme("mine", r#"(extend: "base")"#);
        assert_eq!(home.table("mine").unwrap(), [255, 0, 0]);
        home.files().into_iter().for_each(|path| write(path, &shapes::blank(SIZE)).unwrap());
        assert_eq!(home.table("mine").unwrap(), [0, 0, 0], "it comes from the file");
        home.write_theme("base", r#"(table: Colour("00f"))"#);
        assert_eq!(home.table("mine").unwrap(), [0, 0, 255]);
        home.write_theme("base", "(table:");
        assert_eq!(home.table("mine"), None);
    }

    #[test]
    fn a_damaged_file_or_a_folder_that_cannot_be_written_changes_no_sample() {
        let home = Home::new();
        home.write_theme("mine", r#"(table: Colour("f00"))"#);
        home.table("mine");
        let damages: [fn(PathBuf); 5] = [
            |path| fs::write(path, "").unwrap(),
            |path| write(path, &shapes::blank(SIZE * 8)).unwrap(),
            |path| write(path, &shapes::blank(SIZE / 2)).unwrap(),
            |path| {
                write(path.clone(), &shapes::blank(SIZE)).unwrap();
                let mut bytes = fs::read(&path).unwrap();
                *bytes.iter_mut().nth_back(5).unwrap() ^= 1;
                fs::write(path, bytes).unwrap();
            },
            |path| fs::remove_file(&path).and_then(|()| fs::create_dir(path)).unwrap(),
        ];
        for damage in damages {
            home.files().into_iter().for_each(damage);
            assert_eq!(home.table("mine").unwrap(), [255, 0, 0]);
        }
        fs::remove_dir_all(&home.1.folder).and_then(|()| fs::write(&home.1.folder, "")).unwrap();
        assert_eq!(home.table("mine").unwrap(), [255, 0, 0]);
    }

    #[test]
    fn the_oldest_samples_are_removed_at_the_limit_and_other_files_are_not() {
        let mut home = Home::new();
        home.1.most_bytes = 20_000;
        fs::create_dir_all(&home.1.folder).unwrap();
        let [old, newer, other] =
            ["1.sample", "2.sample", "3.txt"].map(|it| home.1.folder.join(it));
        for (path, seconds) in [(&other, 0), (&old, 1), (&newer, 2)] {
            let file = File::create(path).unwrap();
            file.set_len(10_000).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(seconds))
                .unwrap();
        }
        home.table("classic");
        assert_eq!([old, newer, other].map(|path| path.exists()), [false, true, true]);
        assert_eq!(home.files().len(), 2 + ThemePart::EACH.len());
    }
}
