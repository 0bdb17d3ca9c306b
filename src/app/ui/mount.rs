//! Keeps Bevy's interface nodes in step with the widgets.

use accesskit::{Live, Role};
use bevy::{
    a11y::AccessibilityNode,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::{FontFeatureTag, FontFeatures},
};

use super::{
    backdrop::backdrop,
    explain::explanation_layer,
    kit::CONTROL_HEIGHT,
    navigate::{focus_of, page_of},
    overlay::build_overlay,
    scroll::{KeptTogether, Scrolled, Scrolling},
    stack::Screens,
    text_field::FieldText,
    typeface::Typeface,
    view::View,
    widget::{Content, Spoken, Tag, Tone, Widget},
};
use crate::{
    app::{
        base::{
            art::{active_theme::ActiveTheme, cache::PictureCache},
            frame::{AddToStage, Phase},
            language::ActiveLanguage,
            sleep::Wake,
            viewport::Viewport,
        },
        input::{
            control_id::{ControlId, UiLayer},
            controls::Controls,
            devices::{Device, Devices},
            explanation::{Explanation, Subject},
        },
    },
    language::Language,
    theme::Palette,
};

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Draw, describe.pipe(mount));
}

/// A widget with its colours and its state worked out.
#[derive(Clone, PartialEq)]
struct Drawn {
    node: Node,
    content: Content,
    image: Option<Handle<Image>>,
    font: Handle<Font>,
    /// The words become text only when the widget or its language has changed.
    language: Language,
    fill: Color,
    border: Color,
    ink: Color,
    shadow: f32,
    ring: Color,
    control: Option<ControlId>,
    spoken: Option<Spoken>,
    explanation: Option<Explanation>,
    tag: Option<Tag>,
    is_disabled: bool,
}

struct Mounted {
    entity: Entity,
    drawn: Drawn,
    children: Vec<Mounted>,
}

/// One walk over a layer's widgets.
struct Pass<'a, 'w, 's> {
    commands: &'a mut Commands<'w, 's>,
    pictures: &'a mut PictureCache,
    palette: &'a Palette,
    typeface: &'a Typeface,
    language: &'a Language,
    unit: f32,
    layer: UiLayer,
    hovered: Option<ControlId>,
    focus: Option<usize>,
    shows_focus: bool,
    next_index: usize,
    focused_entity: Option<Entity>,
    has_changed: bool,
    /// Nodes have been added or removed since this was last cleared.
    has_new_shape: bool,
}

#[derive(Clone, Copy)]
enum Parent {
    /// The widget is a whole layer. One with a higher number lies on top.
    Window(i32),
    Node(Entity),
}

/// What a widget inherits from its ancestors.
#[derive(Clone, Copy)]
struct Inherited {
    parent: Parent,
    opacity: f32,
    /// An ancestor's label already tells screen readers all that this widget shows.
    is_spoken_for: bool,
}

/// The widgets of one frame.
struct Interface {
    overlay: Widget,
    /// The open screen, and the index of its focused control.
    screen: Option<(Widget, Option<usize>)>,
    bubble: Option<Widget>,
}

fn describe(world: &World) -> Interface {
    let (view, screens) = (View::new(world), world.resource::<Screens>());
    let screen = screens.current().map(|open| {
        let page = page_of(open, &view).with(view.get::<Scrolling>().bar(open, &view));
        let focus = focus_of(open, &page);
        (backdrop(&view, open.screen.presentation(), page, screens.fade), focus)
    });
    Interface { overlay: build_overlay(&view), screen, bubble: explanation_layer(&view) }
}

fn mount(
    In(interface): In<Interface>,
    mut commands: Commands,
    (screens, controls, devices): (Res<Screens>, Controls, Res<Devices>),
    (typeface, theme, viewport): (Res<Typeface>, Res<ActiveTheme>, Res<Viewport>),
    (mut pictures, mut input_focus, mut wake): (
        ResMut<PictureCache>,
        ResMut<InputFocus>,
        ResMut<Wake>,
    ),
    (mut scrolling, language): (ResMut<Scrolling>, Res<ActiveLanguage>),
    (mut roots, mut bubbles): (Local<Vec<Mounted>>, Local<Vec<Mounted>>),
) {
    let is_dragging = devices.at_table.is_dragging || scrolling.is_held();
    let mut pass = Pass {
        commands: &mut commands,
        pictures: &mut pictures,
        palette: &theme.palette,
        typeface: &typeface,
        language: &language,
        unit: viewport.unit,
        layer: UiLayer::Table,
        hovered: devices
            .pointer
            .filter(|_| !is_dragging && devices.last == Device::Mouse)
            .and_then(|at| controls.at(at)),
        focus: None,
        shows_focus: devices.steers_focus(),
        next_index: 0,
        focused_entity: None,
        has_changed: false,
        has_new_shape: false,
    };
    let root = |z| Inherited { parent: Parent::Window(z), opacity: 1.0, is_spoken_for: false };
    // The messages show over a screen, and a bubble shows over both.
    pass.visit(&mut roots, 0, interface.overlay, root(0));
    match interface.bubble {
        // A screen reader gets the same words as the widget's description.
        Some(it) => pass.visit(&mut bubbles, 0, it, Inherited { is_spoken_for: true, ..root(1) }),
        None => pass.unmount(&mut bubbles, 0),
    }
    pass.has_new_shape = false;
    if let Some((screen, focus)) = interface.screen {
        (pass.layer, pass.next_index, pass.focus) = (UiLayer::Screen(screens.generation), 0, focus);
        pass.visit(&mut roots, 1, screen, root(-1));
    } else {
        pass.unmount(&mut roots, 1);
    }
    scrolling.awaits_layout = pass.has_new_shape;
    match pass.focused_entity {
        Some(entity) if input_focus.get() != Some(entity) => {
            input_focus.set(entity, FocusCause::Navigated)
        }
        None if screens.current().is_some() && input_focus.get().is_some() => input_focus.clear(),
        _ => {}
    }
    // Hover and scrolling read the layout of the frame before, so a new layout needs one more.
    wake.next_frame_if(pass.has_changed);
}

