//! Writes a file atomically, so that a crash or a full disk leaves either the whole old file or the
//! whole new one.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::Path,
};

/// Writes a file that the player has named, such as a backup.
pub(crate) fn write_whole_file(path: &Path, value: &[u8]) -> io::Result<()> {
    // A device or a pipe has no contents to lose, and must not be replaced by a file.
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return fs::write(path, value);
    }
    // If the path is a symbolic link, keep the link and replace the file that it points to.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = path.with_file_name(format!(".freecell-{}.tmp", std::process::id()));
    write_and_rename(&path, &draft, value)
}

/// Writes to the temporary file `draft`, which must be in the same folder, and then renames it.
pub(super) fn write_and_rename(path: &Path, draft: &Path, value: &[u8]) -> io::Result<()> {
    let write_draft = || {
        let mut file = File::create(draft)?;
        // Not every file system has permissions.
        let _ = fs::metadata(path).and_then(|old| file.set_permissions(old.permissions()));
        file.write_all(value)?;
        unless_unsupported(sync(&file))
    };
    let written = write_draft().and_then(|()| fs::rename(draft, path));
    match written {
        // Not every system can sync a folder, and the file is whole either way.
        Ok(()) => drop(path.parent().map(|folder| File::open(folder)?.sync_all())),
        Err(_) => drop(fs::remove_file(draft)),
    }
    written
}

/// On macOS `sync_all` asks the drive itself to flush, which a network folder refuses.
fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    #[cfg(target_os = "macos")]
    let synced = synced.or_else(|_| Ok(rustix::fs::fsync(file)?));
    synced
}

/// Some network folders cannot sync at all. Saving without it is better than not saving.
fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    synced.or_else(|error| match error.kind() {
        ErrorKind::Unsupported | ErrorKind::InvalidInput => Ok(()),
        _ => Err(error),
    })
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_file_that_cannot_be_synced_is_still_saved_and_a_failed_sync_is_not() {
        let folder = tempfile::tempdir().unwrap();
        let [path, draft] = ["file", "draft"].map(|name| folder.path().join(name));
        // This device accepts any write and refuses to sync, as some network folders do.
        symlink("/dev/zero", &draft).unwrap();
        assert!(File::create(&draft).unwrap().sync_all().is_err());
        write_and_rename(&path, &draft, b"new").unwrap();
        assert!(unless_unsupported(Err(ErrorKind::StorageFull.into())).is_err());
    }

    #[test]
    fn a_replaced_file_keeps_its_links_and_its_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let [path, link] = ["backup", "link"].map(|name| folder.path().join(name));
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
        symlink(&path, &link).unwrap();
        write_whole_file(&link, b"new").unwrap();
        assert!(link.is_symlink() && fs::read(&path).unwrap() == b"new");
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o600);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
