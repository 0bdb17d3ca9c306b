//! The interface's icons, built into the program so that it runs from any folder.

use std::hash::Hash;

macro_rules! icons {
    ($($icon:ident: $name:literal),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Icon {
            $($icon),*
        }

        impl Icon {
            #[cfg(test)]
            const ALL: &[Self] = &[$(Self::$icon),*];

            pub fn svg(self) -> &'static str {
                match self {
                    $(Self::$icon => include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/icons/", $name, ".svg"))),*
                }
            }
        }
    };
}

icons!(
    New: "new", Deal: "deal", Restart: "restart", Undo: "undo", Redo: "redo", Home: "home",
    Menu: "menu", Games: "games", Settings: "settings", Statistics: "statistics", Help: "help",
    Close: "close", Back: "back", Next: "next", Down: "down", Check: "check", Trophy: "trophy", Quit: "quit", Themes: "themes",
    Hint: "hint", Daily: "daily", Race: "race", Share: "share", Together: "together", Review: "review", Play: "play", Pause: "pause", Rewind: "rewind", Cross: "cross", Circle: "circle", Square: "square", Triangle: "triangle", Star: "star", Search: "search", Difficulty: "difficulty",
    Medal: "medal", Lesson: "lesson", Split: "split", Language: "language"
);

#[cfg(test)]
mod tests {
    use super::Icon;
    use crate::theme::{Rgba, shapes};

    #[test]
    fn every_icon_draws_something() {
        for &icon in Icon::ALL {
            let mut canvas = shapes::blank(glam::UVec2::splat(24));
            let whole = shapes::whole(&canvas);
            shapes::icon(&mut canvas, icon.svg(), Rgba::WHITE, whole);
            assert!(canvas.pixels().iter().any(|pixel| pixel.alpha() > 128), "{icon:?}");
        }
    }
}
