//! Finds out whether a Linux desktop has a file dialog. rfd tries the desktop's portal and then
//! zenity, but if both are missing it answers as if the player had cancelled.

use std::env;

pub async fn has_dialog() -> bool {
    has_zenity() || ask_portal_for_version().await.is_ok()
}

fn has_zenity() -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).any(|folder| folder.join("zenity").is_file())
}

/// A portal has this interface only if one of its back ends can show a file dialog.
async fn ask_portal_for_version() -> zbus::Result<zbus::Message> {
    let bus = zbus::Connection::session().await?;
    bus.call_method(
        Some("org.freedesktop.portal.Desktop"),
        "/org/freedesktop/portal/desktop",
        Some("org.freedesktop.DBus.Properties"),
        "Get",
        &("org.freedesktop.portal.FileChooser", "version"),
    )
    .await
}
