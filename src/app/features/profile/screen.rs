//! The screen that explains the profile, and exports it.

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            action::{Action, run_system},
            capabilities::{Capabilities, PlatformRequest},
            notices::Notices,
        },
        play::tables::MainTable,
        ui::{
            kit::{body, button, buttons, main_button, note, panel},
            screen::Screen,
            view::View,
            widget::Widget,
        },
    },
    session::Session,
    store::Timestamp,
};

#[derive(Debug)]
pub struct ProfileScreen;

impl Screen for ProfileScreen {
    fn build(&self, view: &View) -> Widget {
        let Capabilities { has_folders, has_file_dialog, .. } = view.platform.capabilities;
        let content = vec![
            body(
                "Your games, statistics and settings go into one file, which any browser or desktop can import.",
            ),
            body(
                "An import adds its games to those that are here, and loses none. It replaces your settings.",
            ),
            note(if has_folders {
                "To import a profile, drop its file on this window."
            } else {
                "Clearing this site's data erases the profile, so keep an export."
            }),
        ];
        let import =
            has_file_dialog.then(|| button("Import…", Action::new(PlatformRequest::ChooseFile)));
        let commands = buttons(import).with([main_button(
            "Export",
            Action::new(|world: &mut World| run_system(world, export)),
        )]);
        panel("Profile", 440.0, content, vec![commands])
    }
}

fn export(
    mut main: MainTable,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    match main.change(Session::export) {
        Ok(text) => {
            let name = format!("freecell-profile-{}.ron", Timestamp::now());
            requests.write(PlatformRequest::Save { name, text });
        }
        Err(error) => notices.say(format!("The profile could not be exported: {error}")),
    }
}
