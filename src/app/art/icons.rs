//! The interface's icons, built into the program so that it runs from any folder.

macro_rules! icons {
    ($($icon:ident: $name:literal),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(in crate::app) enum Icon {
            $($icon),*
        }

        impl Icon {
            pub(super) fn svg(self) -> &'static str {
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
    Close: "close", Back: "back", Next: "next", Check: "check", Trophy: "trophy", Quit: "quit", Themes: "themes",
    Cross: "cross", Circle: "circle", Square: "square", Triangle: "triangle"
);
