//! The interface's icons, built into the program so that it runs from any folder.

use bevy::prelude::*;

use super::{Gallery, Picture, gallery::Order};
use crate::{
    app::Phase,
    theme::{Rgba, shapes},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.after(Phase::Present).before(Phase::Rest));
}

/// Draws each icon in the frame that first shows it. In a batch with the other pictures it would be
/// blank for some frames, and for as long as a deck of cards before it takes to draw.
fn draw(mut gallery: ResMut<Gallery>, mut images: ResMut<Assets<Image>>) {
    let icon_of = |order: &Order| match order.0 {
        Picture::Icon(icon, _) => Some((icon, order.clone())),
        _ => None,
    };
    let wanted: Vec<(Icon, Order)> = gallery.outdated().filter_map(icon_of).collect();
    for (icon, order) in wanted {
        let (picture, format) = &order;
        let mut canvas = shapes::blank(format.size);
        let whole = shapes::whole(&canvas);
        shapes::icon(&mut canvas, icon.svg(), Rgba::WHITE, whole);
        gallery.hang(picture, picture.to_image(canvas, false), &mut images);
        gallery.mark_ordered(&order);
    }
}

macro_rules! icons {
    ($($icon:ident: $name:literal),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(in crate::app) enum Icon {
            $($icon),*
        }

        impl Icon {
            #[cfg(test)]
            const ALL: &[Self] = &[$(Self::$icon),*];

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
    Hint: "hint", Daily: "daily", Race: "race", Share: "share", Together: "together", Review: "review", Play: "play", Pause: "pause", Rewind: "rewind", Cross: "cross", Circle: "circle", Square: "square", Triangle: "triangle"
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
