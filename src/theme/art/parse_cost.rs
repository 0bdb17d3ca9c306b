//! Estimates the cost of parsing an SVG, before the SVG parser sees it.
//!
//! That parser copies each element that is referred to and recurses into it, so a few lines could
//! fill the memory or overflow the stack. Some of its steps take quadratic time. It cannot be
//! stopped once it has begun.

use std::{cell::Cell, collections::HashMap};

use resvg::usvg::roxmltree::{Document, Node};
use simplecss::{Declaration, DeclarationTokenizer, StyleSheet};

use super::{
    curves::{Arcs, extra_in_outline},
    selectors::Styled,
};
use crate::theme::{
    error::Problem,
    limits::{self, Budget, Meter},
};

/// The memory that the parser needs for a stop of a gradient.
const STOP_BYTES: u64 = 12;

/// The cost of an element, with all its children and references expanded.
#[derive(Clone, Copy, Default)]
struct Cost {
    elements: u64,
    bytes: u64,
    letters: u64,
    /// The runs of letters, which may each have a style of their own.
    spans: u64,
    /// The steps of laying out its `text` elements.
    layout: u64,
    /// The gradients, patterns, clips, masks and filters that the parser makes for it. It compares
    /// each with all the others.
    effects: u64,
    /// The pieces into which its arcs and strokes are split, beyond the usual few.
    curves: u64,
    /// An upper bound on the points of its paths. A marker may be drawn on each of them.
    points: u64,
    depth: u64,
}

impl Cost {
    fn add(&mut self, other: Self, times: u64) {
        let add = |sum: &mut u64, more: u64| *sum = sum.saturating_add(more.saturating_mul(times));
        add(&mut self.elements, other.elements);
        add(&mut self.bytes, other.bytes);
        add(&mut self.letters, other.letters);
        add(&mut self.spans, other.spans);
        add(&mut self.layout, other.layout);
        add(&mut self.effects, other.effects);
        add(&mut self.curves, other.curves);
        add(&mut self.points, other.points);
        self.depth = self.depth.max(other.depth);
    }

    /// The steps needed to lay this out as one `text` element. The parser shapes all the letters
    /// again for each span, and searches for each letter among the others and along the text's
    /// path.
    fn layout_steps(&self) -> u64 {
        const FOR_A_LETTER: u64 = 10;
        const FOR_A_SPAN: u64 = 50;
        let searched = self.letters.saturating_add(self.points) / 500;
        let for_each_letter = self.spans.saturating_add(searched + FOR_A_LETTER);
        let for_spans = self.spans.saturating_mul(FOR_A_SPAN);
        self.letters.saturating_mul(for_each_letter).saturating_add(for_spans)
    }
}

/// The problem, and the element that has it.
type Refusal<'a> = (Problem, Node<'a, 'a>);

/// Checks a document against the limits. The `reused` elements will be drawn once more than the
/// file says.
pub(super) fn check<'a>(
    document: &'a Document,
    reused: &[Node<'a, 'a>],
    budget: &mut Budget,
) -> Result<(), Refusal<'a>> {
    let root = document.root_element();
    let mut estimator = Estimator::new(document).map_err(|problem| (problem, root))?;
    let mut total = estimator.cost_of(root, 1)?;
    for &node in reused {
        total.add(estimator.cost_of(node, 1)?, 1);
    }
    let tests = total.elements.saturating_mul(estimator.most_tests);
    (budget.svg_elements.add(total.elements))
        .and(budget.svg_bytes.add(total.bytes))
        .and(limits::SVG_TEXT.allow(total.letters))
        .and(budget.svg_layout.add(total.layout))
        .and(budget.svg_effects.add(total.effects))
        .and(budget.svg_curves.add(total.curves))
        .and(limits::SVG_STYLES.allow(tests))
        .map_err(|problem| (problem, root))
}

struct Estimator<'a> {
    /// The elements with each id. An id may appear twice, and the parser does not always choose the
    /// same element.
    by_id: HashMap<&'a str, Vec<Node<'a, 'a>>>,
    styles: StyleSheet<'a>,
    tests: Meter,
    /// The most that the style rules have cost for one element.
    most_tests: u64,
    /// `lookups` and `searched` limit the time that this estimate itself takes.
    lookups: Meter,
    searched: Meter,
    arcs: Arcs,
    costs: Vec<Option<Cost>>,
}

