//! A description of a piece of the interface.

use std::sync::Arc;

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        base::{action::Action, art::picture::Picture, player_colours::seat_colour},
        input::drag_area::DragArea,
    },
    language::Words,
    store::Seat,
    theme::Palette,
};

/// A colour, named for its purpose. The theme gives its value.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tone {
    #[default]
    Clear,
    Scrim,
    LightScrim,
    Bar,
    Panel,
    Control,
    Line,
    Felt,
    Text,
    Quiet,
    Accent,
    OnAccent,
    Warning,
    /// Leaves a picture's own colours.
    White,
    Seat(Seat),
}

impl Tone {
    pub fn colour(self, palette: &Palette) -> Color {
        match self {
            Self::Clear => Color::NONE,
            Self::Scrim => Color::BLACK.with_alpha(0.82),
            Self::LightScrim => Color::BLACK.with_alpha(0.35),
            Self::Bar => palette.bar.into(),
            Self::Panel => palette.panel.into(),
            Self::Control => palette.control.into(),
            Self::Line => palette.line.into(),
            Self::Felt => palette.felt_centre.into(),
            Self::Text => palette.text.into(),
            Self::Quiet => palette.quiet_text.into(),
            Self::Accent => palette.accent.into(),
            Self::OnAccent => palette.on_accent.into(),
            Self::Warning => palette.warning.into(),
            Self::White => Color::WHITE,
            Self::Seat(seat) => seat_colour(seat),
        }
    }
}

/// The styles of text. There are few, because Bevy keeps two megabytes of glyphs for each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextStyle {
    Small,
    SmallBold,
    Note,
    NoteBold,
    Body,
    BodyBold,
    Large,
    Title,
    Countdown,
}

impl TextStyle {
    pub fn pixels(self) -> f32 {
        match self {
            Self::Small | Self::SmallBold => 11.5,
            Self::Note | Self::NoteBold => 13.0,
            Self::Body | Self::BodyBold => 14.5,
            Self::Large => 16.0,
            Self::Title => 21.0,
            Self::Countdown => 56.0,
        }
    }

