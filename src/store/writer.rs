//! Who writes the backlog, and when.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

use super::backlog::Backlog;

/// How soon a failed write is tried again, if no new save comes first.
const RETRY_AFTER: Duration = Duration::from_secs(5);

/// When changes reach storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WriteMode {
    /// On a thread of their own, so that no frame waits for the disk.
    InBackground,
    /// Before the call that makes them returns.
    AtOnce,
    /// Not at all, even to mend a damaged file.
    Never,
}

/// Asks the thread to write. It drops any sender that comes along once it has tried.
type Request = Option<Sender<()>>;

pub(super) enum Writer {
    Thread(Sender<Request>),
    Caller(Arc<Backlog>),
    Nobody,
}

impl Writer {
    pub(super) fn new(backlog: &Arc<Backlog>, writing: WriteMode) -> Self {
        let caller = Self::Caller(backlog.clone());
        match writing {
            WriteMode::InBackground => {
                let ((sender, requests), backlog) = (mpsc::channel(), backlog.clone());
                let builder = thread::Builder::new().name("save".to_owned());
                let spawned = builder.spawn(move || serve(&backlog, &requests));
                spawned.map_or(caller, |_| Self::Thread(sender))
            }
            WriteMode::AtOnce => caller,
            WriteMode::Never => Self::Nobody,
        }
    }

    pub(super) fn wake(&self) {
        self.ask(None);
    }

    /// Returns once everything has been written or has failed.
    pub(super) fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.ask(Some(done));
        let _ = wait.recv();
    }

    fn ask(&self, request: Request) {
        match self {
            Self::Thread(sender) => drop(sender.send(request)),
            Self::Caller(backlog) => backlog.write(),
            Self::Nobody => {}
        }
    }
}

fn serve(backlog: &Backlog, requests: &Receiver<Request>) {
    loop {
        let patience = if backlog.is_empty() { Duration::MAX } else { RETRY_AFTER };
        let first = requests.recv_timeout(patience);
        if matches!(first, Err(RecvTimeoutError::Disconnected)) {
            return;
        }
        // One write answers all the moves that were made during the last one.
        let waiting: Vec<Request> = first.into_iter().chain(requests.try_iter()).collect();
        backlog.write();
        drop(waiting);
    }
}