impl<'a> Estimator<'a> {
    fn new(document: &'a Document) -> Result<Self, Problem> {
        let (mut by_id, mut styles, mut count) =
            (HashMap::<_, Vec<_>>::new(), StyleSheet::new(), 0);
        let mut css = 0;
        for node in document.descendants() {
            count += 1;
            for id in node.attributes().filter(|attribute| attribute.name() == "id") {
                by_id.entry(id.value().trim()).or_default().push(node);
            }
            if let Some(text) = node.text().filter(|_| node.tag_name().name() == "style") {
                // Each selector of a list gets its own copy of the declarations.
                for rule in text.split('}') {
                    let (selectors, declarations) = rule.split_once('{').unwrap_or((rule, ""));
                    let copies = selectors.matches(',').count() + 1;
                    css += (copies * (declarations.matches(':').count() + 1)) as u64;
                }
                // The rules are sorted again for each sheet.
                css += styles.rules.len() as u64;
                limits::SVG_STYLES.allow(css.saturating_mul(200))?;
                styles.parse_more(text);
            }
        }
        Ok(Self {
            by_id,
            styles,
            tests: Meter::new(limits::SVG_STYLES),
            most_tests: 0,
            lookups: Meter::new(limits::SVG_ELEMENTS),
            searched: Meter::new(limits::SVG_BYTES),
            arcs: Arcs::within(document),
            costs: vec![None; count],
        })
    }

