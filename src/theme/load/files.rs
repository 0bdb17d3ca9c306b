//! Reads the files that a theme names, each once, within one budget.

use std::{collections::HashMap, sync::Arc};

use glam::UVec2;

use super::Layer;
use crate::{
    rules::Card,
    theme::{
        ThemeError,
        art::{Art, Bitmap, Drawing, Source, is_bitmap, unpack},
        error::Problem,
        folder::{Folder, RelativePath},
        format::Cell,
        limits::{self, Budget},
    },
};

/// A reference to a file: `written` is the path in the theme, and `path` has one card's rank and
/// suit filled in.
#[derive(Clone, Copy)]
pub(super) struct FileRef<'a> {
    pub layer: &'a Layer,
    pub written: &'a str,
    pub path: &'a str,
    pub card: Option<Card>,
}

impl<'a> FileRef<'a> {
    pub(super) fn new(layer: &'a Layer, path: &'a str) -> Self {
        Self { layer, written: path, path, card: None }
    }

    pub(super) fn error(&self, problem: Problem) -> ThemeError {
        match (problem, self.card) {
            (Problem::NoFile(path, hint), Some(card)) => {
                self.layer.error(self.written, Problem::NoCardFile(card, path, hint))
            }
            (
                problem @ (Problem::NoFile(..)
                | Problem::Outside(_)
                | Problem::LinksOutside(_)
                | Problem::NotPlain(_)
                | Problem::CannotRead(..)),
                _,
            ) => self.layer.error(self.written, problem),
            (problem, _) => problem.in_file(self.layer.folder.show(self.path)),
        }
    }

    fn inside(&self) -> Result<RelativePath, ThemeError> {
        RelativePath::new(self.path).map_err(|problem| self.error(problem))
    }
}

/// What a picture is for, which decides how much it costs to draw.
#[derive(Clone, Copy)]
pub(super) enum Role {
    /// A face, a back, a marker, or a part that is drawn once on a card.
    Card,
    /// A suit symbol. A card has one beside its rank, and several small ones as its pips.
    Suit,
    /// The table, which is drawn at the size of the window.
    Table,
}

impl Role {
    /// The cost, as a multiple of drawing the picture once at the size of a card.
    fn times_a_card(self) -> f32 {
        match self {
            Self::Card => 1.0,
            Self::Suit => 4.0,
            Self::Table => 20.0,
        }
    }
}

#[derive(Default)]
pub(super) struct Files {
    budget: Budget,
    pictures: HashMap<(Folder, RelativePath), Art>,
    /// The elements of sheets, by folder, file and id.
    elements: HashMap<(Folder, RelativePath, String), Option<Art>>,
}

impl Files {
    fn read(&mut self, named: FileRef) -> Result<Vec<u8>, ThemeError> {
        let bytes = named.layer.folder.read(&named.inside()?, limits::FILE);
        let bytes = bytes.map_err(|problem| named.error(problem))?;
        if bytes.is_empty() {
            return Err(named.error(Problem::Empty));
        }
        self.budget.bytes.add(bytes.len() as u64).map_err(|problem| named.error(problem))?;
        Ok(bytes)
    }

    pub(super) fn checked(
        &mut self,
        named: FileRef,
        check: fn(&[u8]) -> Result<(), Problem>,
    ) -> Result<Arc<[u8]>, ThemeError> {
        let bytes = self.read(named)?;
        check(&bytes).map_err(|problem| named.error(problem))?;
        Ok(bytes.into())
    }

    fn source(
        &mut self,
        named: FileRef,
        bytes: Vec<u8>,
        ids: &[String],
    ) -> Result<Source, ThemeError> {
        let text = unpack(bytes).map_err(|problem| named.error(problem))?;
        self.budget.bytes.add(text.len() as u64).map_err(|problem| named.error(problem))?;
        Source::check(text, (&named.layer.folder, &named.inside()?), ids, &mut self.budget)
    }

