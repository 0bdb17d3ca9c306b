//! The games beyond the first seven, the picker, scores, and players' own games.

mod layout;
mod own;
mod picker;
mod playing;
