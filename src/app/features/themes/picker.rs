//! The theme picker. A choice shows on the table at once.

use accesskit::Role;
use bevy::prelude::*;

use super::commands::ThemeCommand;
use crate::{
    app::{
        base::{
            action::Action,
            art::{icon::Icon, picture::Picture, theme_library::ThemeLibrary},
            capabilities::{Capabilities, PlatformRequest},
        },
        ui::{
            kit::{
                RADIUS, block, button, buttons, centre_text, choice, column, confirmation, icon,
                note, panel, picture, row, stepper, text, toggle,
            },
            presentation::Presentation,
            screen::Screen,
            stack::{back, open, revise},
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    theme::{Listing, Origin, ThemeChoice},
};

const SAMPLE: Vec2 = Vec2::new(124.0, 74.0);
/// A theme's title and credits can be of any length, so they are cut to these many characters.
const LONGEST_TITLE: usize = 18;
const LONGEST_NOTE: usize = 160;

/// What a press in the picker changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Part {
    #[default]
    All,
    Deck,
    Back,
    Table,
}

impl Part {
    /// The name of the theme that this part comes from.
    fn of(self, choice: &ThemeChoice) -> &str {
        let own = match self {
            Self::All => &None,
            Self::Deck => &choice.deck,
            Self::Back => &choice.back,
            Self::Table => &choice.table,
        };
        own.as_ref().unwrap_or(&choice.theme)
    }

    fn taken_from(self, name: &str, now: &ThemeChoice) -> ThemeChoice {
        let (mut choice, own) = (now.clone(), (name != now.theme).then(|| name.to_owned()));
        match self {
            Self::All => {
                choice = ThemeChoice { index_overlay: now.index_overlay, ..ThemeChoice::of(name) }
            }
            Self::Deck => choice.deck = own,
            Self::Back => choice.back = own,
            Self::Table => choice.table = own,
        }
        choice
    }
}

fn shortened(words: &str, most: usize) -> String {
    let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
    if words.chars().count() > most {
        words.chars().take(most - 1).chain(['…']).collect()
    } else {
        words
    }
}

/// Shortens a title, but keeps a number in brackets at its end, which tells themes with the same
/// title apart.
fn short_title(title: &str) -> String {
    let is_number = |end: &str| end.strip_suffix(')').is_some_and(|it| it.parse::<u16>().is_ok());
    match title.rsplit_once(" (").filter(|(_, end)| end.len() <= 5 && is_number(end)) {
        Some((start, end)) => format!("{} ({end}", shortened(start, LONGEST_TITLE - 2 - end.len())),
        None => shortened(title, LONGEST_TITLE),
    }
}

#[derive(Debug, Default)]
pub struct ThemesScreen {
    part: Part,
    /// Until the player turns a page, this is `None` and the page with the current choice is shown.
    page: Option<usize>,
}

impl Screen for ThemesScreen {
    fn build(&self, view: &View) -> Widget {
        let Self { part, page } = *self;
        let themes = &view.get::<ThemeLibrary>().listings;
        let now = view.get::<ThemeLibrary>().choice(view.settings());
        // The decks of other games have no table of their own.
        let themes: Vec<&Listing> = themes
            .iter()
            .filter(|theme| part != Part::Table || theme.origin != Origin::System)
            .collect();
        let across = if view.is_slim() { 2 } else { 4 };
        let most_lines = if view.is_small() && !view.is_slim() { 2 } else { 3 };
        let lines = themes.len().div_ceil(across).clamp(1, most_lines);
        let pages = themes.len().div_ceil(lines * across).max(1);
        let current = themes.iter().position(|theme| theme.name == part.of(now)).unwrap_or(0);
        let page = page.unwrap_or(current / (lines * across)).min(pages - 1);
        let line = |line: usize| {
            let tiles =
                (0..across).map(|place| match themes.get((page * lines + line) * across + place) {
                    Some(theme) => {
                        tile(theme, theme.name == part.of(now), part.taken_from(&theme.name, now))
                    }
                    None => block().padded(6.0, 0.0).grow(),
                });
            row(6.0, tiles).height(SAMPLE.y + 32.0)
        };

        let parts = [
            (Part::All, "All"),
            (Part::Deck, "Deck"),
            (Part::Back, "Back"),
            (Part::Table, "Table"),
        ];
        let chooser = choice("Change", &parts, part, |part| revise(Self { part, page: None }));
        let name = |page| format!("{} of {pages}", page + 1);
        let turner =
            stepper("Page", 0..pages, page, name, |page| revise(Self { part, page: Some(page) }));
        let turner = (pages > 1).then_some(turner);
        let top = if view.is_slim() {
            column(0.0, [chooser.padded(0.0, 0.0)]).with(turner)
        } else {
            row(8.0, [chooser.width(330.0), block().grow()]).with(turner.map(|it| it.width(210.0)))
        };
        let overlay = toggle(
            "Large rank and suit over other decks' faces",
            now.index_overlay,
            Action::new(ThemeCommand::Apply(ThemeChoice {
                index_overlay: !now.index_overlay,
                ..now.clone()
            })),
        );
        // The faces that the game draws itself have a large rank and suit already.
        let overlay = overlay.fade(if view.theme.has_picture_faces() { 0.0 } else { 0.55 });
        let remark = match (&view.get::<ThemeLibrary>().error, view.theme.credits()) {
            (Some(error), _) => note(shortened(error, 2 * LONGEST_NOTE))
                .ink(Tone::Warning)
                .spoken(Role::Alert, error),
            (None, credits) => note(shortened(credits, LONGEST_NOTE)),
        };
        let Capabilities { has_folders, has_file_dialog, .. } = view.platform.capabilities;
        let advice = has_folders.then(|| {
        note("Drop a theme's folder or zip, or a KDE or GNOME deck, on the window to install it.")
    });
        let own = themes.iter().find(|it| it.name == part.of(now) && it.origin == Origin::Player);
        let remove = own
            .filter(|_| !has_folders)
            .map(|it| button("Remove", open(ConfirmRemovalScreen(it.name.clone()))));
        let add = has_file_dialog
            .then(|| button("Add a zipped theme…", Action::new(PlatformRequest::ChooseFile)));
        let commands = (remove.is_some() || add.is_some()).then(|| buttons(remove).with(add));
        let remarks = column(2.0, [remark])
            .with(advice)
            .padded(10.0, 0.0)
            .styled(|node| node.min_height = px(if view.is_small() { 0 } else { 52 }));
        panel(
            "Themes",
            610.0,
            vec![top, column(6.0, (0..lines).map(line)), overlay, remarks],
            Vec::from_iter(commands),
        )
    }

    fn presentation(&self) -> Presentation {
        Presentation::Preview
    }

    fn on_open(&self, world: &mut World) {
        world.resource_scope(|world, mut themes: Mut<ThemeLibrary>| themes.list(world.resource()));
    }
}

/// Asks before the theme with this name is removed.
#[derive(Debug)]
pub struct ConfirmRemovalScreen(pub String);

impl Screen for ConfirmRemovalScreen {
    fn build(&self, view: &View) -> Widget {
        let name = &self.0;
        let title = short_title(view.get::<ThemeLibrary>().title(name));
        let question = format!(
            "This erases \"{title}\" from this browser. A theme that extends it will stop working."
        );
        let remove =
            button("Remove it", Action::new(ThemeCommand::Remove(name.clone())).then(back()));
        confirmation("Remove the theme?", question, remove, "Keep it")
    }
}

fn tile(theme: &Listing, is_chosen: bool, choice: ThemeChoice) -> Widget {
    let tick = is_chosen.then(|| icon(Icon::Check, 13).ink(Tone::Accent));
    let title = row(3.0, tick)
        .with([centre_text(text(short_title(&theme.title), TextStyle::SmallBold))])
        .height(18.0);
    column(2.0, [picture(Picture::Sample(theme.name.clone()), SAMPLE), title])
        .centred()
        .grow()
        .padded(4.0, 4.0)
        .filled(Tone::Control, RADIUS)
        .outlined(if is_chosen { Tone::Accent } else { Tone::Clear }, 2.0)
        .on_press(Action::new(ThemeCommand::Apply(choice)))
        .focused_first(is_chosen)
        .spoken(Role::RadioButton, &theme.title)
        .switched(is_chosen)
}
