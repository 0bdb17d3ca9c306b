//! The files of `assets/`, built into the program so that it runs from any folder.

macro_rules! asset {
    ($($part:literal),*) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $($part),*))
    };
}

macro_rules! theme_files {
    ($($folder:literal: [$($name:literal),*]),*) => {
        &[$($((concat!($folder, $name, ".svg"), asset!("themes/classic/", $folder, $name, ".svg")),)*)*]
    };
}

macro_rules! icons {
    ($($icon:ident: $name:literal),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(in crate::app) enum Icon {
            $($icon),*
        }

        impl Icon {
            pub(super) fn svg(self) -> &'static str {
                match self {
                    $(Self::$icon => asset!("icons/", $name, ".svg")),*
                }
            }
        }
    };
}

pub(super) const THEME: &str = asset!("themes/classic/theme.ron");

const THEME_FILES: &[(&str, &str)] = theme_files!(
    "": ["back"],
    "suits/": ["clubs", "diamonds", "hearts", "spades"],
    "aces/": ["clubs", "diamonds", "hearts", "spades"],
    "ranks/": ["ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"],
    "courts/jack-": ["clubs", "diamonds", "hearts", "spades"],
    "courts/queen-": ["clubs", "diamonds", "hearts", "spades"],
    "courts/king-": ["clubs", "diamonds", "hearts", "spades"]
);

icons!(
    New: "new", Deal: "deal", Restart: "restart", Undo: "undo", Redo: "redo", Home: "home",
    Menu: "menu", Games: "games", Settings: "settings", Statistics: "statistics", Help: "help",
    Close: "close", Back: "back", Next: "next", Check: "check", Trophy: "trophy", Quit: "quit",
    Cross: "cross", Circle: "circle", Square: "square", Triangle: "triangle"
);

/// The SVG at a path that the built-in theme names.
pub(super) fn theme_file(path: &str) -> &'static str {
    let file = THEME_FILES.iter().find(|file| file.0 == path);
    file.unwrap_or_else(|| panic!("the built-in theme names {path}, which is not embedded")).1
}