impl Pass<'_, '_, '_> {
    fn visit(
        &mut self,
        siblings: &mut Vec<Mounted>,
        place: usize,
        mut widget: Widget,
        around: Inherited,
    ) {
        // A button that shows its name needs no bubble that repeats it.
        let explanation = widget.explanation.take().filter(|words| !widget.shows(words));
        let children = std::mem::take(&mut widget.children);
        let control = widget.control.take().map(|control| {
            self.next_index += 1;
            let slides = control.slide.is_some();
            (ControlId { layer: self.layer, index: self.next_index - 1, slides }, control)
        });
        let id = control.as_ref().filter(|(_, control)| control.is_enabled()).map(|(id, _)| *id);
        let is_control = control.as_ref().is_some_and(|(_, control)| !control.is_figure);
        let is_disabled = is_control && id.is_none();
        let opacity = around.opacity * (1.0 - widget.fade) * if is_disabled { 0.22 } else { 1.0 };
        let is_focused = control.is_some_and(|(id, _)| Some(id.index) == self.focus);
        let subject = if is_control { Subject::Control } else { Subject::Figure };
        let drawn = Drawn {
            explanation: explanation.map(|words| Explanation { words, layer: self.layer, subject }),
            is_disabled,
            ..self.draw(widget, id, is_focused, Inherited { opacity, ..around })
        };

        let is_same_kind = |old: &Mounted| {
            std::mem::discriminant(&old.drawn.content) == std::mem::discriminant(&drawn.content)
        };
        if !siblings.get(place).is_some_and(is_same_kind) {
            self.unmount(siblings, place);
            let mut entity = self.commands.spawn_empty();
            match around.parent {
                Parent::Node(parent) => entity.insert(ChildOf(parent)),
                Parent::Window(z) => entity.insert(GlobalZIndex(z)),
            };
            write(&mut entity, &drawn);
            siblings.push(Mounted { entity: entity.id(), drawn, children: Vec::new() });
            (self.has_changed, self.has_new_shape) = (true, true);
        } else if siblings[place].drawn != drawn {
            self.has_changed |=
                siblings[place].drawn.node != drawn.node || self.layer != UiLayer::Table;
            write(&mut self.commands.entity(siblings[place].entity), &drawn);
            siblings[place].drawn = drawn;
        }

        let mounted = &mut siblings[place];
        if is_focused {
            self.focused_entity = Some(mounted.entity);
        }
        let speaks_for_all =
            mounted.drawn.spoken.as_ref().is_some_and(|spoken| spoken.role != Role::Dialog);
        let within = Inherited {
            parent: Parent::Node(mounted.entity),
            opacity,
            is_spoken_for: around.is_spoken_for || speaks_for_all,
        };
        let count = children.len();
        for (place, child) in children.into_iter().enumerate() {
            self.visit(&mut mounted.children, place, child, within);
        }
        self.unmount(&mut mounted.children, count);
    }

    fn unmount(&mut self, siblings: &mut Vec<Mounted>, from: usize) {
        for old in siblings.drain(from.min(siblings.len())..) {
            self.commands.entity(old.entity).despawn();
            (self.has_changed, self.has_new_shape) = (true, true);
        }
    }

    fn draw(
        &mut self,
        widget: Widget,
        control: Option<ControlId>,
        is_focused: bool,
        around: Inherited,
    ) -> Drawn {
        let faded = |colour: Color| colour.with_alpha(colour.alpha() * around.opacity);
        let shows_ring = is_focused && self.shows_focus;
        let fill = match (widget.fill, control.is_some() && (shows_ring || control == self.hovered))
        {
            (tone, _) if control.is_some_and(|control| control.slides) => tone.colour(self.palette),
            (Tone::Accent, true) => Color::from(self.palette.accent).mix(&Color::WHITE, 0.25),
            (Tone::Clear, true)
                if widget.node.height == px(CONTROL_HEIGHT) && self.layer != UiLayer::Table =>
            {
                self.palette.control.into()
            }
            (_, true) => self.palette.control_hover.into(),
            (tone, false) => tone.colour(self.palette),
        };
        let (image, own_words) = match &widget.content {
            Content::Picture(picture, size) => {
                (Some(self.pictures.image(picture.clone(), *size * self.unit)), None)
            }
            Content::Text { words, .. } if !around.is_spoken_for => {
                (None, Some(Spoken { role: Role::Label, label: words.clone(), is_on: None }))
            }
            _ => (None, None),
        };
        let font = match &widget.content {
            Content::Text { words, .. } => self.typeface.for_words(words, self.language),
            _ => Handle::default(),
        };
        Drawn {
            node: widget.node,
            content: widget.content,
            image,
            font,
            language: self.language.clone(),
            fill: faded(fill),
            border: faded(widget.border.colour(self.palette)),
            ink: faded(widget.ink.colour(self.palette)),
            shadow: if widget.has_shadow { around.opacity } else { 0.0 },
            ring: if shows_ring { faded(self.palette.text.into()) } else { Color::NONE },
            control,
            spoken: widget.spoken.or(own_words),
            explanation: None,
            tag: widget.tag,
            is_disabled: false,
        }
    }
}

