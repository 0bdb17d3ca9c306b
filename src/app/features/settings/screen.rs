//! The screen of settings.

use bevy::prelude::*;

use crate::{
    app::{
        base::player::change_settings,
        features::shared::slots::SettingsPages,
        ui::{
            kit::{button, buttons, choice, column, heading, note, panel, stepper, toggle},
            screen::Screen,
            view::View,
            widget::Widget,
        },
    },
    rules::Autoplay,
    store::{Settings, Speed, WinEffect},
};

const AUTOPLAY: [(Autoplay, &str); 3] =
    [(Autoplay::Off, "Off"), (Autoplay::Safe, "Safe"), (Autoplay::Full, "Full")];
const SPEEDS: [(Speed, &str); 3] =
    [(Speed::Slow, "Slow"), (Speed::Normal, "Normal"), (Speed::Fast, "Fast")];
const SCALES: [u16; 7] = [75, 90, 100, 125, 150, 175, 200];

fn name_of(effect: WinEffect) -> String {
    let name = match effect {
        WinEffect::Random => "Random",
        WinEffect::Cascade => "Cascade",
        WinEffect::Wheel => "Wheel",
        WinEffect::Fireworks => "Fireworks",
        WinEffect::Ribbon => "Ribbon",
    };
    name.to_owned()
}

#[derive(Debug)]
pub struct SettingsScreen;

impl Screen for SettingsScreen {
    fn build(&self, view: &View) -> Widget {
        let now = view.settings();
        let set = |change: &dyn Fn(&mut Settings)| {
            let mut settings = now.clone();
            change(&mut settings);
            change_settings(settings)
        };
        let switch = |label, field: fn(&mut Settings) -> &mut bool| {
            toggle(label, *field(&mut now.clone()), set(&|settings| *field(settings) ^= true))
        };
        let section =
            |title, rows: Vec<Widget>| column(1.0, [heading(title).padded(10.0, 2.0)]).with(rows);
        let play = vec![
            choice(
                if view.is_slim() { "Autoplay" } else { "Autoplay to the foundations" },
                &AUTOPLAY,
                now.autoplay,
                |mode| set(&|it| it.autoplay = mode),
            ),
            switch("One click makes the best move", |it| &mut it.one_click),
            switch("Warn when one move is left", |it| &mut it.move_warning),
            switch("Show the timer", |it| &mut it.show_timer),
            switch("Left-handed layout", |it| &mut it.left_handed),
        ];
        let motion = vec![
            choice(
                if view.is_slim() { "Speed" } else { "Animation speed" },
                &SPEEDS,
                now.speed,
                |speed| set(&|it| it.speed = speed),
            ),
            switch("Show supermoves card by card", |it| &mut it.card_by_card),
            stepper("Win effect", WinEffect::ALL, now.win_effect, name_of, |effect| {
                set(&|it| it.win_effect = effect)
            }),
            switch("Reduced motion", |it| &mut it.reduced_motion),
            switch("Sound", |it| &mut it.sound),
            stepper(
                "Volume",
                (0..=100).step_by(10),
                now.volume,
                |it| format!("{it}%"),
                |volume| set(&|it| it.volume = volume),
            ),
        ];
        // A step past the first scale that the window has no room for would change nothing.
        let largest = view.viewport.largest_scale;
        let scales = SCALES.into_iter().take(SCALES.partition_point(|&it| it < largest) + 1);
        let limit = (now.interface_scale >= largest).then(|| {
            note(format!("This window has room for a scale of {largest}% at most."))
                .padded(10.0, 2.0)
        });
        let display = vec![
            switch("Four suit colours", |it| &mut it.four_colours),
            switch("High contrast", |it| &mut it.high_contrast),
            stepper(
                "Interface scale",
                scales,
                now.interface_scale,
                |it| format!("{it}%"),
                |scale| set(&|it| it.interface_scale = scale),
            ),
        ];
        let full_screen = view
            .platform
            .capabilities
            .can_size_window
            .then(|| switch("Full screen", |it| &mut it.full_screen));
        let sections = vec![
            section("Play", play),
            section("Motion and sound", motion),
            section("Display", display).with(limit).with(full_screen),
        ];
        let pages = view
            .items(SettingsPages)
            .into_iter()
            .filter(|page| !(page.is_in_menu && view.is_slim()));
        panel(
            "Settings",
            520.0,
            sections,
            vec![buttons(pages.map(|page| button(page.name, page.open)))],
        )
    }
}
