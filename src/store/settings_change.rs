//! Changes the settings field by field, so that one window does not undo the choices of another.

use super::{CoachParts, Settings, ThemeChoice, unwritten::Editable};

/// A change to the fields that differ between `before` and `after`.
#[derive(Clone, Debug)]
pub(super) struct SettingsChange {
    pub before: Settings,
    pub after: Settings,
}

/// Copies each listed field that differs between `before` and `after`. The pattern has no `..`, so
/// that a field which is added to the type and not to the list is a compile error.
macro_rules! copy_changed {
    ($to:expr, $before:expr, $after:expr, $type:ident { $($field:ident),* $(; $($part:ident),*)? }) => {
        let $type { $($field,)* $($($part: _,)*)? } = &$after;
        $(if *$field != $before.$field {
            $to.$field.clone_from($field);
        })*
    };
}

impl Editable for Settings {
    type Change = SettingsChange;

    fn apply(&mut self, SettingsChange { before, after }: &SettingsChange) {
        copy_changed!(self, before, after, Settings {
            autoplay, one_click, speed, reduced_motion, card_by_card, sound, volume, show_timer,
            left_handed, interface_scale, full_screen, high_contrast, four_colours, move_warning,
            window_size, tips_seen, rumble, pad_buttons, numbered_pads, new_games, site, show_rival, together,
            score, carry_balance, favourites, lessons_offered, lessons_done, win_effect,
            language, local_letters;
            theme, coach
        });
        copy_changed!(
            self.theme,
            before.theme,
            after.theme,
            ThemeChoice { theme, deck, back, table, index_overlay }
        );
        copy_changed!(
            self.coach,
            before.coach,
            after.coach,
            CoachParts { hints, status, rewind, show_me, par, view }
        );
    }

    /// A later change replaces an earlier one if it sets every field that the earlier one set.
    fn supersedes(later: &SettingsChange, earlier: &SettingsChange) -> bool {
        let [mut without_earlier, mut with_earlier] =
            [earlier.before.clone(), earlier.after.clone()];
        without_earlier.apply(later);
        with_earlier.apply(later);
        without_earlier == with_earlier
    }
}
