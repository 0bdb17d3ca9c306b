//! The screen that explains the profile, and exports it.

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            action::{Action, run_system},
            capabilities::{PlatformRequest, WantedFile},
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
        let mut content = vec![
            body(
                "Your games, statistics and settings go into one file, which any browser or desktop can import.",
            ),
            body(
                "An import adds its games to those that are here, and loses none. It replaces your settings.",
            ),
        ];
        if !view.platform.capabilities.has_folders {
            content.push(note("Clearing this site's data erases the profile, so keep an export."));
        }
        let import = Action::new(PlatformRequest::ChooseFile(WantedFile::Profile));
        let commands = buttons([button("Import…", import)]).with([main_button(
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
            requests.write(PlatformRequest::SaveProfile { name, text });
        }
        Err(error) => notices.say(format!("The profile could not be exported: {error}")),
    }
}
