//! One line of text with a caret and a selection, and the edits that change it.

use std::ops::Range;

/// Places in the text are counted in characters, from 0 before the first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EditedText {
    text: String,
    caret: usize,
    /// The other end of the selection. Nothing is selected while it is at the caret.
    anchor: usize,
}

/// A way from the caret to another place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Left,
    Right,
    WordLeft,
    WordRight,
    Start,
    End,
    To(usize),
}

/// A change that adds no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Move(Motion),
    /// Moves the caret, and leaves the other end of the selection where it is.
    Select(Motion),
    SelectAll,
    SelectWordAt(usize),
    /// Deletes the selection. If there is none, it deletes what the caret would move over.
    Delete(Motion),
}

impl EditedText {
    /// The text with the caret at its end.
    pub fn new(text: &str) -> Self {
        Self::default().with_inserted(text)
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn len(&self) -> usize {
        self.text.chars().count()
    }

    pub fn caret(&self) -> usize {
        self.caret
    }

    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    pub fn selected_text(&self) -> String {
        self.text.chars().take(self.selection().end).skip(self.selection().start).collect()
    }

    /// The text with these words in place of the selection, and the caret after them.
    pub fn with_inserted(&self, words: &str) -> Self {
        let Range { start, end } = self.selection();
        let (before, after) = (self.text.chars().take(start), self.text.chars().skip(end));
        let caret = start + words.chars().count();
        Self { text: before.chain(words.chars()).chain(after).collect(), caret, anchor: caret }
    }

    pub fn edited(&self, edit: Edit) -> Self {
        let between = |anchor, caret| Self { anchor, caret, text: self.text.clone() };
        let (at, selection) = (|place| between(place, place), self.selection());
        match edit {
            Edit::Move(Motion::Left) if !selection.is_empty() => at(selection.start),
            Edit::Move(Motion::Right) if !selection.is_empty() => at(selection.end),
            Edit::Move(motion) => at(self.place_after(motion)),
            Edit::Select(motion) => between(self.anchor, self.place_after(motion)),
            Edit::SelectAll => between(0, self.len()),
            Edit::SelectWordAt(place) => {
                let place = place.min(self.len());
                let start = self.back_over(place, |it| !it.is_whitespace());
                between(start, self.on_over(place, |it| !it.is_whitespace()))
            }
            Edit::Delete(_) if !selection.is_empty() => self.with_inserted(""),
            Edit::Delete(motion) => self.edited(Edit::Select(motion)).with_inserted(""),
        }
    }

    fn place_after(&self, motion: Motion) -> usize {
        let (is_space, is_word) = (char::is_whitespace, |it: char| !it.is_whitespace());
        match motion {
            Motion::Left => self.caret.saturating_sub(1),
            Motion::Right => self.len().min(self.caret + 1),
            Motion::WordLeft => self.back_over(self.back_over(self.caret, is_space), is_word),
            Motion::WordRight => self.on_over(self.on_over(self.caret, is_space), is_word),
            Motion::Start => 0,
            Motion::End => self.len(),
            Motion::To(place) => self.len().min(place),
        }
    }

    fn back_over(&self, from: usize, is_passed: impl Fn(char) -> bool) -> usize {
        let before = self.text.chars().rev().skip(self.len() - from);
        from - before.take_while(|&it| is_passed(it)).count()
    }

    fn on_over(&self, from: usize, is_passed: impl Fn(char) -> bool) -> usize {
        from + self.text.chars().skip(from).take_while(|&it| is_passed(it)).count()
    }
}

#[cfg(test)]
mod tests {
    use super::{Edit::*, Motion::*, *};

    /// The text after these edits, with `_` typed at the end of them.
    fn after(text: &str, edits: &[Edit]) -> String {
        let edited = edits.iter().fold(EditedText::new(text), |text, &edit| text.edited(edit));
        edited.with_inserted("_").text
    }

    #[test]
    fn the_caret_moves_by_characters_and_words_and_stops_at_the_ends() {
        assert_eq!(after("añ😀", &[Move(Right), Move(Left), Move(Left)]), "a_ñ😀");
        assert_eq!(after("ab", &[Move(Start), Move(Left), Delete(Left)]), "_ab");
        assert_eq!(after("ab", &[Move(To(99)), Delete(Right)]), "ab_");
        assert_eq!(after("aces  up ", &[Move(WordLeft)]), "aces  _up ");
        assert_eq!(
            after("aces  up ", &[Move(Start), Move(WordRight), Delete(WordRight)]),
            "aces_ "
        );
        assert_eq!(after("", &[SelectWordAt(3), Delete(WordLeft), Select(End)]), "_");
    }

    #[test]
    fn a_selection_is_replaced_or_deleted_whole_and_an_arrow_leaves_it_at_that_end() {
        let middle = [Move(To(1)), Select(To(3))];
        assert_eq!(after("éñüo", &middle), "é_o");
        for (last, wanted) in [
            (Delete(Left), "é_o"),
            (Delete(End), "é_o"),
            (Move(Left), "é_ñüo"),
            (Move(Right), "éñü_o"),
            (Select(Start), "_ñüo"),
            (SelectAll, "_"),
        ] {
            assert_eq!(after("éñüo", &[middle[0], middle[1], last]), wanted, "{last:?}");
        }
        assert_eq!(EditedText::new("black hole 2").edited(SelectWordAt(7)).selected_text(), "hole");
    }
}
