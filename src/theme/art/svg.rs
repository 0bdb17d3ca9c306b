//! SVG pictures: whole files, and single elements of a sheet.

use std::{
    collections::HashMap,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use flate2::read::GzDecoder;
use glam::{UVec2, Vec2};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{self, FontData, FontKey, Group, ImageKind, Node, Tree, roxmltree},
};

use super::{
    bitmap, weight,
    work::{self, Overflow},
    xml,
};
use crate::{
    notation::decode,
    theme::{
        Rgba, ThemeError,
        canvas::{Rect, fit},
        error::{Position, Problem},
        folder::{Folder, Inside, read_within},
        limits::{self, Budget},
    },
};

/// The text of an SVG or SVGZ file.
pub(in crate::theme) fn unpack(mut bytes: Vec<u8>) -> Result<String, Problem> {
    if bytes.starts_with(&[0x1f, 0x8b]) {
        bytes =
            read_within(GzDecoder::new(&*bytes), limits::FILE).map_err(|error| match error {
                Problem::Io(_) => {
                    Problem::unreadable("a compressed SVG", "it is cut short or damaged")
                }
                other => other,
            })?;
    }
    Ok(match String::from_utf8(bytes) {
        Ok(text) if !text.contains('\0') => text,
        Ok(text) => decode(text.as_bytes()),
        Err(error) => decode(error.as_bytes()),
    })
}

/// An SVG that is safe to parse, with the pictures that it links to.
pub(in crate::theme) struct Source {
    text: String,
    linked: HashMap<String, ImageKind>,
}

impl Source {
    /// For the game's own art, which a test checks instead.
    pub(in crate::theme) fn trusted(text: String) -> Self {
        Self { text, linked: HashMap::new() }
    }

    /// Checks a stranger's file. The elements with the given ids will be drawn by themselves.
    pub(in crate::theme) fn check(
        mut text: String,
        (folder, file): (&Folder, &Inside),
        ids: &[String],
        budget: &mut Budget,
    ) -> Result<Self, ThemeError> {
        let shown = folder.show(file.as_str());
        let mut linked = HashMap::new();
        let document = xml::parse(&text).map_err(|(problem, at)| problem.at(&shown, at))?;
        let place = |node: roxmltree::Node| Some(Position::after(&text[..node.range().start]));
        let shelved = shelved(&document, ids);
        weight::check(&document, &shelved, budget)
            .map_err(|(problem, node)| problem.at(&shown, place(node)))?;

        for node in document.descendants() {
            let is_image = matches!(node.tag_name().name(), "image" | "feImage");
            for link in node.attributes().filter(|link| is_image && link.name() == "href") {
                let link = link.value();
                if link.trim_start().starts_with("data:") || link.starts_with('#') {
                    continue;
                }
                if !linked.contains_key(link) {
                    let picture = read_linked(link, folder, file, budget);
                    let picture = picture.map_err(|problem| problem.at(&shown, place(node)))?;
                    linked.insert(link.to_owned(), picture);
                }
            }
        }

        // The parser drops what is only defined, so those cards are put to use.
        let uses: String =
            shelved.iter().filter_map(|node| Some(reuse(node.attribute("id")?))).collect();
        let end = text[..document.root_element().range().end].rfind("</");
        if let Some(end) = end {
            text.insert_str(end, &uses);
        }
        // A slip in GNOME's Simplistic deck. Browsers ignore it, and resvg would blot the 3 of spades.
        let text = text.replace("fill=\"#none\"", "fill=\"none\"");
        Ok(Self { text: text.replace("currentcolor", "currentColor"), linked })
    }

    pub(in crate::theme) fn is_inked(&self) -> bool {
        self.text.contains("currentColor")
    }

    fn parse(&self, ink: Option<Rgba>) -> Result<Tree, Problem> {
        let inked = ink.map(|ink| self.text.replace("currentColor", &ink.to_string()));
        let refusal = OnceLock::new();
        // The default resolvers open any path, and parse an SVG within an SVG unchecked.
        let image_href = usvg::ImageHrefResolver {
            resolve_data: Box::new(|_, bytes, _, _| {
                embedded(bytes).map_err(|problem| refusal.set(problem)).ok()
            }),
            resolve_string: Box::new(|link, _, _| self.linked.get(link).cloned()),
        };
        let resolvers = usvg::Resolvers { image_href, font: &OwnFont };
        let text = inked.as_ref().unwrap_or(&self.text);
        let parse = || Tree::from_str(text, &usvg::Options::default(), &resolvers);
        let tree = catch_unwind(AssertUnwindSafe(parse))
            .map_err(|_| Problem::unreadable("an SVG", "it is damaged"))?
            .map_err(explain)?;
        refusal.get().cloned().map_or(Ok(tree), Err)
    }

