//! Storage that stops working: a full disk, a read-only folder, or a crash between two writes.

use std::{
    fs,
    io::{self, ErrorKind},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    time::Instant,
};

use super::*;
use crate::store::{FileStorage, Lock, Notice, Settings, Storage, Store, WriteMode};

/// Storage that fails once it has used up its allowance of changes or of reads.
#[derive(Clone)]
struct Failing {
    inner: MemoryStorage,
    error: ErrorKind,
    changes: Arc<AtomicUsize>,
    reads: Arc<AtomicUsize>,
}

impl Failing {
    fn after(changes: usize, error: ErrorKind, inner: &MemoryStorage) -> Self {
        let (changes, reads) = (Arc::new(changes.into()), Arc::new(usize::MAX.into()));
        Self { inner: inner.clone(), error, changes, reads }
    }

    fn spend(&self, allowance: &AtomicUsize) -> io::Result<&MemoryStorage> {
        let spent = allowance.fetch_update(SeqCst, SeqCst, |left| left.checked_sub(1));
        spent.map(|_| &self.inner).map_err(|_| self.error.into())
    }

    fn open(&self, request: StartRequest) -> TestWindow {
        TestWindow::open(Store::new(self.clone(), WriteMode::AtOnce), request, number(FRESH))
    }
}

impl Storage for Failing {
    fn read(&self, key: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.spend(&self.reads)?.read(key, limit)
    }

    fn write(&self, key: &str, value: &[u8]) -> io::Result<()> {
        self.spend(&self.changes)?.write(key, value)
    }

    fn rename(&self, key: &str, new_key: &str) -> io::Result<()> {
        self.spend(&self.changes)?.rename(key, new_key)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.spend(&self.changes)?.remove(key)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.spend(&self.reads)?.list(folder)
    }

    fn lock(&self) -> io::Result<Lock> {
        self.inner.lock()
    }
}

#[test]
fn a_full_disk_or_a_read_only_folder_gives_one_notice_and_is_caught_up_with() {
    for (error, notice) in [
        (ErrorKind::StorageFull, Notice::DiskFull),
        (ErrorKind::ReadOnlyFilesystem, Notice::Unavailable),
        (ErrorKind::PermissionDenied, Notice::Unavailable),
    ] {
        let storage = MemoryStorage::default();
        let disk = Failing::after(0, error, &storage);
        let mut session = disk.open(StartRequest::Start(deal(2)));
        session.set_settings(Settings { volume: 5, ..Settings::default() });
        session.play_anything();
        session.deal(deal(1));
        session.win();
        session.refresh_statistics();
        let wanted = ((2, 1, 1), vec![(1, true), (2, false)]);
        assert_eq!((session.score(), session.results()), wanted);
        assert_eq!(session.take_notices(), [notice]);
        session.deal(deal(3));
        assert_eq!((session.take_notices(), storage.contents().len()), (vec![], 0));
        disk.changes.store(usize::MAX, SeqCst);
        drop(session);
        let session = resume(&storage);
        assert_eq!((session.score(), session.results()), wanted);
        assert_eq!((session.start(), session.settings().volume), (deal(3), 5));
    }
}

#[test]
fn the_writer_tries_again_without_being_asked() {
    let storage = MemoryStorage::default();
    let disk = Failing::after(0, ErrorKind::StorageFull, &storage);
    let store = Store::new(disk.clone(), WriteMode::InBackground);
    let mut session = TestWindow::open(store, StartRequest::Resume, number(FRESH));
    session.flush();
    assert_eq!(session.take_notices(), [Notice::DiskFull]);
    disk.changes.store(usize::MAX, SeqCst);
    let freed = Instant::now();
    while storage.contents().is_empty() {
        assert!(freed.elapsed() < seconds(60));
        std::thread::sleep(Duration::from_millis(50));
    }
}

#[test]
fn files_that_could_not_be_read_at_first_are_not_replaced() {
    let (storage, mut session) = begin(1);
    session.win();
    session.deal(deal(617));
    session.follow_solution(3);
    drop(session);
    let disk = Failing::after(usize::MAX, ErrorKind::PermissionDenied, &storage);
    disk.reads.store(0, SeqCst);
    let mut session = disk.open(StartRequest::Start(deal(1)));
    session.win();
    assert_eq!(session.take_notices(), [Notice::Unavailable]);
    disk.reads.store(usize::MAX, SeqCst);
    drop(session);
    let session = resume(&storage);
    assert_eq!((session.start(), session.score()), (deal(617), (3, 2, 2)));
}

/// Gives up deal 2 and wins the endgame, from wherever the session has got to.
fn lose_and_win(session: &mut TestWindow, (start, moves): &(Start, Vec<Move>)) {
    if session.start() == deal(2) {
        session.play_anything();
        session.deal(*start);
    }
    if session.start() == *start {
        let rest = &moves[session.game().record().cursor..];
        rest.iter().for_each(|&next| session.play(next).unwrap());
    }
}

#[test]
fn a_crash_or_a_failure_at_any_write_neither_loses_nor_repeats_a_result() {
    let endgame = endgame();
    for (changes, crashes) in (0..24).flat_map(|changes| [(changes, true), (changes, false)]) {
        let (storage, _) = begin(2);
        let disk = Failing::after(changes, ErrorKind::StorageFull, &storage);
        let mut session = disk.open(StartRequest::Resume);
        lose_and_win(&mut session, &endgame);
        assert_eq!(session.take_notices().is_empty(), changes >= 18, "every write is reached");
        disk.changes.store(if crashes { 0 } else { usize::MAX }, SeqCst);
        drop(session);
        let mut session = resume(&storage);
        lose_and_win(&mut session, &endgame);
        let wanted = ((2, 1, 1), vec![(0, true), (2, false)]);
        assert_eq!((session.score(), session.results()), wanted, "after {changes} writes");
        assert_eq!(session.take_notices(), []);
    }
}

#[test]
fn a_data_folder_that_cannot_be_made_gives_one_notice() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file");
    fs::write(&file, "kept").unwrap();
    let store = Store::new(FileStorage::in_folder(&file), WriteMode::InBackground);
    let mut session = TestWindow::open(store, StartRequest::Start(deal(1)), number(FRESH));
    session.win();
    session.flush();
    assert_eq!((session.score(), session.take_notices()), ((1, 1, 1), vec![Notice::Unavailable]));
    assert_eq!(fs::read_to_string(file).unwrap(), "kept");
}

#[cfg(target_os = "linux")]
#[test]
fn a_write_that_runs_out_of_space_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let disk = FileStorage::in_folder(folder.path());
    disk.write("recent.ron", b"old").unwrap();
    std::os::unix::fs::symlink("/dev/full", folder.path().join("draft.tmp")).unwrap();
    assert_eq!(Notice::from(disk.write("recent.ron", b"new").unwrap_err()), Notice::DiskFull);
    assert_eq!(disk.read("recent.ron", 9).unwrap().unwrap(), b"old");
    assert_eq!(disk.list("").unwrap(), ["recent.ron"]);
}

#[test]
fn a_move_does_not_wait_for_a_window_that_holds_the_lock() {
    let folder = tempfile::tempdir().unwrap();
    let disk = FileStorage::in_folder(folder.path());
    let lock = disk.lock().unwrap();
    let store = Store::new(disk.clone(), WriteMode::InBackground);
    let mut session = TestWindow::open(store, StartRequest::Resume, number(FRESH));
    session.play_anything();
    assert_eq!(disk.list("games").unwrap(), [""; 0]);
    drop((lock, session));
    assert_eq!(Store::new(disk, WriteMode::Never).tally(Rules::default()).played, 1);
}