    /// Loads a whole picture. Each call adds the cost of drawing it once more to the budget.
    pub(super) fn picture(&mut self, named: FileRef, role: Role) -> Result<Art, ThemeError> {
        let art = self.open(named)?;
        if let Art::Drawing(drawing) = &art {
            let coats = drawing.coats().map(|coats| (coats * role.times_a_card()) as u64);
            coats.and_then(|coats| self.budget.coats.add(coats)).map_err(|it| named.error(it))?;
        }
        Ok(art)
    }

    pub(super) fn open(&mut self, named: FileRef) -> Result<Art, ThemeError> {
        let key = (named.layer.folder.clone(), named.inside()?);
        if let Some(art) = self.pictures.get(&key) {
            return Ok(art.clone());
        }
        let error = |problem| named.error(problem);
        let bytes = self.read(named)?;
        let art = if is_bitmap(&bytes) {
            Art::Bitmap(Arc::new(Bitmap::decode(bytes, &mut self.budget).map_err(error)?))
        } else if matches!(named.layer.folder, Folder::BuiltIn(_)) && !has_image(&bytes) {
            // Parsing the built-in art here would hold up the start of the game.
            Art::Drawing(Arc::new(Drawing::lazy(Source::trusted(unpack(bytes).map_err(error)?))))
        } else {
            let source = self.source(named, bytes, &[])?;
            Art::Drawing(Arc::new(Drawing::parsed(source).map_err(error)?))
        };
        self.pictures.insert(key, art.clone());
        Ok(art)
    }

    pub(super) fn cell(&mut self, named: FileRef, cell: Cell) -> Result<Art, ThemeError> {
        let cells = UVec2::new(cell.columns.0, cell.rows.0);
        let cut = match self.open(named)? {
            Art::Bitmap(bitmap) => bitmap.cut(cell).map(|cut| Art::Bitmap(Arc::new(cut))),
            Art::Drawing(drawing) => {
                let cut = drawing.cut(UVec2::new(cell.column.0, cell.row.0) - 1, cells);
                let cut = cut.ok_or(Problem::NotATheme).and_then(|it| it.checked(&mut self.budget));
                cut.map(|cut| Art::Element(Arc::new(cut)))
            }
            element @ Art::Element(_) => Ok(element),
        };
        cut.map_err(|problem| named.error(problem))
    }

    /// Parses a sheet once, and caches all the elements that will be needed from it.
    pub(super) fn open_sheet(&mut self, named: FileRef, ids: &[String]) -> Result<(), ThemeError> {
        let (folder, file) = (&named.layer.folder, named.inside()?);
        let key = |id: &String| (folder.clone(), file.clone(), id.clone());
        if ids.iter().all(|id| self.elements.contains_key(&key(id))) {
            return Ok(());
        }
        let bytes = self.read(named)?;
        if is_bitmap(&bytes) {
            let reason = "a bitmap has no ids, so cut it as a grid";
            return Err(named.error(Problem::unreadable("an SVG sheet", reason)));
        }
        let elements = self.source(named, bytes, ids)?.elements(ids, &mut self.budget);
        let elements = elements.map_err(|problem| named.error(problem))?;
        let art = elements.into_iter().map(|found| Some(Art::Element(Arc::new(found?))));
        self.elements.extend(ids.iter().map(key).zip(art));
        Ok(())
    }

    pub(super) fn element(&mut self, named: FileRef, id: &str) -> Result<Art, ThemeError> {
        self.open_sheet(named, &[id.to_owned()])?;
        let key = (named.layer.folder.clone(), named.inside()?, id.to_owned());
        self.elements.get(&key).cloned().flatten().ok_or_else(|| {
            let what = named.card.map_or("back".to_owned(), Card::name);
            named.error(Problem::NoElement(format!("the {what}"), id.to_owned()))
        })
    }
}

/// Sets how a bitmap is drawn. An SVG is returned unchanged.
pub(super) fn styled(art: Art, is_pixel_art: bool, is_stencil: bool) -> Art {
    match art {
        Art::Bitmap(bitmap) => Art::Bitmap(Arc::new(bitmap.styled(is_pixel_art, is_stencil))),
        other => other,
    }
}

/// Whether an SVG may link to pictures. Such a file must be checked, because that is when its
/// pictures are read.
fn has_image(svg: &[u8]) -> bool {
    str::from_utf8(svg).map_or(true, |text| text.contains("<image"))
}
