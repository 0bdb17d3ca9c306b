//! Moving the profile to another device.

use crate::app::{
    action::Action,
    ui::{
        View,
        kit::{body, button, buttons, main_button, note, panel},
        widget::Widget,
    },
};

pub(super) fn build(view: &View) -> Widget {
    let is_browser = view.platform.is_browser;
    let content = vec![
        body(
            "Your games, statistics and settings go into one file, which any browser or desktop can import.",
        ),
        body("An import adds its games to those that are here, and loses none."),
        note(if is_browser {
            "Clearing this site's data erases the profile, so keep an export."
        } else {
            "To import a profile, drop its file on this window."
        }),
    ];
    let import = is_browser.then(|| button("Import…", Action::ChooseFile));
    let commands = buttons(import).with([main_button("Export", Action::ExportProfile)]);
    panel("Profile", 440.0, content, vec![commands])
}
