//! A player's keys and mouse. Events wait for the next frame, so several can arrive in one.

use bevy::{
    a11y::AccessibilityNode,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
    },
    prelude::*,
    ui::UiGlobalTransform,
    window::{WindowEvent, WindowFocused, WindowResized},
};
use winit::keyboard::ModifiersState;

use super::{card, table::Table};
use crate::{
    app::{
        base::{layout::Layout, viewport::Viewport},
        input::{control_id::ControlId, modifiers::RawKeyboardEvent},
    },
    rules::PileId,
};

pub fn letter(key: char) -> Key {
    match key {
        ' ' => Key::Space,
        '\n' => Key::Enter,
        _ => Key::Character(key.to_string().into()),
    }
}

fn state(is_down: bool) -> ButtonState {
    if is_down { ButtonState::Pressed } else { ButtonState::Released }
}

/// The modifiers that the pretended window system knows to be down.
#[derive(Resource, Default)]
struct HeldModifiers(ModifiersState);

impl Table {
    /// Sends an event, together with what winit would report of it.
    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        let event = event.into();
        let mut held = self.app.world_mut().get_resource_or_init::<HeldModifiers>().0;
        let raw = match &event {
            WindowEvent::KeyboardInput(input) => {
                let modifier = match input.logical_key {
                    Key::Shift => ModifiersState::SHIFT,
                    Key::Control => ModifiersState::CONTROL,
                    Key::Alt => ModifiersState::ALT,
                    Key::Super => ModifiersState::SUPER,
                    _ => ModifiersState::empty(),
                };
                held.set(modifier, input.state.is_pressed());
                input.state.is_pressed().then_some(RawKeyboardEvent::KeyPressed)
            }
            WindowEvent::WindowFocused(change) if !change.focused => {
                self.report_modifiers(ModifiersState::empty());
                held = ModifiersState::empty();
                Some(RawKeyboardEvent::FocusLost)
            }
            _ => None,
        };
        self.app.world_mut().write_message(raw.unwrap_or(RawKeyboardEvent::Other));
        self.app.world_mut().write_message(event);
        self.report_modifiers(held);
    }

    /// The window system says which modifiers are down, if that has changed.
    pub fn report_modifiers(&mut self, held: ModifiersState) {
        let world = self.app.world_mut();
        if std::mem::replace(&mut world.get_resource_or_init::<HeldModifiers>().0, held) != held {
            world.write_message(RawKeyboardEvent::ModifiersChanged(held));
        }
    }

    pub fn key_event(&self, logical_key: Key, is_down: bool) -> KeyboardInput {
        let key_code = match logical_key {
            Key::Shift => KeyCode::ShiftLeft,
            _ => KeyCode::Unidentified(NativeKeyCode::Unidentified),
        };
        KeyboardInput {
            key_code,
            logical_key,
            state: state(is_down),
            text: None,
            repeat: false,
            window: self.window,
        }
    }

    pub fn set_key(&mut self, key: Key, is_down: bool) {
        self.send(self.key_event(key, is_down));
    }

    /// Presses the keys together, without running a frame.
    pub fn strike(&mut self, keys: &[Key]) {
        keys.iter().for_each(|key| self.set_key(key.clone(), true));
        keys.iter().rev().for_each(|key| self.set_key(key.clone(), false));
    }

    /// Presses the keys in turn, all in one frame.
    pub fn keys(&mut self, keys: &[Key]) {
        keys.chunks(1).for_each(|key| self.strike(key));
        self.frames(1);
    }

    pub fn write(&mut self, text: &str) {
        self.keys(&text.chars().map(letter).collect::<Vec<_>>());
    }

    pub fn command_key() -> Key {
        if cfg!(target_os = "macos") { Key::Super } else { Key::Control }
    }

    pub fn command(&mut self, key: char) {
        self.strike(&[Self::command_key(), letter(key)]);
        self.frames(1);
    }

    /// `at` is in device pixels.
    pub fn point(&mut self, at: Vec2) {
        let position = at / self.get::<Viewport>().density;
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn set_button(&mut self, button: MouseButton, is_down: bool) {
        self.send(MouseButtonInput { button, state: state(is_down), window: self.window });
    }

    pub fn click(&mut self, at: Vec2) {
        self.point(at);
        self.set_button(MouseButton::Left, true);
        self.set_button(MouseButton::Left, false);
        self.frames(1);
    }

    pub fn double_click(&mut self, at: Vec2) {
        self.click(at);
        self.click(at);
    }

    pub fn start_drag(&mut self, from: Vec2, to: Vec2) {
        self.point(from);
        self.set_button(MouseButton::Left, true);
        self.point(to);
        self.frames(1);
    }

    pub fn let_go(&mut self) {
        self.set_button(MouseButton::Left, false);
        self.frames(1);
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.start_drag(from, to);
        self.let_go();
    }

    pub fn focus(&mut self, focused: bool) {
        self.send(WindowFocused { window: self.window, focused });
        self.frames(1);
    }

    /// To a size in logical pixels, and a scale factor.
    pub fn resize(&mut self, width: f32, height: f32, density: f32) {
        let mut window = self.app.world_mut().get_mut::<Window>(self.window).unwrap();
        window.resolution.set_scale_factor(density);
        window.resolution.set(width, height);
        self.app.world_mut().write_message(WindowResized { window: self.window, width, height });
        self.frames(1);
    }

    /// A point on the part of a card that always shows.
    pub fn on_card(&self, name: &str) -> Vec2 {
        self.point_on(card(name))
    }

    pub fn point_on(&self, card: crate::rules::Card) -> Vec2 {
        let (pile, index) = self.board().find(card);
        let rect = self.front::<Layout>().card_rect(&self.board(), pile, index);
        rect.min + rect.width() * Vec2::new(0.3, 0.08)
    }

    /// The same point on a pile's top card, or on its empty place.
    pub fn on_pile(&self, pile: PileId) -> Vec2 {
        let rect = self.front::<Layout>().top_rect(&self.board(), pile);
        rect.min + rect.width() * Vec2::new(0.3, 0.08)
    }

    /// The enabled controls, each with its name and its place.
    pub fn controls(&mut self) -> Vec<(String, Rect)> {
        let world = self.app.world_mut();
        let mut nodes = world.query_filtered::<(&AccessibilityNode, &ComputedNode, &UiGlobalTransform), With<ControlId>>();
        let found = nodes.iter(world).map(|(spoken, node, transform)| {
            (
                spoken.label().unwrap().to_owned(),
                Rect::from_center_size(transform.translation, node.size),
            )
        });
        found.collect()
    }

    /// Clicks the control with this name, or else the one whose name starts so.
    pub fn press(&mut self, name: &str) {
        self.wait(0.2);
        let controls = self.controls();
        let named = controls.iter().filter(|control| control.0.starts_with(name));
        let control = named.min_by_key(|control| control.0.len());
        self.click(control.unwrap_or_else(|| panic!("no {name} among {controls:?}")).1.center());
    }
}
