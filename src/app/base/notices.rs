//! The short messages that any part of the game can show to the player.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use crate::language::Words;

#[derive(Resource, Default)]
pub struct Notices {
    /// Why the last move was refused, and the time at which to stop saying so.
    pub refusal: Option<(Words, Duration)>,
    /// The reply to the player's last command. Once it is showing, this also holds the time at
    /// which to hide it.
    pub answer: Option<(Words, Option<Duration>)>,
    /// Why a file that the player gave could not be used. They may need to act on this, so it stays
    /// until they dismiss it, close its screen, move a card or get another reply.
    pub failure: Option<Words>,
    /// Warnings, such as those about storage. They are shown one after another.
    pub warnings: VecDeque<Words>,
    /// What is wrong with the theme. The message stays until the theme is fixed or the player moves
    /// a card.
    pub theme_error: Option<Words>,
}

impl Notices {
    /// Shows a reply to what the player has just done.
    pub fn say(&mut self, words: Words) {
        (self.answer, self.failure) = (Some((words, None)), None);
    }

    /// Shows a [`Self::failure`] in place of any other reply.
    pub fn fail(&mut self, words: Words) {
        (self.answer, self.failure) = (None, Some(words));
    }
}
