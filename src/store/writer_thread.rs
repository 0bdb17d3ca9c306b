//! The thread that writes the backlog, so that no frame waits for the disk.

use std::{
    io,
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

/// Asks the thread to write. If it holds a sender, the thread drops that once it has tried.
type Request = Option<Sender<()>>;

/// The thread ends when this is dropped.
pub(super) struct WriterThread(Sender<Request>);

impl WriterThread {
    pub(super) fn spawn(backlog: Arc<Backlog>) -> io::Result<Self> {
        let (sender, requests) = mpsc::channel();
        thread::Builder::new().name("save".to_owned()).spawn(move || serve(&backlog, &requests))?;
        Ok(Self(sender))
    }

    pub(super) fn wake(&self) {
        drop(self.0.send(None));
    }

    /// Returns once everything has been written or has failed.
    pub(super) fn flush(&self) {
        let (done, wait) = mpsc::channel();
        drop(self.0.send(Some(done)));
        let _ = wait.recv();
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
