//! Talks to the system's screen reader through AccessKit.

#[cfg(test)]
mod tests;
mod tree;

use std::{sync::Arc, thread, time::Duration};

use bevy::{
    a11y::{AccessibilityRequested, ManageAccessibilityUpdates},
    ecs::system::NonSendMarker,
    prelude::*,
    window::WindowCreated,
    winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers},
};

use crate::app::base::{
    frame::{AddToStage, FrameEnd},
    sleep::LoopWaker,
};
use tree::ReaderTree;

/// How often to look for a screen reader, and then for its requests.
const WITHOUT_READER: Duration = Duration::from_millis(500);
const WITH_READER: Duration = Duration::from_millis(50);

pub fn plugin(app: &mut App) {
    // Bevy's own tree is in no order, has each icon in it, and leaves a dialog without its contents.
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    app.add_to(FrameEnd::Report, (send_tree, listen.run_if(on_message::<WindowCreated>)));
}

/// Builds the tree only while a screen reader is connected.
fn send_tree(tree: ReaderTree, _on_main_thread: NonSendMarker) {
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        for adapter in adapters.values_mut() {
            adapter.update_if_active(|| tree.build());
        }
    });
}

/// Bevy does not wake the loop when a screen reader connects or asks for something. So a thread
/// looks for both, until the window closes.
fn listen(
    requested: Res<AccessibilityRequested>,
    queues: Res<WinitActionRequestHandlers>,
    waker: Res<LoopWaker>,
) {
    let Some(queue) = queues.values().next().map(Arc::downgrade) else { return };
    let (requested, waker) = (requested.clone(), waker.clone());
    thread::spawn(move || {
        let mut interval = WITHOUT_READER;
        while let Some(queue) = queue.upgrade() {
            // The flag is cleared, since a screen reader that restarts needs the whole tree again.
            if requested.get() {
                requested.set(false);
                interval = WITH_READER;
                waker.wake();
            }
            if queue.lock().is_ok_and(|requests| !requests.is_empty()) {
                waker.wake();
            }
            thread::sleep(interval);
        }
    });
}
