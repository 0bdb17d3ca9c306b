//! Storage in the player's folders.

use std::{
    env,
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read},
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::{Lock, Storage, atomic_write::write_and_rename};

/// How long to wait for the lock. Another window may be suspended while it holds the lock, and that
/// must not stop this one from closing.
const LOCK_TIMEOUT: Duration = Duration::from_secs(3);

/// Storage that keeps each key as a file.
#[derive(Clone, Debug)]
pub(crate) struct FileStorage {
    data: PathBuf,
    config: PathBuf,
}

impl FileStorage {
    /// Storage in `FREECELL_DATA_DIR`, or else in the platform's folders. Returns `None` if the
    /// user has no home folder.
    pub(crate) fn for_player() -> Option<Self> {
        if let Some(folder) = chosen_folder() {
            return Some(Self::in_folder(folder));
        }
        let platform = choose_native_strategy().ok()?;
        Some(Self {
            data: platform.data_dir().join("freecell"),
            config: platform.config_dir().join("freecell"),
        })
    }

    /// A folder for files that can be made again, which is safe to delete.
    #[cfg(feature = "app")]
    pub(crate) fn cache_folder() -> Option<PathBuf> {
        let usual = || Some(choose_native_strategy().ok()?.cache_dir().join("freecell"));
        chosen_folder().map(|folder| folder.join("cache")).or_else(usual)
    }

    /// Storage with everything in one folder, which is created at the first write.
    pub(crate) fn in_folder(folder: impl Into<PathBuf>) -> Self {
        let data = folder.into();
        Self { config: data.clone(), data }
    }

    /// Where the player's themes are.
    #[cfg(feature = "themes")]
    pub(crate) fn themes(&self) -> PathBuf {
        self.data.join("themes")
    }

    /// Where the files of the player's own games are.
    pub(crate) fn game_files(&self) -> PathBuf {
        self.data.join("my-games")
    }

    pub(crate) fn language_files(&self) -> PathBuf {
        self.data.join("languages")
    }

    fn path(&self, key: &str) -> PathBuf {
        let root = if key.starts_with("settings") { &self.config } else { &self.data };
        root.join(key)
    }
}

impl Storage for FileStorage {
    fn read(&self, key: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let path = self.path(key);
        let Some(metadata) = if_present(fs::metadata(&path))? else { return Ok(None) };
        let mut value = Vec::new();
        // Opening a pipe could block for ever. Treat it as an empty file, which is then set aside
        // as damaged.
        if metadata.is_file() {
            let Some(file) = if_present(File::open(&path))? else { return Ok(None) };
            file.take(limit as u64).read_to_end(&mut value)?;
        }
        Ok(Some(value))
    }

    fn write(&self, key: &str, value: &[u8]) -> io::Result<()> {
        let path = self.path(key);
        let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
        fs::create_dir_all(folder)?;
        // Writes happen under the lock, so they can all use one temporary name. A killed process
        // then leaves at most one such file.
        write_and_rename(&path, &folder.join("draft.tmp"), value)
    }

    fn rename(&self, key: &str, new_key: &str) -> io::Result<()> {
        fs::rename(self.path(key), self.path(new_key))
    }

    #[cfg(any(test, feature = "app"))]
    fn remove(&self, key: &str) -> io::Result<()> {
        if_present(fs::remove_file(self.path(key))).map(drop)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = if_present(fs::read_dir(self.path(folder)))?.into_iter().flatten();
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn lock(&self) -> io::Result<Lock> {
        fs::create_dir_all(&self.data)?;
        let mut options = File::options();
        let file = options.create(true).write(true).truncate(false).open(self.path("lock"))?;
        let asked = Instant::now();
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if asked.elapsed() < LOCK_TIMEOUT => {
                    thread::sleep(Duration::from_millis(2));
                }
                Err(TryLockError::WouldBlock) => return Err(ErrorKind::TimedOut.into()),
                // Some network folders have no locks. Saving without one is better than not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(file)),
            }
        }
    }
}

fn chosen_folder() -> Option<PathBuf> {
    env::var_os("FREECELL_DATA_DIR").filter(|name| !name.is_empty()).map(PathBuf::from)
}

fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    result.map(Some).or_else(|error| match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
        _ => Err(error),
    })
}
