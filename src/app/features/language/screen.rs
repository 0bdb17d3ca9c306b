//! The list of languages. A choice applies at once.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        base::{
            action::Action,
            art::icon::Icon,
            language::Languages,
            player::{Player, change_settings},
        },
        ui::{
            kit::{CONTROL_HEIGHT, RADIUS, block, column, icon, note, panel, row, text, toggle},
            screen::Screen,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    language::{Language, LanguageFile, Source, Tag, Words, say},
    store::Settings,
};

#[derive(Debug)]
pub struct LanguageScreen;

impl Screen for LanguageScreen {
    fn build(&self, view: &View) -> Widget {
        let (languages, now) = (view.get::<Languages>(), view.settings());
        let (files, chosen) = (languages.catalogue.languages(), languages.chosen(now));
        let system = files.iter().find(|file| file.tag == *languages.of_system(view.platform));
        let system = option(say::language_system(), system.map(|it| name_of(it)), None, chosen);
        let others = files.iter().map(|file| {
            let layers = languages.catalogue.layers(&file.tag);
            let origin = match file.source {
                _ if layers.iter().any(|it| it.source == Source::Player) => {
                    Some(say::language_yours())
                }
                _ if file.tag == "en" => None,
                _ => Some(say::language_model_translated()),
            };
            option(name_of(file), origin, Some(&file.tag), chosen)
        });
        let options: Vec<Widget> = [system].into_iter().chain(others).collect();
        let across = if view.is_slim() { 1 } else { 2 };
        let rows = options.chunks(across).map(|line| {
            let cells = line.iter().cloned().chain([block().padded(10.0, 0.0)]).take(across);
            row(4.0, cells.map(Widget::grow)).styled(|node| node.align_items = AlignItems::Stretch)
        });

        let flip = change_settings(Settings { local_letters: !now.local_letters, ..now.clone() });
        let label = say::language_letters(Words::joined(
            Words::verbatim('\u{a0}'),
            [say::index_jack(), say::index_queen(), say::index_king()],
        ));
        let letters = view.language.card_letters();
        let has_own_letters = letters.is_some() && letters != Language::english().card_letters();
        let mut content = vec![column(2.0, rows)];
        content.extend(has_own_letters.then(|| toggle(label, now.local_letters, flip)));
        content.push(note(say::language_corrections()).padded(10.0, 0.0));
        panel(say::language_title(), 520.0, content, Vec::new())
    }
}

/// A language is listed under its own name, so that its speakers can find it.
fn name_of(file: &LanguageFile) -> Words {
    file.name.as_ref().map_or_else(|| Words::verbatim(&file.tag), Words::verbatim)
}

/// `tag` is `None` for the system's language.
fn option(name: Words, detail: Option<Words>, tag: Option<&Tag>, chosen: Option<&Tag>) -> Widget {
    let (is_chosen, language) = (tag == chosen, tag.map(Tag::to_string));
    let choose = move |world: &mut World| {
        world.resource_mut::<Languages>().for_this_run = None;
        let mut player = world.resource_mut::<Player>();
        let settings = Settings { language, ..player.settings().clone() };
        player.set_settings(settings);
    };
    let tick = is_chosen.then(|| icon(Icon::Check, 18).ink(Tone::Accent));
    let words = column(0.0, [text(&name, TextStyle::BodyBold)]).with(detail.as_ref().map(note));
    row(10.0, [block().with(tick).width(18.0), words.grow()])
        .padded(10.0, 3.0)
        .styled(|node| node.min_height = px(CONTROL_HEIGHT))
        .filled(if is_chosen { Tone::Control } else { Tone::Clear }, RADIUS)
        .on_press(Action::new(choose))
        .focused_first(is_chosen)
        .spoken(Role::RadioButton, Words::list([name].into_iter().chain(detail)))
        .switched(is_chosen)
}
