//! What is lit up: the held cards, where they may go, and the cards that the foundations need.
//!
//! Each kind has a shape or a movement of its own as well as a colour.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    window::{CursorIcon, SystemCursorIcon},
};

use super::{
    Card, Hands, Marker, cards, layer,
    sprites::{show_image, surrounding},
};
use crate::{
    app::{
        Phase, Play,
        art::{Gallery, Look, Picture},
        coach::{Coach, Lesson},
        idle::Wake,
        input::{Device, Devices},
        layout::Layout,
        review::Reviewer,
        ui::{Controls, Screens},
    },
    rules::{self, Move, PileId},
};

/// Seconds.
const FADE: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Highlights>()
        .add_systems(Update, choose.in_set(Phase::Direct))
        .add_systems(Update, (light.after(cards::stack), shape_pointer).in_set(Phase::Present));
}

#[derive(Resource, Default, Debug, PartialEq)]
pub(in crate::app) struct Highlights {
    /// What each hand holds.
    pub grips: Vec<Grip>,
    pub destinations: Vec<PileId>,
    /// The destination that dragged cards would go to if they were let go now.
    pub landing: Option<PileId>,
    pub needed: Vec<rules::Card>,
    /// The cards that the coach is speaking of, buried card first.
    pub advised: Vec<rules::Card>,
    /// A buried card that is shown whole.
    pub peeked: Option<rules::Card>,
    /// A finger is on it, so it is shown above that.
    pub is_under_finger: bool,
}

#[derive(Debug, PartialEq)]
pub(in crate::app) struct Grip {
    /// Buried card first.
    pub cards: Vec<rules::Card>,
    /// They hover where this move would put them.
    pub hovering: Option<Move>,
    pub is_dragged: bool,
    player: usize,
}

impl Highlights {
    /// The hand that holds a card, and how many of its cards are under that one.
    pub fn grip_on(&self, card: rules::Card) -> Option<(&Grip, usize)> {
        self.grips
            .iter()
            .find_map(|grip| Some((grip, grip.cards.iter().position(|&held| held == card)?)))
    }
}

/// The move that the coach or a review is speaking of.
#[derive(SystemParam)]
pub(super) struct Advised<'w> {
    pub coach: Res<'w, Coach>,
    reviewer: Res<'w, Reviewer>,
    play: Res<'w, Play>,
}

impl Advised<'_> {
    pub fn get(&self) -> Option<Move> {
        let better = self.reviewer.remark(&self.play).map(|remark| remark.better);
        better.or(self.coach.lesson.as_ref().and_then(Lesson::shown_move))
    }
}

/// The light around a card or an empty place.
#[derive(Component, Default)]
#[require(Sprite)]
pub(super) struct Halo {
    strength: f32,
    /// Kept while it fades out.
    kind: Kind,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    /// By this player.
    Held(usize),
    #[default]
    Destination,
    Landing,
    Needed,
}

pub(super) fn choose(
    mut highlights: ResMut<Highlights>,
    (hand, devices, screens): (Res<Hands>, Res<Devices>, Res<Screens>),
    (play, layout, advised): (Res<Play>, Res<Layout>, Advised),
) {
    let board = play.board();
    let is_at_table = screens.top().is_none();
    let spot =
        devices.pointer.filter(|_| is_at_table).and_then(|pointer| layout.spot_at(board, pointer));
    let mut new = Highlights::default();
    for (player, hand) in hand.iter().enumerate() {
        let (hovering, is_dragged) =
            (hand.hovering(board), hand.held.is_some_and(|it| it.grip.is_some()));
        let reached = hand.reach.filter(|&count| count <= board.run_length(hand.cursor));
        let Some(held) = hand.held.or(reached.map(|_| hand.under_cursor(board))) else { continue };
        let cards = hovering.map_or(held.cards(board), |made| board.moving(made)).to_vec();
        let elsewhere =
            held.moves(board).filter(|&made| hand.held.is_some() && Some(made) != hovering);
        new.destinations.extend(elsewhere.map(|made| made.to));
        new.grips.push(Grip { cards, hovering, is_dragged, player });
    }
    let landing = hand.dragged().and_then(|held| held.landing(board, &layout, &devices).ok()?);
    new.landing = landing.map(|made| made.to);
    if let Some(made) = advised.get().filter(|_| new.grips.is_empty()) {
        (new.advised, new.destinations) = (board.moving(made).to_vec(), vec![made.to]);
    }
    let is_over_home = spot.is_some_and(|spot| spot.pile.is_home())
        && devices.last == Device::Mouse
        && hand.held.is_none();
    if is_over_home || (devices.asks_for_needed && is_at_table) {
        let can_be_seen = |&card: &rules::Card| {
            let (pile, index) = board.find(card);
            let is_under_fan = pile == PileId::Waste
                && index + usize::from(board.rules().draw()) < board.pile(pile).len();
            board.is_face_up(card) && !is_under_fan
        };
        new.needed = board
            .rules()
            .piles()
            .filter_map(|home| board.next_for(home))
            .filter(can_be_seen)
            .collect();
    }
    new.peeked = spot
        .and_then(|spot| spot.card)
        .filter(|&card| devices.is_peeking && board.is_face_up(card));
    if let Some(count) = hand.reach.filter(|_| devices.is_reaching && hand.held.is_none()) {
        new.peeked = board.pile(hand.cursor).iter().rev().nth(count - 1).copied();
    }
    new.is_under_finger = new.peeked.is_some() && devices.last == Device::Touch;
    highlights.set_if_neq(new);
}

