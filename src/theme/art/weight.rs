//! Measures an SVG's text before the SVG parser sees it.
//!
//! That parser copies what is referred to and recurses into it, so a few lines could fill the
//! memory or overflow the stack. Neither can be caught afterwards.

use std::{cell::Cell, collections::HashMap};

use resvg::usvg::roxmltree::{Document, Node};
use simplecss::{AttributeOperator, PseudoClass, StyleSheet};

use crate::theme::{
    error::Problem,
    limits::{self, Budget, Meter},
};

/// What an element comes to once everything in it is copied out.
#[derive(Clone, Copy, Default)]
struct Weight {
    elements: u64,
    bytes: u64,
    letters: u64,
    /// At least as many as the points of its paths, on each of which a marker may go.
    points: u64,
    depth: u64,
}

impl Weight {
    fn add(&mut self, other: Self, times: u64) {
        let add = |sum: &mut u64, more: u64| *sum = sum.saturating_add(more.saturating_mul(times));
        add(&mut self.elements, other.elements);
        add(&mut self.bytes, other.bytes);
        add(&mut self.letters, other.letters);
        add(&mut self.points, other.points);
        self.depth = self.depth.max(other.depth);
    }
}

/// The problem, and the element that has it.
type Refusal<'a> = (Problem, Node<'a, 'a>);

/// `reused` are elements that will be drawn once more than the file says.
pub(super) fn check<'a>(
    document: &'a Document,
    reused: &[Node<'a, 'a>],
    budget: &mut Budget,
) -> Result<(), Refusal<'a>> {
    let root = document.root_element();
    let mut scales = Scales::new(document).map_err(|problem| (problem, root))?;
    let mut total = scales.weigh(root, 1)?;
    for &node in reused {
        total.add(scales.weigh(node, 1)?, 1);
    }
    let tests = total.elements.saturating_mul(scales.most_tests);
    (budget.svg_elements.add(total.elements))
        .and(budget.svg_bytes.add(total.bytes))
        .and(limits::SVG_TEXT.allow(total.letters))
        .and(limits::SVG_STYLES.allow(tests))
        .map_err(|problem| (problem, root))
}

struct Scales<'a> {
    /// An id may be used twice, and the parser does not always take the same one.
    by_id: HashMap<&'a str, Vec<Node<'a, 'a>>>,
    styles: StyleSheet<'a>,
    tests: Meter,
    /// The most that the style rules have cost for one element.
    most_tests: u64,
    /// These two keep the measuring itself short.
    lookups: Meter,
    searched: Meter,
    weights: Vec<Option<Weight>>,
}

impl<'a> Scales<'a> {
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
            weights: vec![None; count],
        })
    }

    /// A cycle of references is refused for its depth.
    fn weigh(&mut self, node: Node<'a, 'a>, level: u64) -> Result<Weight, Refusal<'a>> {
        let here = |problem| (problem, node);
        let known = self.weights[node.id().get_usize()];
        limits::SVG_DEPTH.allow(level + known.map_or(0, |known| known.depth - 1)).map_err(here)?;
        if let Some(known) = known {
            return Ok(known);
        }
        let name = node.tag_name().name();
        let mut weight = Weight { elements: 1, points: 8, ..Weight::default() };
        for attribute in node.attributes() {
            weight.bytes += attribute.value().len() as u64;
            if matches!(attribute.name(), "d" | "points") {
                weight.points += attribute.value().len() as u64;
            }
        }
        for child in node.children() {
            if child.is_element() {
                weight.add(self.weigh(child, level + 1)?, 1);
            } else {
                let letters = child.text().unwrap_or_default().trim().len() as u64;
                let is_shown = !matches!(name, "style" | "script") && child.is_text();
                let is_shown =
                    is_shown && node.ancestors().any(|up| up.tag_name().name() == "text");
                weight.letters += if is_shown { letters } else { 0 };
            }
        }
        let links = node.attributes().filter(|link| link.name() == "href" && name != "a");
        let links = links.filter_map(|link| link.value().trim().strip_prefix('#'));
        for target in self.targets(links).map_err(here)? {
            let mut copy = self.weigh(target, level + 1)?;
            if name == "tref" {
                copy.letters += target.range().len() as u64;
            }
            weight.add(copy, 1);
        }

        // Paint and markers are inherited by what is inside, even from outside a definition.
        let is_definition = matches!(name, "pattern" | "marker" | "mask");
        let contents = weight;
        for (step, holder) in node.ancestors().take(if is_definition { 100 } else { 1 }).enumerate()
        {
            let ids = self.references(holder).map_err(here)?;
            for target in self.targets(ids).map_err(here)? {
                let times = match target.tag_name().name() {
                    "marker" => contents.points,
                    "pattern" => contents.elements,
                    "mask" | "clipPath" | "filter" if step == 0 => 1,
                    "linearGradient" | "radialGradient" if step == 0 => 1,
                    _ => continue,
                };
                weight.add(self.weigh(target, level + 1)?, times);
            }
        }
        limits::SVG_ELEMENTS.allow(weight.elements).map_err(here)?;
        weight.depth += 1;
        self.weights[node.id().get_usize()] = Some(weight);
        Ok(weight)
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

    /// The ids in every `url(#id)` of an element's attributes and of the rules that apply to it.
    fn references(&mut self, node: Node<'a, 'a>) -> Result<Vec<&'a str>, Problem> {
        let tests = Cell::new(0);
        let mut values: Vec<&str> = node.attributes().map(|attribute| attribute.value()).collect();
        for rule in self.styles.rules.iter().filter(|_| node.is_element()) {
            tests.update(|tests| tests + 1);
            if rule.selector.matches(&Styled(node, &tests)) {
                tests.update(|tests| tests + rule.declarations.len() as u64);
                values.extend(rule.declarations.iter().map(|declaration| declaration.value));
            }
            limits::SVG_RULES.allow(tests.get())?;
        }
        self.tests.add(tests.get())?;
        self.most_tests = self.most_tests.max(tests.get());
        self.searched.add(values.iter().map(|value| value.len() as u64).sum())?;
        let urls = values.into_iter().flat_map(|value| value.split("url(").skip(1));
        Ok(urls.filter_map(id_in).collect())
    }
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

/// An element for selectors to test, which counts their steps and ends a search that is too long.
#[derive(Clone, Copy)]
struct Styled<'a, 'b>(Node<'a, 'a>, &'b Cell<u64>);

impl<'a> Styled<'a, '_> {
    fn step(&self, to: Option<Node<'a, 'a>>) -> Option<Self> {
        self.1.update(|tests| tests + 1);
        to.filter(|_| self.1.get() <= limits::SVG_RULES.most).map(|node| Self(node, self.1))
    }
}

impl simplecss::Element for Styled<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.step(self.0.parent_element())
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.step(self.0.prev_sibling_element())
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator<'_>) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass<'_>) -> bool {
        class == PseudoClass::FirstChild && self.0.prev_sibling_element().is_none()
    }
}