    /// The elements with these ids, or `None` for each that is not there or draws nothing.
    pub(in crate::theme) fn elements(
        &self,
        ids: &[String],
        budget: &mut Budget,
    ) -> Result<Vec<Option<Element>>, Problem> {
        let tree = self.parse(None)?;
        let mut found = HashMap::new();
        index(tree.root(), Transform::identity(), &mut found);
        let element = |id: &String| {
            let found = found.get(&*format!("{REUSED}{id}")).or(found.get(&**id));
            let element = found.and_then(|&(node, placing)| Element::new(node, placing));
            element.map(|element| element.checked(budget)).transpose()
        };
        ids.iter().map(element).collect()
    }
}

/// Why XML that is well formed makes no picture.
fn explain(error: usvg::Error) -> Problem {
    let reason = match error {
        usvg::Error::ElementsLimitReached
        | usvg::Error::ParsingFailed(roxmltree::Error::NodesLimitReached) => {
            return Problem::Over(limits::SVG_ELEMENTS);
        }
        usvg::Error::InvalidSize => "its width, height or viewBox gives it no size",
        usvg::Error::ParsingFailed(roxmltree::Error::NoRootNode) => {
            "its outermost element is not <svg>"
        }
        _ => "it is damaged",
    };
    Problem::unreadable("an SVG", reason)
}

fn embedded(bytes: Arc<Vec<u8>>) -> Result<ImageKind, Problem> {
    Ok(bitmap::inspect(bytes)?.0)
}

fn read_linked(
    link: &str,
    folder: &Folder,
    file: &Inside,
    budget: &mut Budget,
) -> Result<ImageKind, Problem> {
    let bytes = folder.read(&file.beside(&link.replace("%20", " "))?, limits::FILE)?;
    budget.bytes.add(bytes.len() as u64)?;
    embedded(Arc::new(bytes))
}

/// The elements with these ids that lie where nothing is drawn.
fn shelved<'a>(document: &'a roxmltree::Document, ids: &[String]) -> Vec<roxmltree::Node<'a, 'a>> {
    let is_shelf = |node: roxmltree::Node| {
        matches!(node.tag_name().name(), "defs" | "symbol")
            || node.attribute("display") == Some("none")
            || node.attribute("style").is_some_and(|style| style.contains("display:none"))
    };
    let mut left: Vec<&str> = ids.iter().map(String::as_str).collect();
    let wanted = document.descendants().filter(|node| {
        let place = node.attribute("id").and_then(|id| left.iter().position(|&other| other == id));
        place.map(|place| left.swap_remove(place)).is_some()
    });
    wanted.filter(|node| node.ancestors().any(is_shelf)).collect()
}

const REUSED: &str = "freecell-use-";

fn reuse(id: &str) -> String {
    let id = id.replace('&', "&amp;").replace('<', "&lt;").replace('\'', "&apos;");
    format!("<use xmlns='http://www.w3.org/2000/svg' id='{REUSED}{id}' href='#{id}'/>")
}

/// Finds each node by its id, with the transform of all the groups around it.
fn index<'a>(
    group: &'a Group,
    placing: Transform,
    found: &mut HashMap<&'a str, (&'a Node, Transform)>,
) {
    for node in group.children() {
        if !node.id().is_empty() {
            found.entry(node.id()).or_insert((node, placing));
        }
        if let Node::Group(inner) = node {
            index(inner, placing.pre_concat(inner.transform()), found);
        }
    }
}

/// Every `<text>` is set in the interface's font, so a deck looks the same on every computer.
struct OwnFont;

impl usvg::FontResolver for OwnFont {
    fn select_font(&self, _: &usvg::Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(FontData::new(damascene_fonts_inter::INTER_VARIABLE, 0))
    }
}

/// A whole file, parsed once for each ink that it is drawn in.
pub(in crate::theme) struct Drawing {
    source: Source,
    is_inked: bool,
    trees: Mutex<HashMap<Option<Rgba>, Option<Arc<Tree>>>>,
    /// The work of drawing it whole, once that has been measured.
    coats: OnceLock<Result<f32, Problem>>,
}

