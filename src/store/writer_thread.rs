//! The thread that writes the pending changes, so that no frame waits for the disk.

use std::{
    io,
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

use super::pending::PendingWrites;

/// How soon a failed write is tried again, if no new save comes first.
const RETRY_AFTER: Duration = Duration::from_secs(5);

/// Asks the thread to write. If the request holds a sender, the thread drops it when the write has
/// been tried.
type Request = Option<Sender<()>>;

/// A handle to the thread. The thread ends when this is dropped.
pub(super) struct WriterThread(Sender<Request>);

impl WriterThread {
    pub(super) fn spawn(pending: Arc<PendingWrites>) -> io::Result<Self> {
        let (sender, requests) = mpsc::channel();
        thread::Builder::new().name("save".to_owned()).spawn(move || serve(&pending, &requests))?;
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

fn serve(pending: &PendingWrites, requests: &Receiver<Request>) {
    loop {
        let timeout = if pending.is_empty() { Duration::MAX } else { RETRY_AFTER };
        let first = requests.recv_timeout(timeout);
        if matches!(first, Err(RecvTimeoutError::Disconnected)) {
            return;
        }
        // Handle all waiting requests with one write.
        let waiting: Vec<Request> = first.into_iter().chain(requests.try_iter()).collect();
        pending.write();
        drop(waiting);
    }
}
