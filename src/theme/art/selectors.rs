//! Tests the selectors of an SVG's style rules, and counts the steps that this takes.

use std::cell::Cell;

use resvg::usvg::roxmltree::Node;
use simplecss::{AttributeOperator, PseudoClass};

use crate::theme::limits;

/// An element for selectors to test. It counts their steps, and ends a search that takes too many.
#[derive(Clone, Copy)]
pub(super) struct Styled<'a, 'b>(pub Node<'a, 'a>, pub &'b Cell<u64>);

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
