//! The scrollbar.

use bevy::{
    input::{keyboard::Key, touch::TouchPhase},
    prelude::*,
    ui::UiGlobalTransform,
};

use super::{classic, screens::ask, table::Table};
use crate::app::{
    features::games::picker::GamesScreen,
    input::drag_area::DragArea,
    ui::stack::{Screens, open},
};

impl Table {
    pub fn area(&mut self, wanted: DragArea) -> Option<Rect> {
        let world = self.app.world_mut();
        let mut areas = world.query::<(&DragArea, &ComputedNode, &UiGlobalTransform)>();
        let found = areas.iter(world).find(|it| *it.0 == wanted);
        found.map(|(_, node, at)| Rect::from_center_size(at.translation, node.size))
    }

    fn scrolled(&self) -> f32 {
        self.get::<Screens>().current().unwrap().scroll
    }

    /// Opens a long screen, and returns its scrollbar and how far it can scroll.
    fn open_long_screen(&mut self) -> (Rect, f32) {
        ask(self, open(GamesScreen::at(default())));
        self.wait(0.3);
        self.keys(&[const { Key::PageDown }; 40]);
        let range = self.scrolled();
        self.keys(&[const { Key::PageUp }; 40]);
        (self.area(DragArea::Scrollbar).unwrap(), range)
    }
}

fn top_of(bar: Rect) -> Vec2 {
    bar.center().with_y(bar.min.y + 10.0)
}

#[test]
fn the_thumb_follows_the_mouse_even_beside_the_bar_until_it_is_let_go() {
    let mut table = Table::new(classic(1));
    let (bar, range) = table.open_long_screen();
    table.start_drag(top_of(bar), top_of(bar));
    assert_eq!(table.scrolled(), 0.0, "taking hold of the thumb does not move it");
    table.point(top_of(bar) + Vec2::new(-300.0, 50.0));
    table.frames(1);
    let moved = 50.0 * (range + bar.height()) / bar.height();
    assert!((table.scrolled() - moved).abs() < 3.0, "{} is not {moved}", table.scrolled());
    table.point(Vec2::new(600.0, 5000.0));
    table.let_go();
    table.point(top_of(bar));
    table.frames(1);
    assert_eq!(table.scrolled(), range);
}

#[test]
fn a_press_on_the_track_brings_the_thumb_there() {
    let mut table = Table::new(classic(1));
    // In a wider window the list is so short that its thumb covers the middle of the track.
    table.resize(1100.0, 800.0, 1.0);
    let (bar, range) = table.open_long_screen();
    table.click(bar.center());
    assert!((table.scrolled() - range / 2.0).abs() < 8.0);
    table.click(top_of(bar));
    assert_eq!(table.scrolled(), 0.0);
    table.keys(&[Key::F3]);
    table.wait(0.2);
    assert_eq!(table.area(DragArea::Scrollbar), None);
}

#[test]
fn a_finger_drags_the_thumb_and_the_list_stops_with_it() {
    let mut table = Table::on_phone(classic(1));
    let (bar, range) = table.open_long_screen();
    table.finger(1, TouchPhase::Started, top_of(bar));
    table.finger(1, TouchPhase::Moved, bar.center());
    let held = table.scrolled();
    table.finger(1, TouchPhase::Ended, bar.center());
    table.wait(0.5);
    assert!(held > range * 0.4 && held < range * 0.7 && table.scrolled() == held, "{held}");
}

#[test]
fn the_interface_scale_stays_in_sight_when_it_enlarges_its_screen() {
    let mut table = Table::new(classic(1));
    table.resize(1200.0, 672.0, 1.0);
    table.keys(&[Key::F5]);
    table.wait(0.3);
    table.keys(&[const { Key::PageDown }; 10]);
    table.frames(2);
    let row = |table: &mut Table| {
        table.controls().into_iter().find(|it| it.0.starts_with("Interface scale")).unwrap().1
    };
    let place = row(&mut table);
    let arrow =
        table.controls().into_iter().find(|it| it.0 == "More" && place.contains(it.1.center()));
    table.click(arrow.unwrap().1.center());
    table.wait(0.3);
    assert_eq!(table.player().settings().interface_scale, 125);
    let (row, seen) = (row(&mut table), table.area(DragArea::Scrollbar).unwrap());
    assert!(row.min.y >= seen.min.y && row.max.y <= seen.max.y, "{row:?} is not in {seen:?}");
}
