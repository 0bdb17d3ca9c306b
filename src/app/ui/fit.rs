//! Enlarges the controls of any tree of widgets for fingers and for slim windows, so that no screen
//! has to do that itself.

use bevy::prelude::*;

use super::widget::{Content, Tag, Widget};
use crate::app::base::viewport::Viewport;

/// The smallest width and height of a control on a touch screen.
pub const FINGER: f32 = 44.0;

impl Widget {
    pub fn fitted_to(mut self, viewport: &Viewport) -> Self {
        if viewport.is_touch {
            self.enlarge_controls();
        }
        if viewport.is_slim() {
            self.spread_buttons();
        }
        self
    }

    /// Buttons of different widths look ragged when they take several lines.
    fn spread_buttons(&mut self) {
        let is_text = |it: &Self| matches!(it.content, Content::Text { .. });
        let has_only_buttons =
            self.tag == Some(Tag::Buttons) && self.children.iter().all(|it| it.control.is_some());
        for child in &mut self.children {
            if has_only_buttons && child.children.iter().any(is_text) {
                child.node.flex_grow = 1.0;
            }
            child.spread_buttons();
        }
    }

    /// Returns whether there is a control in this widget.
    fn enlarge_controls(&mut self) -> bool {
        let holds_control =
            self.children.iter_mut().map(Self::enlarge_controls).fold(false, bool::max);
        let node = &mut self.node;
        if holds_control && matches!(node.height, Val::Px(_)) {
            node.min_height = std::mem::replace(&mut node.height, auto());
        }
        if self.control.is_some() {
            for side in [&mut node.min_width, &mut node.min_height] {
                *side = px(if let Val::Px(least) = *side { least.max(FINGER) } else { FINGER });
            }
        }
        holds_control || self.control.is_some()
    }
}
