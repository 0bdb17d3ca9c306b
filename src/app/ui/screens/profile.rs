//! Moving the profile to another device.

use crate::app::{
    action::Action,
    import::Import,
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
        body(
            "An import adds its games to those that are here, and loses none. It replaces your settings.",
        ),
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

pub(super) fn confirm_import() -> Widget {
    let question = body(
        "This profile's games will be added to yours. Its settings differ from yours, and an import replaces them unless you keep them.",
    );
    let commands = buttons([
        button("Keep my settings", Action::Import(Import::KeepSettings)),
        main_button("Replace them", Action::Import(Import::ReplaceSettings)),
    ]);
    panel("Import this profile?", 440.0, vec![question], vec![commands])
}
