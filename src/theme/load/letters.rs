//! Loads the letters that a built-in theme can show in place of A, J, Q and K.

use super::{
    Chain, Layer,
    files::{FileRef, Files},
};
use crate::theme::{ThemeError, folder::Folder, format::Faces, loaded::PerLetter};

/// The letters that the built-in decks have, each with its file's name in `ranks`.
const LETTERS: [(char, &str); 16] = [
    ('A', "ace"),
    ('J', "jack"),
    ('Q', "queen"),
    ('K', "king"),
    ('B', "b"),
    ('C', "c"),
    ('D', "d"),
    ('E', "e"),
    ('F', "f"),
    ('H', "h"),
    ('R', "r"),
    ('S', "s"),
    ('T', "t"),
    ('V', "v"),
    ('W', "w"),
    ('Д', "de"),
];

/// Another's deck has none, since its index may be part of its pictures or drawn in its own style.
pub(super) fn of_deck(files: &mut Files, chain: &Chain) -> Result<PerLetter, ThemeError> {
    let faces = chain.stated(|file| file.faces.as_ref());
    if is_built_in(faces.layer) || matches!(faces.value, Faces::Composed) {
        of_layer(files, chain.stated(|file| file.parts.rank.as_ref()).layer)
    } else {
        Ok(PerLetter::new())
    }
}

/// The letters in the style of a layer's own ranks, or none if the layer is not built in.
pub(super) fn of_layer(files: &mut Files, layer: &Layer) -> Result<PerLetter, ThemeError> {
    let Some(ranks) = layer.file.parts.rank.as_ref().filter(|_| is_built_in(layer)) else {
        return Ok(PerLetter::new());
    };
    let load = |(letter, name)| {
        Ok((letter, files.open(FileRef::new(layer, &ranks.replace("{rank}", name)))?))
    };
    LETTERS.into_iter().map(load).collect()
}

fn is_built_in(layer: &Layer) -> bool {
    matches!(layer.folder, Folder::BuiltIn(_))
}
