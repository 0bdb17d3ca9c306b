//! The language in use. It follows the settings, and otherwise the system.

use bevy::prelude::*;
use chrono::Weekday;

use super::{
    capabilities::{Platform, PlatformRequest},
    frame::{AddToStage, Phase},
    player::Player,
    sleep::Wake,
};
use crate::{
    language::{Catalogue, Language, Tag, dates::first_weekday, read_tag},
    store::Settings,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Languages>()
        .insert_resource(ActiveLanguage(Language::english()))
        .add_to(Phase::Work, follow_choice);
}

#[derive(Resource, Clone, Deref, PartialEq)]
pub(crate) struct ActiveLanguage(pub Language);

/// The languages to choose from. The platform adds the player's files, and those that it downloads.
#[derive(Resource, Default)]
pub(crate) struct Languages {
    pub catalogue: Catalogue,
    /// The language that the command line asks for.
    pub for_this_run: Option<Tag>,
}

impl Languages {
    /// The language that the player has asked for, if there is a file for it.
    pub fn chosen(&self, settings: &Settings) -> Option<&Tag> {
        self.for_this_run.as_ref().or_else(|| self.catalogue.nearest(settings.language.as_ref()?))
    }

    /// The language to show, as soon as its file is here.
    pub fn wanted(&self, settings: &Settings, platform: &Platform) -> &Tag {
        self.chosen(settings).unwrap_or_else(|| self.of_system(platform))
    }

    /// The locale `C` asks for no translation, so `LC_ALL=C` overrides `LANG`.
    pub fn of_system(&self, platform: &Platform) -> &Tag {
        let locales = platform.locales.iter().map(String::as_str);
        let mut locales = locales.take_while(|it| !matches!(*it, "C" | "POSIX")).chain(["en"]);
        locales.find_map(|locale| self.catalogue.nearest(locale)).expect("English is shipped")
    }
}

impl ActiveLanguage {
    /// The system's region decides this, whichever language is chosen.
    pub fn first_weekday(&self, platform: &Platform) -> Weekday {
        let system = platform.locales.iter().filter_map(|it| read_tag(it));
        first_weekday(system.chain([self.tag().clone()]))
    }
}

/// The last language stays until a browser has downloaded the next.
fn follow_choice(
    (languages, player, platform): (Res<Languages>, Res<Player>, Res<Platform>),
    (mut active, mut wake): (ResMut<ActiveLanguage>, ResMut<Wake>),
    mut requests: MessageWriter<PlatformRequest>,
    mut last: Local<Option<Tag>>,
) {
    let wanted = languages.wanted(player.settings(), &platform);
    if last.replace(wanted.clone()).as_ref() == Some(wanted) && !languages.is_changed() {
        return;
    }
    match languages.catalogue.load(wanted) {
        Ok(language) => wake.next_frame_if(active.set_if_neq(ActiveLanguage(language))),
        Err(absent) => _ = requests.write(PlatformRequest::DownloadLanguage(absent)),
    }
}
