//! Adds a profile to the player's own, after asking about its settings.

use bevy::prelude::*;

use super::screen::ProfileScreen;
use crate::{
    app::{
        base::{
            action::{Action, run_with},
            art::theme_library::ThemeLibrary,
            frame::{AddToStage, FollowUp},
            notices::Notices,
            player::Player,
        },
        features::shared::{
            files::{import_failure, read_start},
            slots::ImportProfile,
        },
        input::intent::GivenFile,
        play::{dealer::random_deal, happened::GameEvent, tables::MainTable},
        ui::{
            kit::{body, button, buttons, main_button, panel},
            screen::Screen,
            slot::FillSlot,
            stack::{Screens, close_all_screens, open},
            view::View,
            widget::Widget,
        },
    },
    language::{Words, say},
    store::{PROFILE_LIMIT, Profile, ThemeChoice},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<WaitingProfile>().add_to(FollowUp::Features, forget_if_declined).fill(
        0,
        |_, ImportProfile(file)| {
            let file = file.clone();
            [Action::new(move |world: &mut World| run_with(world, begin, file))]
        },
    );
}

/// The profile to import. It waits here while the player is asked about its settings.
#[derive(Resource, Default)]
struct WaitingProfile(Option<Profile>);

/// Imports the waiting profile.
#[derive(Clone, Copy, Debug, PartialEq)]
enum ImportCommand {
    KeepSettings,
    ReplaceSettings,
}

impl Command for ImportCommand {
    type Out = ();

    fn apply(self, world: &mut World) {
        run_with(world, finish, self);
    }
}

fn read_profile(file: &GivenFile) -> Result<Profile, Words> {
    let profile = match &file.bytes {
        Some(bytes) => Profile::read(bytes),
        None => Profile::read(&read_start(&file.path, PROFILE_LIMIT + 1)?),
    };
    profile.map_err(|error| Words::from(&error))
}

/// Asks first, if the import would change a setting and the player has not been told so.
fn begin(
    In(file): In<GivenFile>,
    (player, themes, screens): (Res<Player>, Res<ThemeLibrary>, Res<Screens>),
    (mut waiting, mut notices, mut commands): (ResMut<WaitingProfile>, ResMut<Notices>, Commands),
) {
    let profile = match read_profile(&file) {
        Ok(profile) => waiting.0.insert(profile),
        Err(cause) => return notices.fail(import_failure(&file, cause)),
    };
    let settings = player.settings().replaced_by(&profile.settings, |it| themes.library.has(it));
    if settings != *player.settings() && screens.top::<ProfileScreen>().is_none() {
        commands.queue(open(ConfirmImportScreen));
    } else {
        commands.queue(ImportCommand::ReplaceSettings);
    }
}

fn finish(
    In(command): In<ImportCommand>,
    (mut main, themes): (MainTable, Res<ThemeLibrary>),
    (mut waiting, mut notices, mut commands): (ResMut<WaitingProfile>, ResMut<Notices>, Commands),
) {
    let Some(mut profile) = waiting.0.take() else { return };
    if command == ImportCommand::KeepSettings {
        profile.settings = main.player.settings().clone();
    }
    let has_theme = |choice: &ThemeChoice| themes.library.has(choice);
    match main.change(|session, player| session.import(player, profile, has_theme, random_deal())) {
        Ok(imported) => {
            main.report(GameEvent::Dealt);
            notices.say(imported.into());
        }
        Err(error) => {
            commands.queue(close_all_screens);
            notices.say(say::profile_not_imported(&error));
        }
    }
}

/// A player who closes the question has cancelled the import.
fn forget_if_declined(mut waiting: ResMut<WaitingProfile>, screens: Res<Screens>) {
    waiting.0.take_if(|_| !screens.has::<ConfirmImportScreen>());
}

#[derive(Debug)]
pub struct ConfirmImportScreen;

impl Screen for ConfirmImportScreen {
    fn build(&self, _: &View) -> Widget {
        let question = body(say::profile_question());
        let commands = buttons([
            button(say::profile_keep_my_settings(), Action::new(ImportCommand::KeepSettings)),
            main_button(say::profile_replace_them(), Action::new(ImportCommand::ReplaceSettings)),
        ]);
        panel(say::profile_question_title(), 440.0, vec![question], vec![commands])
    }
}
