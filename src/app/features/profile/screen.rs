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
    language::say,
    session::Session,
    store::Timestamp,
};

#[derive(Debug)]
pub struct ProfileScreen;

impl Screen for ProfileScreen {
    fn build(&self, view: &View) -> Widget {
        let mut content = vec![body(say::profile_about()), body(say::profile_about_import())];
        if !view.platform.capabilities.has_folders {
            content.push(note(say::profile_keep_an_export()));
        }
        let import = Action::new(PlatformRequest::ChooseFile(WantedFile::Profile));
        let commands = buttons([button(say::profile_import(), import)]).with([main_button(
            say::profile_export(),
            Action::new(|world: &mut World| run_system(world, export)),
        )]);
        panel(say::profile(), 440.0, content, vec![commands])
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
        Err(error) => notices.say(say::profile_not_exported(&error)),
    }
}