impl Drawing {
    /// For the game's own art. It is parsed only when it is drawn, and is never measured.
    pub(in crate::theme) fn lazy(source: Source) -> Self {
        let coats = Ok(0.0).into();
        Self { is_inked: source.is_inked(), source, trees: Mutex::default(), coats }
    }

    pub(in crate::theme) fn parsed(source: Source) -> Result<Self, Problem> {
        let ink = source.is_inked().then_some(Rgba::BLACK);
        let trees = Mutex::new([(ink, Some(Arc::new(source.parse(ink)?)))].into());
        Ok(Self { is_inked: ink.is_some(), source, trees, coats: OnceLock::new() })
    }

    /// The work of drawing it whole at the size of a card, if that is within the limit.
    pub(in crate::theme) fn coats(&self) -> Result<f32, Problem> {
        let measure = || {
            let Some(tree) = self.tree(Rgba::BLACK) else { return Ok(0.0) };
            let view = Rect::sized(size_of(&tree));
            work::coats(tree.root().children(), Transform::identity(), view, Overflow::Drawn)
        };
        self.coats.get_or_init(measure).clone()
    }

    fn tree(&self, ink: Rgba) -> Option<Arc<Tree>> {
        let ink = self.is_inked.then_some(ink);
        let mut trees = self.trees.lock().unwrap_or_else(PoisonError::into_inner);
        trees.entry(ink).or_insert_with(|| self.source.parse(ink).ok().map(Arc::new)).clone()
    }

    pub(super) fn size(&self, ink: Rgba) -> Vec2 {
        self.tree(ink).map_or(Vec2::ONE, |tree| size_of(&tree))
    }

    pub(super) fn draw(&self, canvas: &mut Pixmap, at: Rect, ink: Rgba, upside_down: bool) {
        if let Some(tree) = self.tree(ink) {
            let place = fit(Rect::sized(size_of(&tree)), at, upside_down);
            resvg::render(&tree, place, &mut canvas.as_mut());
        }
    }

    /// One of the equal parts of the drawing, counting from 0.
    pub(in crate::theme) fn cut(&self, cell: UVec2, cells: UVec2) -> Option<Element> {
        let tree = self.tree(Rgba::BLACK)?;
        let size = size_of(&tree) / cells.as_vec2();
        let corner = size * cell.as_vec2();
        Some(Element { part: Part::Tree(tree), bounds: Rect::from_corners(corner, corner + size) })
    }
}

fn size_of(tree: &Tree) -> Vec2 {
    Vec2::new(tree.size().width(), tree.size().height())
}

/// One card of a sheet.
pub(in crate::theme) struct Element {
    part: Part,
    /// On the sheet.
    pub(super) bounds: Rect,
}

enum Part {
    /// With the transform of the groups around it, which resvg would leave out.
    Node(Node, Transform),
    Tree(Arc<Tree>),
}

impl Element {
    fn new(node: &Node, placing: Transform) -> Option<Self> {
        node.abs_layer_bounding_box()?;
        let bounds =
            work::extent(node, placing).filter(|found| found.size().min_element() > 0.0)?;
        Some(Self { part: Part::Node(node.clone(), placing), bounds })
    }

    /// Refuses it if it takes too long to draw, by itself or with the rest of the theme.
    pub(in crate::theme) fn checked(self, budget: &mut Budget) -> Result<Self, Problem> {
        let (nodes, placing) = match &self.part {
            Part::Node(node, placing) => (std::slice::from_ref(node), *placing),
            Part::Tree(tree) => (tree.root().children(), Transform::identity()),
        };
        let coats = work::coats(nodes, placing, self.bounds, Overflow::Hidden)?;
        budget.coats.add(coats as u64)?;
        Ok(self)
    }

    pub(super) fn draw(&self, canvas: &mut Pixmap, at: Rect) {
        let place = fit(self.bounds, at, false);
        match &self.part {
            Part::Tree(tree) => resvg::render(tree, place, &mut canvas.as_mut()),
            Part::Node(node, placing) => {
                // `render_node` moves the node by its box's corner, which is undone here.
                let Some(moved) = node.abs_layer_bounding_box() else { return };
                let place = place.pre_concat(*placing).pre_translate(moved.x(), moved.y());
                resvg::render_node(node, place, &mut canvas.as_mut());
            }
        }
    }
}