    /// The cost of an element. A cycle of references fails because it exceeds the limit on depth.
    fn cost_of(&mut self, node: Node<'a, 'a>, level: u64) -> Result<Cost, Refusal<'a>> {
        let here = |problem| (problem, node);
        let known = self.costs[node.id().get_usize()];
        limits::SVG_DEPTH.allow(level + known.map_or(0, |known| known.depth - 1)).map_err(here)?;
        if let Some(known) = known {
            return Ok(known);
        }
        let contents = self.cost_of_contents(node, level)?;
        let mut cost = contents;
        cost.add(self.cost_of_styles(node, level, contents)?, 1);
        (limits::SVG_ELEMENTS.allow(cost.elements))
            .and(limits::SVG_TEXT.allow(cost.letters))
            .and(limits::SVG_LAYOUT.allow(cost.layout))
            .and(limits::SVG_CURVES.allow(cost.curves))
            .map_err(here)?;
        cost.depth += 1;
        self.costs[node.id().get_usize()] = Some(cost);
        Ok(cost)
    }

    /// The cost of an element, its children and what it links to, without their styles.
    fn cost_of_contents(&mut self, node: Node<'a, 'a>, level: u64) -> Result<Cost, Refusal<'a>> {
        let (here, name) = (|problem| (problem, node), node.tag_name().name());
        let mut cost = Cost { elements: 1, points: 8, ..Cost::default() };
        // Each of these is clipped to its own frame.
        cost.effects = u64::from(matches!(name, "svg" | "symbol" | "image" | "marker"));
        for attribute in node.attributes() {
            cost.bytes += attribute.value().len() as u64;
            if matches!(attribute.name(), "d" | "points") {
                cost.points += attribute.value().len() as u64;
            }
        }
        let curves = self.arcs.extra_curves(node);
        cost.add(Cost { curves: 1, points: 1, ..Cost::default() }, curves);
        if matches!(name, "linearGradient" | "radialGradient" | "filter") {
            let parts = node.children().filter(Node::is_element).count();
            limits::SVG_PARTS.allow(parts as u64).map_err(here)?;
        }
        let is_text = !matches!(name, "style" | "script")
            && node.ancestors().any(|up| up.tag_name().name() == "text");
        for child in node.children() {
            let more = if child.is_element() {
                self.cost_of(child, level + 1)?
            } else if is_text && child.is_text() {
                let letters = child.text().unwrap_or_default().len() as u64;
                Cost { letters, spans: 1, ..Cost::default() }
            } else {
                // Even a comment costs something, because the parser skips over it at each reuse.
                Cost { bytes: 1, ..Cost::default() }
            };
            cost.add(more, 1);
        }
        let links = node.attributes().filter(|link| link.name() == "href" && name != "a");
        let links = links.filter_map(|link| link.value().trim().strip_prefix('#'));
        for target in self.targets(links).map_err(here)? {
            cost.add(self.cost_of(target, level + 1)?, 1);
            if name == "tref" {
                // The parser searches the whole file for its text.
                let (letters, layout) = (target.range().len() as u64, self.costs.len() as u64 / 50);
                cost.add(Cost { letters, spans: 1, layout, ..Cost::default() }, 1);
            }
        }
        if name == "text" {
            cost.layout = cost.layout.saturating_add(cost.layout_steps());
        }
        Ok(cost)
    }

    /// What the attributes and style rules of an element add to its contents.
    fn cost_of_styles(
        &mut self,
        node: Node<'a, 'a>,
        level: u64,
        contents: Cost,
    ) -> Result<Cost, Refusal<'a>> {
        let here = |problem| (problem, node);
        let mut cost = Cost::default();
        // Paint and markers are inherited by what is inside, even from outside a definition.
        let is_definition = matches!(node.tag_name().name(), "pattern" | "marker" | "mask");
        for holder in node.ancestors().take(if is_definition { 100 } else { 1 }) {
            let properties = self.properties(holder).map_err(here)?;
            for &(name, value) in &properties {
                let bytes = inherited_bytes(name, value);
                cost.add(Cost { bytes, ..Cost::default() }, contents.elements);
                let curves = if name == "stroke-width" { extra_in_outline(value) } else { 0 };
                cost.add(Cost { curves, ..Cost::default() }, contents.points);
                // A filter may be a list, of links or of functions such as `blur(2)`.
                let filters = if name == "filter" { value.matches('(').count() as u64 } else { 0 };
                cost.add(Cost { effects: 1, ..Cost::default() }, filters);
            }
            let urls = properties.iter().flat_map(|(_, value)| value.split("url(").skip(1));
            for target in self.targets(urls.filter_map(id_in)).map_err(here)? {
                let (name, is_own) = (target.tag_name().name(), holder == node);
                let times = match name {
                    "marker" => contents.points,
                    "pattern" => contents.elements,
                    "mask" | "clipPath" | "filter" if is_own => 1,
                    "linearGradient" | "radialGradient" if is_own => 1,
                    _ => continue,
                };
                let linked = self.cost_of(target, level + 1)?;
                cost.add(linked, times);
                let (each, copies) = match name {
                    // Each shape gets a gradient of its own, with a copy of the stops.
                    "linearGradient" | "radialGradient" => {
                        (linked.elements * STOP_BYTES, contents.elements)
                    }
                    "marker" | "filter" => continue,
                    _ => (0, times),
                };
                cost.add(Cost { bytes: each, effects: 1, ..Cost::default() }, copies);
            }
        }
        Ok(cost)
    }

    fn targets<'b>(
        &mut self,
        ids: impl IntoIterator<Item = &'b str>,
    ) -> Result<Vec<Node<'a, 'a>>, Problem> {
        let mut targets = Vec::new();
        for found in ids.into_iter().filter_map(|id| self.by_id.get(id.trim())) {
            self.lookups.add(found.len() as u64)?;
            targets.extend(found);
        }
        Ok(targets)
    }

    /// The names and values that an element gets from its attributes, its style and the rules that
    /// apply to it.
    fn properties(&mut self, node: Node<'a, 'a>) -> Result<Vec<(&'a str, &'a str)>, Problem> {
        let tests = Cell::new(0);
        let mut properties: Vec<_> = node.attributes().map(|it| (it.name(), it.value())).collect();
        let declared = |declaration: Declaration<'a>| (declaration.name, declaration.value);
        if let Some(style) = node.attribute("style") {
            properties.retain(|&property| property != ("style", style));
            properties.extend(DeclarationTokenizer::from(style).map(declared));
        }
        for rule in self.styles.rules.iter().filter(|_| node.is_element()) {
            tests.update(|tests| tests + 1);
            if rule.selector.matches(&Styled(node, &tests)) {
                tests.update(|tests| tests + rule.declarations.len() as u64);
                properties.extend(rule.declarations.iter().copied().map(declared));
            }
            limits::SVG_RULES.allow(tests.get())?;
        }
        self.tests.add(tests.get())?;
        self.most_tests = self.most_tests.max(tests.get());
        self.searched.add(properties.iter().map(|(_, value)| value.len() as u64).sum())?;
        Ok(properties)
    }
}

/// How many bytes of a property the parser reads again for each element that inherits it. Values of
/// the usual length are not counted, because the limit on elements covers them.
fn inherited_bytes(name: &str, value: &str) -> u64 {
    const USUAL_LENGTH: u64 = 200;
    let is_inherited = ["fill", "stroke", "font", "marker", "color", "text", "letter", "word"]
        .iter()
        .any(|family| name.starts_with(family));
    if is_inherited { (value.len() as u64).saturating_sub(USUAL_LENGTH) } else { 0 }
}

/// The id in what follows `url(`, with or without quotes.
fn id_in(url: &str) -> Option<&str> {
    let url = url.trim_start();
    let (ends, url): (&[char], _) = match url.chars().next()? {
        '"' => (&['"'], &url[1..]),
        '\'' => (&['\''], &url[1..]),
        _ => (&[')', ' '], url),
    };
    url.trim_start().strip_prefix('#')?.split(ends).next()
}
