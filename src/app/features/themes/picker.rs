//! The theme picker. A choice shows on the table at once.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    choices::{offered, source_of, with_part},
    commands::ThemeCommand,
};
use crate::{
    app::{
        base::{
            action::Action,
            art::{cache::PictureCache, icon::Icon, picture::Picture, theme_library::ThemeLibrary},
            capabilities::{PlatformRequest, WantedFile},
            frame::{AddToStage, Phase},
        },
        ui::{
            kit::{
                RADIUS, block, button, buttons, centre_text, choice, column, confirmation, heading,
                icon, note, panel_with_bar, picture, row, text, toggle,
            },
            presentation::Presentation,
            screen::Screen,
            stack::{Screens, back, open, revise, scroll_to_top},
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    language::{Words, say},
    theme::{Listing, Origin, ThemeChoice, ThemePart},
};

const SAMPLE: Vec2 = Vec2::new(124.0, 84.0);
/// The screen has one height on every tab, so that the tabs stay under the pointer.
const TALLEST: f32 = 640.0;
/// A theme's title and credits can be of any length, so they are cut to these many characters.
const LONGEST_TITLE: usize = 18;
const LONGEST_NOTE: usize = 160;

pub fn plugin(app: &mut App) {
    app.add_to(Phase::React, show_choice);
}

/// The list is read after the screen has opened. When it arrives, this scrolls to the chosen theme,
/// unless the player has already moved the focus.
fn show_choice(
    themes: Res<ThemeLibrary>,
    mut screens: ResMut<Screens>,
    mut was_listing: Local<bool>,
) {
    let has_arrived =
        std::mem::replace(&mut *was_listing, themes.is_listing()) && !themes.is_listing();
    if has_arrived
        && screens.top::<ThemesScreen>().is_some()
        && let Some(open) = screens.current_mut()
    {
        open.seeks_focus |= open.focus.is_none();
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
    /// What a press in the picker changes.
    part: ThemePart,
}

impl Screen for ThemesScreen {
    fn build(&self, view: &View) -> Widget {
        let (part, library) = (self.part, view.get::<ThemeLibrary>());
        let now = library.choice(view.settings());
        let chosen = source_of(&library.listings, part, now);
        let parts = [
            (ThemePart::All, say::themes_all()),
            (ThemePart::Deck, say::themes_deck()),
            (ThemePart::Back, say::themes_back()),
            (ThemePart::Table, say::themes_table()),
        ];
        let chooser = choice(say::themes_change(), &parts, part, |part| {
            revise(Self { part }).then(scroll_to_top())
        });
        let chooser = if view.is_slim() { chooser.padded(0.0, 0.0) } else { chooser };
        let overlay = toggle(
            say::themes_index_overlay(),
            now.index_overlay,
            Action::new(ThemeCommand::Apply(ThemeChoice {
                index_overlay: !now.index_overlay,
                ..now.clone()
            })),
        );
        // The faces that the game draws itself have a large rank and suit already.
        let overlay = overlay.fade(if view.theme.has_picture_faces() { 0.0 } else { 0.55 });
        let remark = match (&library.error, view.theme.credits()) {
            (Some(error), _) => {
                note(Words::verbatim(shortened(&view.text(error), 2 * LONGEST_NOTE)))
                    .ink(Tone::Warning)
                    .spoken(Role::Alert, error)
            }
            (None, credits) => {
                note(Words::verbatim(shortened(&translated(view, credits), LONGEST_NOTE)))
            }
        };
        let has_folders = view.platform.capabilities.has_folders;
        let own = chosen.filter(|it| it.origin == Origin::Player);
        let remove =
            own.map(|it| button(say::themes_remove(), open(ConfirmRemovalScreen(it.name.clone()))));
        let ask_for = |wanted| Action::new(PlatformRequest::ChooseFile(wanted));
        let commands = if has_folders {
            buttons([
                button(say::themes_add_folder(), ask_for(WantedFile::ThemeFolder))
                    .explained(say::themes_add_folder_explained()),
                button(say::themes_add_file(), ask_for(WantedFile::Theme))
                    .explained(say::themes_add_file_explained()),
            ])
        } else {
            buttons(remove).with([button(say::themes_add(), ask_for(WantedFile::Theme))])
        };
        let mut content = grid(view, part, chosen);
        let (mut remarks, mut footer) = (column(2.0, []).padded(10.0, 0.0), Vec::new());
        // A small window has room to keep only an error in sight.
        if view.is_small() {
            match library.error {
                Some(_) => footer.push(remark.padded(10.0, 0.0)),
                None => remarks.children.push(remark),
            }
            content.extend([overlay, remarks]);
        } else {
            // The list keeps its height while the credits change.
            let remarks = remarks.with([remark]).styled(|node| node.min_height = px(36));
            footer.extend([overlay, remarks]);
        }
        footer.push(commands);
        let most = if view.viewport.is_portrait { percent(100) } else { px(TALLEST) };
        panel_with_bar(say::themes(), 610.0, Some(chooser), content, footer)
            .styled(|node| (node.height, node.max_height) = (percent(100), most))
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
        let question = say::themes_remove_question(Words::verbatim(title));
        let remove = button(
            say::themes_remove_it(),
            Action::new(ThemeCommand::Remove(name.clone())).then(back()),
        );
        confirmation(say::themes_remove_title(), question, remove, say::themes_keep_it())
    }
}

/// The rows of themes. They have headings if they are not all built in.
fn grid(view: &View, part: ThemePart, chosen: Option<&Listing>) -> Vec<Widget> {
    let themes = offered(&view.get::<ThemeLibrary>().listings, part);
    let has_headings = themes.iter().any(|theme| theme.origin != Origin::BuiltIn);
    let across = if view.is_slim() {
        2
    } else if view.viewport.interface_size().x < 620.0 {
        3
    } else {
        4
    };
    let mut rows = Vec::new();
    for group in themes.chunk_by(|a, b| a.origin == b.origin) {
        let name = match group[0].origin {
            Origin::BuiltIn => say::themes_built_in(),
            Origin::Player => say::themes_yours(),
            Origin::System => say::themes_from_system(),
        };
        rows.extend(has_headings.then(|| heading(name)));
        for line in group.chunks(across) {
            let tiles = line.iter().map(|&theme| tile(view, theme, part, Some(theme) == chosen));
            let blanks = std::iter::repeat_with(|| block().padded(6.0, 0.0).grow());
            rows.push(row(6.0, tiles.chain(blanks).take(across)));
        }
    }
    rows
}

/// A theme's picture, with a placeholder until that has been drawn.
fn sample(view: &View, sample: Picture) -> Widget {
    let is_blank = view.get::<PictureCache>().size(&sample).is_none();
    let sign = icon(Icon::Themes, 28).ink(Tone::Quiet).fade(if is_blank { 0.5 } else { 1.0 });
    let placeholder = row(0.0, [sign]).centred().pinned([px(0); 4]);
    row(0.0, [placeholder, picture(sample, SAMPLE)]).filled(Tone::Bar, 0.0)
}

fn tile(view: &View, theme: &Listing, part: ThemePart, is_chosen: bool) -> Widget {
    let choice = with_part(view.get::<ThemeLibrary>().choice(view.settings()), part, &theme.name);
    let tick = is_chosen.then(|| icon(Icon::Check, 13).ink(Tone::Accent));
    let whole = title_of(theme);
    let shown = view.text(&whole);
    let short = Some(short_title(&shown)).filter(|short| *short != shown).map(Words::verbatim);
    let explanation = short.is_some().then(|| whole.clone());
    let short = short.unwrap_or_else(|| whole.clone());
    let title = row(3.0, tick).with([centre_text(text(short, TextStyle::SmallBold))]).height(18.0);
    let tile = column(2.0, [sample(view, Picture::Sample(theme.name.clone(), part)), title]);
    Widget { explanation, ..tile }
        .centred()
        .grow()
        .padded(4.0, 4.0)
        .filled(Tone::Control, RADIUS)
        .outlined(if is_chosen { Tone::Accent } else { Tone::Clear }, 2.0)
        .on_press(Action::new(ThemeCommand::Apply(choice)))
        .focused_first(is_chosen)
        .spoken(Role::RadioButton, whole)
        .switched(is_chosen)
}

/// The credits, with those of the built-in themes in the player's language.
fn translated(view: &View, credits: &str) -> String {
    let built_in = view
        .get::<ThemeLibrary>()
        .listings
        .iter()
        .filter(|it| it.origin == Origin::BuiltIn && credits.contains(&it.title));
    let lines = built_in.map(|theme| say::label_and_value(title_of(theme), say::themes_credits()));
    lines
        .chain([say::themes_credits()])
        .fold(credits.to_owned(), |all, line| all.replace(&line.in_english(), &view.text(&line)))
}

fn title_of(theme: &Listing) -> Words {
    let id = format!("theme-{}", theme.name.trim_start_matches("extra/"));
    Words::named(&id)
        .filter(|_| theme.origin == Origin::BuiltIn)
        .unwrap_or_else(|| Words::verbatim(&theme.title))
}
