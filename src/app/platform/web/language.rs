//! Tells the page which language is in use, and undoes the choice of one that cannot be downloaded.

use bevy::prelude::*;

use super::page;
use crate::{
    app::base::{
        capabilities::Platform,
        frame::{AddToStage, Phase},
        language::{ActiveLanguage, Languages},
        player::Player,
    },
    store::Settings,
};

pub fn plugin(app: &mut App) {
    app.add_message::<DownloadFailed>()
        .add_to(Phase::Work, undo_failed_choice)
        .add_to(Phase::Finish, tell_page);
}

#[derive(Message)]
pub struct DownloadFailed;

/// A visit without a connection would otherwise have neither language, and be in English.
fn undo_failed_choice(
    mut failures: MessageReader<DownloadFailed>,
    (active, languages, platform): (Res<ActiveLanguage>, Res<Languages>, Res<Platform>),
    mut player: ResMut<Player>,
    mut last_shown: Local<Option<Option<String>>>,
) {
    let has_failed = failures.read().count() > 0;
    if languages.wanted(player.settings(), &platform) == active.tag() {
        *last_shown = Some(player.settings().language.clone());
    } else if let Some(language) = last_shown.clone().filter(|_| has_failed) {
        let settings = Settings { language, ..player.settings().clone() };
        player.set_settings(settings);
    }
}

fn tell_page(
    (active, languages, player): (Res<ActiveLanguage>, Res<Languages>, Res<Player>),
    mut last: Local<Option<Option<String>>>,
) {
    let chosen = languages.chosen(player.settings()).map(ToString::to_string);
    if last.replace(chosen.clone()).as_ref() != Some(&chosen) || active.is_changed() {
        page::set_language(&active.tag().to_string(), chosen);
    }
}
