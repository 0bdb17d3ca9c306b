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
    bitmap,
    draw_cost::{self, Overflow},
    parse_cost, xml,
};
use crate::{
    notation::decode,
    theme::{
        Rgba, ThemeError,
        canvas::{Rect, fit},
        error::{Position, Problem},
        folder::{Folder, RelativePath, read_within},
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
    /// Skips the checks. This is for the game's own art, which a test checks instead.
    pub(in crate::theme) fn trusted(text: String) -> Self {
        Self { text, linked: HashMap::new() }
    }

    /// Checks an untrusted file. The elements with the given ids will be drawn separately.
    pub(in crate::theme) fn check(
        mut text: String,
        (folder, file): (&Folder, &RelativePath),
        ids: &[String],
        budget: &mut Budget,
    ) -> Result<Self, ThemeError> {
        let shown = folder.show(file.as_str());
        let mut linked = HashMap::new();
        let document = xml::parse(&text).map_err(|(problem, at)| problem.at(&shown, at))?;
        let place = |node: roxmltree::Node| Some(Position::after(&text[..node.range().start]));
        let undrawn = undrawn(&document, ids);
        parse_cost::check(&document, &undrawn, budget)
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

        // The parser drops elements that are defined and never used, so add a `<use>` for those
        // cards.
        let uses: String =
            undrawn.iter().filter_map(|node| Some(reuse(node.attribute("id")?))).collect();
        let end = text[..document.root_element().range().end].rfind("</");
        if let Some(end) = end {
            text.insert_str(end, &uses);
        }
        // This corrects a mistake in GNOME's Simplistic deck. Browsers ignore it, but resvg would
        // paint a blot on the 3 of spades.
        let text = text.replace("fill=\"#none\"", "fill=\"none\"");
        Ok(Self { text: text.replace("currentcolor", "currentColor"), linked })
    }

    pub(in crate::theme) fn is_inked(&self) -> bool {
        self.text.contains("currentColor")
    }

    fn parse(&self, ink: Option<Rgba>) -> Result<Tree, Problem> {
        let inked = ink.map(|ink| self.text.replace("currentColor", &ink.to_string()));
        let refusal = OnceLock::new();
        // The default resolvers would open any path, and would parse a nested SVG without our
        // checks.
        let image_href = usvg::ImageHrefResolver {
            resolve_data: Box::new(|_, bytes, _, _| {
                embedded(bytes).map_err(|problem| refusal.set(problem)).ok()
            }),
            resolve_string: Box::new(|link, _, _| self.linked.get(link).cloned()),
        };
        let resolvers = usvg::Resolvers { image_href, font: &InterfaceFont };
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

/// Explains why well-formed XML is not a usable picture.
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
    file: &RelativePath,
    budget: &mut Budget,
) -> Result<ImageKind, Problem> {
    let bytes = folder.read(&file.beside(&link.replace("%20", " "))?, limits::FILE)?;
    budget.bytes.add(bytes.len() as u64)?;
    embedded(Arc::new(bytes))
}

/// The elements with these ids that are not drawn, because they are in a definition or are hidden.
fn undrawn<'a>(document: &'a roxmltree::Document, ids: &[String]) -> Vec<roxmltree::Node<'a, 'a>> {
    let hides_children = |node: roxmltree::Node| {
        matches!(node.tag_name().name(), "defs" | "symbol")
            || node.attribute("display") == Some("none")
            || node.attribute("style").is_some_and(|style| style.contains("display:none"))
    };
    let mut left: Vec<&str> = ids.iter().map(String::as_str).collect();
    let wanted = document.descendants().filter(|node| {
        let place = node.attribute("id").and_then(|id| left.iter().position(|&other| other == id));
        place.map(|place| left.swap_remove(place)).is_some()
    });
    wanted.filter(|node| node.ancestors().any(hides_children)).collect()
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

/// Uses the interface's font for every `<text>`, so that a deck looks the same on every computer.
struct InterfaceFont;

impl usvg::FontResolver for InterfaceFont {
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
    /// The cost of drawing the whole file in coats, once that has been measured.
    coats: OnceLock<Result<f32, Problem>>,
}

impl Drawing {
    /// Makes a drawing of the game's own art. It is parsed only when it is drawn, and its cost is
    /// not measured.
    pub(in crate::theme) fn lazy(source: Source) -> Self {
        let coats = Ok(0.0).into();
        Self { is_inked: source.is_inked(), source, trees: Mutex::default(), coats }
    }

    pub(in crate::theme) fn parsed(source: Source) -> Result<Self, Problem> {
        let ink = source.is_inked().then_some(Rgba::BLACK);
        let trees = Mutex::new([(ink, Some(Arc::new(source.parse(ink)?)))].into());
        Ok(Self { is_inked: ink.is_some(), source, trees, coats: OnceLock::new() })
    }

    /// The cost in coats of drawing the whole file at the size of a card, or an error if that is
    /// over the limit.
    pub(in crate::theme) fn coats(&self) -> Result<f32, Problem> {
        let measure = || {
            let Some(tree) = self.tree(Rgba::BLACK) else { return Ok(0.0) };
            let view = Rect::sized(size_of(&tree));
            draw_cost::coats(tree.root().children(), Transform::identity(), view, Overflow::Drawn)
        };
        self.coats.get_or_init(measure).clone()
    }

    fn tree(&self, ink: Rgba) -> Option<Arc<Tree>> {
        let ink = self.is_inked.then_some(ink);
        let mut trees = self.trees.lock().unwrap_or_else(PoisonError::into_inner);
        trees.entry(ink).or_insert_with(|| self.source.parse(ink).ok().map(Arc::new)).clone()
    }

    pub(super) fn text(&self) -> &str {
        &self.source.text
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
    /// Where the card is on the sheet.
    pub(super) bounds: Rect,
}

enum Part {
    /// A node and the transform of the groups around it, which resvg would ignore.
    Node(Node, Transform),
    Tree(Arc<Tree>),
}

impl Element {
    fn new(node: &Node, placing: Transform) -> Option<Self> {
        node.abs_layer_bounding_box()?;
        let bounds =
            draw_cost::extent(node, placing).filter(|found| found.size().min_element() > 0.0)?;
        Some(Self { part: Part::Node(node.clone(), placing), bounds })
    }

    /// Returns an error if the element takes too long to draw, alone or with the rest of the theme.
    pub(in crate::theme) fn checked(self, budget: &mut Budget) -> Result<Self, Problem> {
        let (nodes, placing) = match &self.part {
            Part::Node(node, placing) => (std::slice::from_ref(node), *placing),
            Part::Tree(tree) => (tree.root().children(), Transform::identity()),
        };
        let coats = draw_cost::coats(nodes, placing, self.bounds, Overflow::Hidden)?;
        budget.coats.add(coats as u64)?;
        Ok(self)
    }

    pub(super) fn draw(&self, canvas: &mut Pixmap, at: Rect) {
        let place = fit(self.bounds, at, false);
        match &self.part {
            Part::Tree(tree) => resvg::render(tree, place, &mut canvas.as_mut()),
            Part::Node(node, placing) => {
                // `render_node` shifts the node by the corner of its bounding box, so shift it
                // back.
                let Some(moved) = node.abs_layer_bounding_box() else { return };
                let place = place.pre_concat(*placing).pre_translate(moved.x(), moved.y());
                resvg::render_node(node, place, &mut canvas.as_mut());
            }
        }
    }
}