fn write(entity: &mut EntityCommands, drawn: &Drawn) {
    entity.insert((
        drawn.node.clone(),
        BackgroundColor(drawn.fill),
        BorderColor::all(drawn.border),
    ));
    let is_field_text = drawn.tag == Some(Tag::FieldText);
    match (&drawn.content, &drawn.image) {
        (Content::Text { words, style, justify }, _) => {
            let words = drawn.language.text(words);
            let mut features = FontFeatures::builder();
            // Digits of equal width keep a running clock still, but they look too widely spaced in
            // a sentence.
            if !words.contains(char::is_alphabetic) {
                features = features.enable(FontFeatureTag::TABULAR_FIGURES);
            }
            let font = TextFont {
                font: drawn.font.clone().into(),
                font_size: FontSize::Px(style.pixels()),
                weight: style.weight(),
                font_features: features.build(),
                ..default()
            };
            // Bevy breaks a line at a no-break space that reaches the edge, but not at a narrow one.
            let words =
                if is_field_text { words } else { words.replace('\u{a0}', "\u{202f}\u{202f}") };
            entity.insert((
                Text(words),
                font,
                TextColor(drawn.ink),
                TextLayout::new(
                    *justify,
                    if is_field_text { LineBreak::NoWrap } else { default() },
                ),
            ));
        }
        (_, Some(image)) => {
            entity.insert(ImageNode {
                color: drawn.ink,
                image_mode: NodeImageMode::Stretch,
                ..ImageNode::new(image.clone())
            });
        }
        _ => {}
    }
    let shadow = || {
        BoxShadow::new(Color::BLACK.with_alpha(0.55 * drawn.shadow), px(0), px(6), px(0), px(12))
    };
    set(entity, (drawn.shadow > 0.0).then(shadow));
    set(entity, (drawn.ring != Color::NONE).then(|| Outline::new(px(2), px(1), drawn.ring)));
    set(entity, (drawn.node.overflow == Overflow::scroll_y()).then_some(Scrolled));
    set(entity, (drawn.tag == Some(Tag::KeptTogether)).then_some(KeptTogether));
    set(entity, is_field_text.then_some(FieldText));
    set(entity, if let Some(Tag::Drag(area)) = drawn.tag { Some(area) } else { None });
    set(entity, drawn.control);
    set(entity, drawn.explanation.clone());
    set(entity, drawn.spoken.as_ref().map(|spoken| speak(spoken, drawn)));
}

fn set<C: Component>(entity: &mut EntityCommands, component: Option<C>) {
    match component {
        Some(component) => entity.insert(component),
        None => entity.remove::<C>(),
    };
}

fn speak(spoken: &Spoken, drawn: &Drawn) -> AccessibilityNode {
    let (mut node, label) = (accesskit::Node::new(spoken.role), drawn.language.text(&spoken.label));
    match spoken.role {
        Role::Label => node.set_value(label),
        _ => node.set_label(label),
    }
    if let Some(explanation) = drawn.explanation.as_ref().filter(|it| it.words != spoken.label) {
        node.set_description(drawn.language.text(&explanation.words));
    }
    if spoken.role == Role::Alert {
        node.set_live(Live::Assertive);
    }
    if let Some(is_on) = spoken.is_on {
        node.set_toggled(is_on.into());
    }
    if drawn.is_disabled {
        node.set_disabled();
    } else if drawn.control.is_some() {
        node.add_action(accesskit::Action::Click);
    }
    AccessibilityNode(node)
}
