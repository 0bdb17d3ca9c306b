//! Changes the theme, and installs new ones in the background.

use std::{collections::VecDeque, sync::Arc};

use bevy::{prelude::*, tasks::IoTaskPool};

use crate::{
    app::{
        base::{
            action::run_with,
            art::theme_library::{ThemeLibrary, list_themes},
            capabilities::PlatformRequest,
            frame::{AddToStage, Phase},
            jobs::{Job, Jobs, Panicked},
            notices::Notices,
            player::Player,
            sleep::Wake,
        },
        input::intent::GivenFile,
    },
    language::{Words, say},
    store::ThemeChoice,
    theme::{Library, Listing, Origin, ThemeError},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Installs>().add_to(Phase::Work, finish_install);
}

#[derive(Clone, Debug)]
pub enum ThemeCommand {
    Apply(ThemeChoice),
    Install(GivenFile),
    /// Removes the zipped theme with this name from a platform that has no folders.
    Remove(String),
}

impl Command for ThemeCommand {
    type Out = ();

    fn apply(self, world: &mut World) {
        run_with(world, carry_out, self);
    }
}

/// The installs that are running, oldest first.
#[derive(Resource, Default)]
struct Installs(VecDeque<Install>);

struct Install {
    job: Job<Result<Listing, ThemeError>>,
    /// The theme's zip, if the platform has to keep it.
    zip: Option<Arc<[u8]>>,
}

fn carry_out(
    In(command): In<ThemeCommand>,
    (mut themes, mut installs, mut player): (
        ResMut<ThemeLibrary>,
        ResMut<Installs>,
        ResMut<Player>,
    ),
    (jobs, mut requests): (Res<Jobs>, MessageWriter<PlatformRequest>),
) {
    match command {
        ThemeCommand::Apply(choice) => themes.choose(choice, &mut player),
        ThemeCommand::Install(file) => {
            let (library, zip) = (themes.library.clone(), file.bytes.clone());
            let job = Job::start(IoTaskPool::get(), &jobs, move || install(&library, file));
            installs.0.push_back(Install { job, zip });
        }
        ThemeCommand::Remove(name) => {
            themes.library.remove_zip(&name);
            let rest = themes.choice(player.settings()).clone().without(&name);
            themes.choose(rest, &mut player);
            themes.list(&jobs);
            requests.write(PlatformRequest::ForgetTheme(name));
        }
    }
}

fn install(library: &Library, GivenFile { path, bytes }: GivenFile) -> Result<Listing, ThemeError> {
    let name = match bytes {
        Some(zip) => library.add_zip(&path.to_string_lossy(), zip)?,
        None => library.install(&path, None)?,
    };
    let listed = list_themes(library).into_iter().find(|theme| theme.name == name);
    Ok(listed.unwrap_or_else(|| Listing::unread(name, Origin::Player)))
}

fn finish_install(
    (mut themes, mut installs, mut player): (
        ResMut<ThemeLibrary>,
        ResMut<Installs>,
        ResMut<Player>,
    ),
    (mut notices, mut wake, jobs): (ResMut<Notices>, ResMut<Wake>, Res<Jobs>),
    mut requests: MessageWriter<PlatformRequest>,
) {
    wake.when_done_if(!installs.0.is_empty());
    let Some(result) = installs.0.front().and_then(|install| install.job.poll()) else { return };
    let zip = installs.0.pop_front().and_then(|install| install.zip);
    wake.next_frame_if(true);
    match result {
        Ok(Ok(Listing { name, title, .. })) => {
            requests
                .write_batch(zip.map(|zip| PlatformRequest::KeepTheme { name: name.clone(), zip }));
            let index_overlay = themes.choice(player.settings()).index_overlay;
            themes.choose(ThemeChoice { index_overlay, ..ThemeChoice::of(&name) }, &mut player);
            // The files of a theme that was chosen already may have changed.
            themes.reload();
            themes.list(&jobs);
            notices.say(say::themes_installed(Words::verbatim(title)));
        }
        Ok(Err(error)) => notices.fail(say::themes_not_installed_because(error.brief())),
        Err(Panicked) => notices.fail(say::themes_not_installed()),
    }
}
