//! Which of the game's keys a key press stands for, in any keyboard layout.
//!
//! A key stands for the character that it types, if the game uses that character. Otherwise it
//! stands for the character at its place on a US keyboard. So the letters work in Hebrew, Greek and
//! Russian layouts, and the digits need no Shift in a French one.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

/// The character that a key stands for on its own, with letters in lower case.
pub fn plain_character(input: &KeyboardInput) -> Option<char> {
    // A deal number may be typed as "#617". A minus sign is left to the key's place, since a French
    // keyboard has it on the key of the 6.
    character(input, &['?', '#'])
}

/// The character that a key stands for in a shortcut, with letters in lower case.
pub fn shortcut_character(input: &KeyboardInput) -> Option<char> {
    character(input, &[','])
}

/// `our_signs` are the characters that the game uses besides letters and digits.
fn character(input: &KeyboardInput, our_signs: &[char]) -> Option<char> {
    let typed = match &input.logical_key {
        Key::Character(text) => text.chars().next().map(|typed| typed.to_ascii_lowercase()),
        Key::Dead(_) | Key::Unidentified(_) => None,
        _ => return None,
    };
    let is_ours = |typed: &char| typed.is_ascii_alphanumeric() || our_signs.contains(typed);
    typed.filter(is_ours).or(character_at(input.key_code)).or(typed)
}

/// What a US keyboard has at this place.
fn character_at(place: KeyCode) -> Option<char> {
    use KeyCode::*;
    const ROWS: [(&[KeyCode], &str); 4] = [
        (
            &[
                Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
                Minus,
            ],
            "1234567890-",
        ),
        (&[KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP], "qwertyuiop"),
        (&[KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL], "asdfghjkl"),
        (&[KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma], "zxcvbnm,"),
    ];
    let mut keys =
        ROWS.iter().flat_map(|(places, characters)| places.iter().zip(characters.chars()));
    keys.find(|&(&other, _)| other == place).map(|(_, character)| character)
}
