//! Which of the first 32,000 deals are won.

use accesskit::Role;
use bevy::prelude::*;

use super::long_list::{ListCursor, LongList, Shape, jump_to};
use crate::{
    app::{
        base::{action::Action, art::icon::Icon, player::Player},
        play::dealer::DealCommand,
        ui::{
            kit::{
                block, buttons, column, heading, icon, main_button, note, panel_with_bar, row,
                stepper, text,
            },
            screen::Screen,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    language::{Words, say},
    rules::{DealNumber, Rules, Start},
    store::CLASSIC_DEALS as DEALS,
};

/// How many deals the picker over the list skips at each step.
const JUMP: usize = 1000;

fn title(rules: Rules) -> Words {
    if rules == Rules::default() {
        say::statistics_microsoft_deals()
    } else {
        say::statistics_first_deals()
    }
}

pub fn progress_bar(view: &View, rules: Rules) -> Widget {
    let won = view.player.classic_deals_won(rules);
    let share = percent(100.0 * won as f32 / DEALS as f32);
    let least = px(if won > 0 { 6.0 } else { 0.0 });
    let done = block()
        .height(6.0)
        .filled(Tone::Accent, 3.0)
        .styled(|node| (node.width, node.min_width) = (share, least));
    let count = note(say::statistics_count_won(won)).styled(|node| node.margin.top = px(6));
    column(
        6.0,
        [
            row(8.0, [heading(title(rules)).grow(), count]),
            row(0.0, [done]).filled(Tone::Control, 3.0),
        ],
    )
}

#[derive(Debug)]
pub struct DealsWonScreen(pub Rules);

impl LongList for DealsWonScreen {
    fn shape(&self, view: &View) -> Shape {
        Shape::new(view, DEALS, if view.is_slim() { 5 } else { 10 }, 28.0)
    }
}

impl Screen for DealsWonScreen {
    fn build(&self, view: &View) -> Widget {
        let (rules, shape) = (self.0, self.shape(view));
        let picker = stepper(
            say::deals(),
            (0..DEALS).step_by(JUMP),
            view.get::<ListCursor>().entry / JUMP * JUMP,
            |first| Words::joined(Words::verbatim('–'), [first + 1, first + JUMP].map(Words::from)),
            jump_to,
        );
        let grid = shape.widget(view, |index| {
            let deal = DealNumber::new(index as i64 + 1);
            deal.map_or_else(|_| block(), |deal| cell(view, rules, deal)).height(shape.row_height())
        });
        let next = view.player.next_unwon(rules).map(|next| {
            main_button(say::next_unwon(Words::verbatim(next)), start(rules, next))
                .focused_first(false)
        });
        let won = view.player.classic_deals_won(rules);
        let count = note(say::statistics_share_won(won, DEALS, rules)).grow();
        let footer = buttons([count]).with(next);
        panel_with_bar(title(rules), 600.0, Some(picker), vec![grid], vec![footer])
    }

    /// The list opens at the next deal that is not won.
    fn on_open(&self, world: &mut World) {
        let next = world.resource::<Player>().next_unwon(self.0);
        world.insert_resource(ListCursor::jumped_to(next.map_or(0, |it| it.get() as usize - 1)));
    }
}

fn start(rules: Rules, deal: DealNumber) -> Action {
    Action::new(DealCommand::Start(Start::Deal(rules, deal)))
}

fn cell(view: &View, rules: Rules, deal: DealNumber) -> Widget {
    let is_won = view.player.is_deal_won(rules, deal);
    let number = Words::verbatim(deal);
    let (fill, ink, spoken) = if is_won {
        (Tone::Accent, Tone::OnAccent, say::statistics_deal_won_spoken(&number))
    } else {
        (Tone::Control, Tone::Text, say::statistics_deal_not_won_spoken(&number))
    };
    row(1.0, is_won.then(|| icon(Icon::Check, 10).ink(ink)))
        .with([text(number, TextStyle::SmallBold).ink(ink)])
        .filled(fill, 5.0)
        .centred()
        .on_press(start(rules, deal))
        .spoken(Role::Button, spoken)
}
