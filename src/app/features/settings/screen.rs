//! The screen of settings.

use bevy::prelude::*;

use crate::{
    app::{
        base::player::change_settings,
        features::shared::slots::{SettingsPage, SettingsPages},
        ui::{
            kit::{button, buttons, choice, column, heading, icon, note, panel, stepper, toggle},
            screen::Screen,
            view::View,
            widget::Widget,
        },
    },
    language::{Words, say},
    rules::Autoplay,
    store::{Settings, Speed, WinEffect},
};

const AUTOPLAY: [(Autoplay, Words); 3] = [
    (Autoplay::Off, say::settings_autoplay_off()),
    (Autoplay::Safe, say::settings_autoplay_safe()),
    (Autoplay::Full, say::settings_autoplay_full()),
];
const SPEEDS: [(Speed, Words); 3] = [
    (Speed::Slow, say::settings_slow()),
    (Speed::Normal, say::settings_normal()),
    (Speed::Fast, say::settings_fast()),
];
const SCALES: [u16; 7] = [75, 90, 100, 125, 150, 175, 200];

fn name_of(effect: WinEffect) -> Words {
    match effect {
        WinEffect::Random => say::settings_effect_random(),
        WinEffect::Cascade => say::settings_effect_cascade(),
        WinEffect::Wheel => say::settings_effect_wheel(),
        WinEffect::Fireworks => say::settings_effect_fireworks(),
        WinEffect::Ribbon => say::settings_effect_ribbon(),
    }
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
                if view.is_slim() {
                    say::settings_autoplay()
                } else {
                    say::settings_autoplay_long()
                },
                &AUTOPLAY,
                now.autoplay,
                |mode| set(&|it| it.autoplay = mode),
            ),
            switch(say::settings_one_click(), |it| &mut it.one_click),
            switch(say::settings_move_warning(), |it| &mut it.move_warning),
            switch(say::settings_show_the_timer(), |it| &mut it.show_timer),
            switch(say::settings_left_handed_layout(), |it| &mut it.left_handed),
        ];
        let motion = vec![
            choice(
                if view.is_slim() { say::speed() } else { say::settings_animation_speed() },
                &SPEEDS,
                now.speed,
                |speed| set(&|it| it.speed = speed),
            ),
            switch(say::settings_card_by_card(), |it| &mut it.card_by_card),
            stepper(
                say::settings_win_effect(),
                WinEffect::ALL,
                now.win_effect,
                name_of,
                |effect| set(&|it| it.win_effect = effect),
            ),
            switch(say::settings_reduced_motion(), |it| &mut it.reduced_motion),
            switch(say::settings_sound(), |it| &mut it.sound),
            stepper(
                say::settings_volume(),
                (0..=100).step_by(10),
                now.volume,
                say::percent,
                |volume| set(&|it| it.volume = volume),
            ),
        ];
        // A step past the first scale that the window has no room for would change nothing.
        let largest = view.viewport.largest_scale;
        let scales = SCALES.into_iter().take(SCALES.partition_point(|&it| it < largest) + 1);
        let limit = (now.interface_scale >= largest)
            .then(|| note(say::settings_largest_scale(largest)).padded(10.0, 2.0));
        let display = vec![
            switch(say::settings_four_suit_colours(), |it| &mut it.four_colours),
            switch(say::settings_high_contrast(), |it| &mut it.high_contrast),
            stepper(
                say::settings_interface_scale(),
                scales,
                now.interface_scale,
                say::percent,
                |scale| set(&|it| it.interface_scale = scale),
            ),
        ];
        let full_screen = view
            .platform
            .capabilities
            .can_size_window
            .then(|| switch(say::full_screen(), |it| &mut it.full_screen));
        let sections = vec![
            section(say::settings_play(), play),
            section(say::settings_motion_and_sound(), motion),
            section(say::settings_display(), display).with(limit).with(full_screen),
        ];
        let pages = view
            .items(SettingsPages)
            .into_iter()
            .filter(|page| !(page.is_in_menu && view.is_slim()));
        let pages = buttons(pages.map(page_button));
        panel(say::settings(), 540.0 + view.growth_of(&pages), sections, vec![pages])
    }
}

fn page_button(page: SettingsPage) -> Widget {
    let mut button = button(page.name, page.open);
    button.children.splice(..0, page.icon.map(|shape| icon(shape, 18)));
    button
}
