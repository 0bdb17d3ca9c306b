//! Chooses the font of the interface's text, and frees the glyphs that are no longer needed.

use std::sync::Arc;

use bevy::{prelude::*, text::FontAtlasSet};

use crate::{
    app::base::{
        art::active_theme::ActiveTheme,
        frame::{AddToStage, Phase},
        language::ActiveLanguage,
        viewport::Viewport,
    },
    language::{Language, Words},
    theme::has_letters,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Typeface>().add_to(Phase::Draw, (choose_font, forget_glyphs));
}

#[derive(Resource, Default)]
pub struct Typeface {
    /// The game's own font, which has the letters of every shipped language.
    usual: Handle<Font>,
    /// The theme's font and its file, if it has the letters of the language in use.
    themed: Option<(Handle<Font>, Arc<[u8]>)>,
}

impl Typeface {
    /// A name may be in another language than the rest, as in the list of languages.
    pub fn for_words(&self, words: &Words, language: &Language) -> Handle<Font> {
        let themed =
            self.themed.as_ref().filter(|(_, file)| has_letters(file, &language.text(words)));
        themed.map_or(&self.usual, |(font, _)| font).clone()
    }
}

fn choose_font(
    (theme, language): (Res<ActiveTheme>, Res<ActiveLanguage>),
    mut typeface: ResMut<Typeface>,
    mut fonts: ResMut<Assets<Font>>,
) {
    if !theme.is_changed() && !language.is_changed() {
        return;
    }
    if typeface.usual == Handle::default() {
        typeface.usual =
            fonts.add(Font::from_bytes(damascene_fonts_inter::INTER_VARIABLE.to_vec()));
    }
    let wanted = theme.font().filter(|file| has_letters(file, &language.alphabet));
    if typeface.themed.as_ref().map(|(_, file)| file) != wanted.as_ref() {
        typeface.themed = wanted.map(|file| (fonts.add(Font::from_bytes(file.to_vec())), file));
    }
}

/// Frees the glyphs of the old scale or font. Bevy would keep the glyphs of every size of every
/// font that it has ever drawn.
fn forget_glyphs(
    viewport: Res<Viewport>,
    typeface: Res<Typeface>,
    mut atlases: ResMut<FontAtlasSet>,
    mut texts: Query<&mut TextFont>,
    mut unit: Local<f32>,
) {
    if std::mem::replace(&mut *unit, viewport.unit) != viewport.unit || typeface.is_changed() {
        atlases.clear();
        // A text that keeps its font and its size needs its glyphs again too.
        texts.iter_mut().for_each(|mut font| font.set_changed());
    }
}
