//! Adds a profile that has been read to the player's own, after asking about its settings.

use bevy::prelude::*;

use super::{
    Play,
    action::Action,
    art::Wardrobe,
    input::{Stage, TakeTurn, Turn},
    referee::{Happened, random_deal},
    ui::{Screen, Screens, TableMessages},
};
use crate::store::{Profile, ProfileError, ThemeChoice};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WaitingProfile>().add_systems(TakeTurn, import.in_set(Stage::Validate));
}

/// The profile to import. It waits here while the player is asked about its settings.
#[derive(Resource, Default)]
pub(super) struct WaitingProfile(Option<Profile>);

impl WaitingProfile {
    /// Reads a file as a profile, and returns the action that imports it.
    pub fn read(&mut self, bytes: &[u8]) -> Result<Action, ProfileError> {
        self.0 = Some(Profile::read(bytes)?);
        Ok(Action::Import(Import::Begin))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Import {
    /// Asks first, if the import would change a setting and the player has not been told so.
    Begin,
    KeepSettings,
    ReplaceSettings,
}

fn import(
    (mut turn, wardrobe): (ResMut<Turn>, Res<Wardrobe>),
    (mut waiting, mut play): (ResMut<WaitingProfile>, ResMut<Play>),
    (mut screens, mut messages): (ResMut<Screens>, ResMut<TableMessages>),
    mut happened: MessageWriter<Happened>,
) {
    let Some(Action::Import(step)) = turn.action else {
        // A player who closes the question has called the import off.
        waiting.0.take_if(|_| screens.top() != Some(&Screen::ConfirmImport));
        return;
    };
    let Some(mut profile) = waiting.0.take() else { return };
    let has_theme = |choice: &ThemeChoice| wardrobe.library.has(choice);
    let changes_settings =
        play.settings().replaced_by(&profile.settings, has_theme) != *play.settings();
    match step {
        Import::Begin if changes_settings && screens.top() != Some(&Screen::Profile) => {
            waiting.0 = Some(profile);
            turn.action = Some(Action::Open(Screen::ConfirmImport));
            return;
        }
        Import::KeepSettings => profile.settings = play.settings().clone(),
        Import::Begin | Import::ReplaceSettings => {}
    }
    match play.import(profile, has_theme, random_deal()) {
        Ok(imported) => {
            happened.write(Happened::Dealt(*play.board()));
            messages.say(imported.to_string());
        }
        Err(error) => {
            screens.close_all();
            messages.say(format!("The profile could not be imported: {error}"));
        }
    }
}