fn light(
    mut halos: Query<(&ChildOf, &mut Halo, &mut Sprite, &mut Transform, &mut Visibility)>,
    owners: Query<(AnyOf<(&Card, &Marker)>, &Transform), Without<Halo>>,
    (highlights, play, layout, look): (Res<Highlights>, Res<Play>, Res<Layout>, Res<Look>),
    (mut gallery, mut wake, time): (ResMut<Gallery>, ResMut<Wake>, Res<Time>),
) {
    let size = surrounding(&layout);
    let [solid, dashed] =
        [Picture::Halo, Picture::DashedHalo].map(|picture| gallery.image(picture, size));
    for (child_of, mut halo, mut sprite, mut transform, mut visibility) in &mut halos {
        let Ok(((card, marker), owner)) = owners.get(child_of.parent()) else { continue };
        let card = card.map(|card| card.0);
        let held = card
            .and_then(|card| highlights.grip_on(card))
            .map(|(grip, index)| (grip.player, index));
        let advised = highlights.advised.iter().position(|&other| Some(other) == card);
        let (player, in_run) = held.or(advised.map(|index| (0, index))).unzip();
        let is_open_end = |&pile: &PileId| match play.board().top(pile) {
            None => marker.is_some_and(|marker| marker.0 == pile),
            top => top == card,
        };
        let kind = match player {
            Some(player) => Some(Kind::Held(player)),
            None if highlights.landing.iter().any(is_open_end) => Some(Kind::Landing),
            None if highlights.destinations.iter().any(is_open_end) => Some(Kind::Destination),
            None => card.filter(|card| highlights.needed.contains(card)).map(|_| Kind::Needed),
        };
        let step = time.delta_secs() / FADE;
        halo.strength = (halo.strength + if kind.is_some() { step } else { -step }).clamp(0.0, 1.0);
        halo.kind = kind.unwrap_or(halo.kind);
        wake.next_frame_if(halo.strength != f32::from(u8::from(kind.is_some())));
        visibility.set_if_neq(if halo.strength > 0.0 {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });

        // A run has one outline, and a destination's leaves the index of the card under it clear.
        let (image, colour, z) = match halo.kind {
            Kind::Held(player) => (
                &solid,
                Hands::colour(player, &look.palette),
                in_run.map_or(transform.translation.z, |index| -0.5 - index as f32),
            ),
            Kind::Destination | Kind::Landing => (
                if halo.kind == Kind::Landing { &solid } else { &dashed },
                look.palette.destination.into(),
                layer::UNDER_PILES - owner.translation.z,
            ),
            Kind::Needed => (&solid, look.palette.needed.into(), -0.5),
        };
        transform.set_if_neq(Transform::from_xyz(0.0, 0.0, z));
        show_image(&mut sprite, image.clone(), size, colour.with_alpha(halo.strength));
    }
}

fn shape_pointer(
    mut commands: Commands,
    window: Single<(Entity, Option<&CursorIcon>), With<Window>>,
    (hand, devices, controls): (Res<Hands>, Res<Devices>, Controls),
) {
    let shape = CursorIcon::from(match hand.dragged() {
        Some(_) => SystemCursorIcon::Grabbing,
        None if devices.pointer.and_then(|at| controls.at(at)).is_some() => {
            SystemCursorIcon::Pointer
        }
        None => SystemCursorIcon::Default,
    });
    if window.1 != Some(&shape) {
        commands.entity(window.0).insert(shape);
    }
}