    pub fn weight(self) -> FontWeight {
        FontWeight(if matches!(self, Self::Small | Self::Note | Self::Body) { 400 } else { 600 })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Content {
    #[default]
    None,
    Text {
        words: Words,
        style: TextStyle,
        justify: Justify,
    },
    Picture(Picture, Vec2),
}

/// What makes a widget respond.
#[derive(Clone, Default)]
pub struct Control {
    /// The action that a press runs. It is `None` while the control is disabled.
    pub press: Option<Action>,
    /// What left and right do, where they change a value and do not move the focus.
    pub adjust: Option<[Option<Action>; 2]>,
    /// Makes it a slider. The function is given the pointer's place, as a share of the width.
    pub slide: Option<Arc<dyn Fn(f32) -> Action + Send + Sync>>,
    /// The control is a part of a larger one. A pointer can press it, but the focus goes to the
    /// larger control.
    pub is_part: bool,
    /// The control has the focus when its screen opens.
    pub is_default: bool,
    /// The widget cannot be pressed, and takes the focus only in order to explain itself.
    pub is_figure: bool,
}

/// Marks a widget that the layout treats specially.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tag {
    Drag(DragArea),
    /// The text of a field, which stays on one line.
    FieldText,
    /// When a screen scrolls to a control in this widget, it shows the whole widget if it can.
    KeptTogether,
    /// A row of buttons, which fill its lines on a phone.
    Buttons,
}

/// What a screen reader says.
#[derive(Clone, Debug, PartialEq)]
pub struct Spoken {
    pub role: Role,
    pub label: Words,
    pub is_on: Option<bool>,
}

#[derive(Clone, Default)]
pub struct Widget {
    pub node: Node,
    pub fill: Tone,
    pub border: Tone,
    /// The colour of the content.
    pub ink: Tone,
    /// How transparent the widget and its children are, where 0 is opaque.
    pub fade: f32,
    pub has_shadow: bool,
    pub content: Content,
    pub control: Option<Control>,
    pub spoken: Option<Spoken>,
    pub explanation: Option<Words>,
    pub tag: Option<Tag>,
    pub children: Vec<Widget>,
}

impl Widget {
    pub fn styled(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub fn with(mut self, children: impl IntoIterator<Item = Widget>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn ink(self, ink: Tone) -> Self {
        Self { ink, ..self }
    }

    /// Aligns the lines of a text that wraps.
    pub fn justified(mut self, side: Justify) -> Self {
        if let Content::Text { justify, .. } = &mut self.content {
            *justify = side;
        }
        self
    }

    pub fn tagged(self, tag: Tag) -> Self {
        Self { tag: Some(tag), ..self }
    }

    pub fn fade(self, fade: f32) -> Self {
        Self { fade, ..self }
    }

    pub fn filled(self, fill: Tone, radius: f32) -> Self {
        Self { fill, ..self }.styled(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn outlined(self, border: Tone, width: f32) -> Self {
        Self { border, ..self }.styled(|node| node.border = UiRect::all(px(width)))
    }

    pub fn padded(self, across: f32, down: f32) -> Self {
        self.styled(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    pub fn width(self, width: f32) -> Self {
        self.styled(|node| (node.width, node.flex_shrink) = (px(width), 0.0))
    }

    pub fn height(self, height: f32) -> Self {
        self.styled(|node| node.height = px(height))
    }

    /// Takes an equal share of the room that is left in its row.
    pub fn grow(self) -> Self {
        self.styled(|node| {
            (node.flex_grow, node.flex_shrink, node.flex_basis, node.min_width) =
                (1.0, 1.0, px(0), px(0))
        })
    }

    pub fn centred(self) -> Self {
        self.styled(|node| {
            (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center)
        })
    }

    /// Lies over its parent, at these distances from the left, top, right and bottom.
    pub fn pinned(self, [left, top, right, bottom]: [Val; 4]) -> Self {
        self.styled(|node| {
            *node = Node {
                position_type: PositionType::Absolute,
                left,
                top,
                right,
                bottom,
                ..node.clone()
            }
        })
    }

    pub fn spoken(self, role: Role, label: impl Into<Words>) -> Self {
        Self { spoken: Some(Spoken { role, label: label.into(), is_on: None }), ..self }
    }

    /// Gives any widget words that appear in a bubble on hover, on focus and on a long press. On a
    /// screen, the focus then reaches the widget even if it cannot be pressed.
    pub fn explained(self, words: impl Into<Words>) -> Self {
        Self { explanation: Some(words.into()), ..self }
    }

    /// Lets the focus reach each explained widget that neither is nor lies in a control.
    pub fn focus_figures(&mut self) {
        if self.control.is_none() {
            self.control =
                self.explanation.as_ref().map(|_| Control { is_figure: true, ..default() });
            self.children.iter_mut().for_each(Self::focus_figures);
        }
    }

    /// Whether a child shows exactly these words.
    pub fn shows(&self, these: &Words) -> bool {
        let is_it =
            |it: &Self| matches!(&it.content, Content::Text { words, .. } if words == these);
        self.children.iter().any(is_it)
    }

    /// Says whether a switch is on, or a choice is the chosen one.
    pub fn switched(mut self, is_on: bool) -> Self {
        self.spoken.iter_mut().for_each(|spoken| spoken.is_on = Some(is_on));
        self
    }

    pub fn controlled(mut self, change: impl FnOnce(&mut Control)) -> Self {
        change(self.control.get_or_insert_default());
        self
    }

    pub fn on_press(self, action: impl Into<Option<Action>>) -> Self {
        self.controlled(|control| control.press = action.into())
    }

    pub fn focused_first(self, is_default: bool) -> Self {
        self.controlled(|control| control.is_default = is_default)
    }

    /// The controls in reading order. A control's place in this list is its index.
    pub fn controls(&self) -> Vec<&Control> {
        self.control.iter().chain(self.children.iter().flat_map(Self::controls)).collect()
    }

    /// The indices of the controls that can take the focus, line by line as they lie.
    pub fn focus_rows(&self) -> Vec<Vec<usize>> {
        self.rows_from(&mut 0, |it| it.is_figure || !it.is_part && it.is_enabled())
    }

    /// The same with the disabled controls, which have a place in their line too.
    pub fn control_rows(&self) -> Vec<Vec<usize>> {
        self.rows_from(&mut 0, |it| !it.is_part)
    }

    fn rows_from(&self, next_index: &mut usize, counts: fn(&Control) -> bool) -> Vec<Vec<usize>> {
        let mut rows = Vec::new();
        if let Some(control) = &self.control {
            if counts(control) {
                rows.push(vec![*next_index]);
            }
            *next_index += 1;
        }
        for child in &self.children {
            rows.extend(child.rows_from(next_index, counts));
        }
        // If left and right change a value in this row, up and down must move between the row's
        // controls.
        let adjusts = |child: &Self| child.controls().iter().any(|it| it.adjust.is_some());
        let is_line =
            self.node.flex_direction == FlexDirection::Row && !self.children.iter().any(adjusts);
        if is_line && rows.len() > 1 { vec![rows.concat()] } else { rows }
    }
}

impl Control {
    pub fn is_enabled(&self) -> bool {
        self.press.is_some() || self.adjust.is_some()
    }
}
