//! Which sounds are made, in which frame, and how loud they are together.

use std::{io::Cursor, time::Duration};

use bevy::{prelude::*, time::TimeUpdateStrategy};

use super::{
    card, classic, deal, midgame, position,
    screens::ask,
    table::{FRAME, Table},
    winning::solution,
};
use crate::{
    app::{
        play::{command::PlayCommand, dealer::DealCommand, referee::PlayAt, tables::Tables},
        table::{
            pose::AtRest,
            reward::Reward,
            sound::{Playback, Sound, SpeakerRequest},
        },
    },
    rules::{Autoplay, GameId, Move, PileId, Rank, Start, Variant, tests::games::recorded_win},
    store::Speed,
};

/// A sound, the frame in which it was made, and what the speaker was asked to play for it.
struct Heard {
    frame: usize,
    sound: Sound,
    playback: Playback,
}

/// Does something that takes one frame, and listens until the cards are at rest.
fn listen(table: &mut Table, act: impl FnOnce(&mut Table)) -> Vec<Heard> {
    table.wait(0.6);
    let mut sounds = table.get::<Messages<Sound>>().get_cursor_current();
    let mut requests = table.get::<Messages<SpeakerRequest>>().get_cursor_current();
    act(table);
    let mut heard = Vec::new();
    for frame in 0.. {
        for (&sound, request) in sounds.read(table.get()).zip(requests.read(table.get())) {
            let SpeakerRequest::Play(playback) = request.clone() else { panic!("{request:?}") };
            heard.push(Heard { frame, sound, playback });
        }
        if table.front::<AtRest>().0 {
            break;
        }
        table.frames(1);
    }
    heard
}

fn sounds(table: &mut Table, act: impl FnOnce(&mut Table)) -> Vec<Sound> {
    listen(table, act).into_iter().map(|heard| heard.sound).collect()
}

fn play(table: &mut Table, made: Move) {
    ask(table, PlayAt(table.get::<Tables>().main, PlayCommand::Move(made)));
}

/// A table with the deal of a game's recorded win, and the moves of that win.
fn at_start_of_win(name: &str) -> (Table, Vec<Move>) {
    let record = recorded_win(GameId::named(name).unwrap().into()).record().clone();
    (Table::new(record.start), record.steps.iter().map(|step| step.played).collect())
}

#[test]
fn a_cards_sound_starts_just_before_it_lands_at_any_speed() {
    const SHORT_FRAME: Duration = Duration::from_millis(5);
    for speed in [Speed::Slow, Speed::Fast] {
        let mut table = Table::new(midgame());
        table.configure(|settings| settings.speed = speed);
        table.app.insert_resource(TimeUpdateStrategy::ManualDuration(SHORT_FRAME));
        let mut sounds = table.get::<Messages<Sound>>().get_cursor_current();
        table.write("2c");
        table.run_until(|table| sounds.read(table.get()).any(|&sound| sound == Sound::Drop));
        // The sound leaves the speaker about 40 ms later.
        table.frames(8);
        let when_heard = table.seen_at(card("TS")).truncate();
        assert!(!table.front::<AtRest>().0, "{speed:?}");
        table.frames(4);
        assert!(table.front::<AtRest>().0, "{speed:?}");
        assert!(table.seen_at(card("TS")).truncate().distance(when_heard) < 3.0, "{speed:?}");
    }
}

#[test]
fn a_deal_is_a_shuffle_and_then_the_flicks_of_its_cards() {
    let mut table = Table::new(midgame());
    let heard = sounds(&mut table, |table| ask(table, DealCommand::Start(classic(1))));
    assert_eq!(heard[0], Sound::Shuffle);
    assert!(heard.len() > 12 && heard[1..].iter().all(|&sound| sound == Sound::Flick), "{heard:?}");

    table.configure(|settings| settings.reduced_motion = true);
    let heard = sounds(&mut table, |table| ask(table, DealCommand::Start(classic(617))));
    assert_eq!(heard, [Sound::Shuffle]);
    assert_eq!(sounds(&mut table, |table| table.write("2a")), [Sound::Drop]);
}

#[test]
fn a_draw_turns_a_card_and_the_waste_goes_back_as_a_pack() {
    let mut table = Table::new(deal(Variant::Klondike, 3));
    table.configure(|settings| settings.autoplay = Autoplay::Off);
    assert_eq!(sounds(&mut table, |table| table.write("s")), [Sound::Turn]);
    table.write(&"s".repeat(table.board().pile(PileId::Stock).len()));
    assert_eq!(sounds(&mut table, |table| table.write("s")), [Sound::Pack]);
}

#[test]
fn spider_turns_up_a_card_and_deals_a_row_with_their_own_sounds() {
    let (mut table, _) = at_start_of_win("spider");
    let moves = table.board().legal_moves();
    let uncovering = moves.into_iter().find(|made| made.from.is_column()).unwrap();
    let heard = sounds(&mut table, |table| play(table, uncovering));
    assert!(heard.len() == 2 && heard.contains(&Sound::Drop) && heard.contains(&Sound::Turn));
    let heard = sounds(&mut table, |table| table.write("s"));
    assert!(heard.len() >= 8 && heard.iter().all(|&sound| sound == Sound::Flick), "{heard:?}");
}

#[test]
fn a_pair_leaves_with_one_sound() {
    let (mut table, moves) = at_start_of_win("pyramid");
    let pair = moves.iter().position(|made| made.count == 2).unwrap();
    moves[..pair].iter().for_each(|&made| play(&mut table, made));
    assert_eq!(sounds(&mut table, |table| play(table, moves[pair])), [Sound::Pair]);
}

#[test]
fn each_card_of_a_streak_has_its_note() {
    let (mut table, moves) = at_start_of_win("tripeaks");
    let mut heard =
        moves.into_iter().flat_map(|made| sounds(&mut table, |table| play(table, made)));
    for length in [2, 3] {
        assert!(heard.any(|sound| sound == Sound::Reward(Reward::Streak(length))));
    }
}

#[test]
fn a_finished_suit_has_a_reward_after_its_kings_note() {
    let text = "Foundations: H-Q C-2 D-2 S-2
        : KH
        : 3C 4C 5C 6C 7C 8C 9C TC JC QC KC
        : 3D 4D 5D 6D 7D 8D 9D TD JD QD KD
        : 3S 4S 5S 6S 7S 8S 9S TS JS QS KS
        :\n:\n:\n:";
    let board = position(Variant::FreeCell, default(), text);
    let mut table = Table::new(Start::Board(board));
    let heard = sounds(&mut table, |table| table.write("1h"));
    assert_eq!(heard, [Sound::Home(Rank::KING), Sound::Reward(Reward::Suit)]);
}

#[test]
fn no_take_is_played_twice_running() {
    let mut table = Table::new(midgame());
    let refusals = (0..30).flat_map(|_| listen(&mut table, |table| table.write("1a")));
    let takes: Vec<_> = refusals.map(|heard| heard.playback.wav).collect();
    assert!(takes.len() == 30 && takes.windows(2).all(|pair| pair[0] != pair[1]));
}

/// The peak of these sounds when they are mixed, and the level of their loudest tenth of a second.
fn mixed(heard: &[Heard]) -> (f32, f32) {
    let mut mix: Vec<f32> = Vec::new();
    for Heard { frame, playback, .. } in heard {
        let samples = rodio::Decoder::new_wav(Cursor::new(playback.wav.clone())).unwrap();
        for (index, sample) in (frame * 48 * FRAME.as_millis() as usize..).zip(samples) {
            mix.resize(mix.len().max(index + 1), 0.0);
            mix[index] += playback.gain * sample;
        }
    }
    let level = |tenth: &[f32]| (tenth.iter().map(|it| it * it).sum::<f32>() / 4800.0).sqrt();
    let peak = mix.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
    (peak, mix.chunks(4800).map(level).fold(0.0, f32::max))
}

#[test]
fn an_automatic_finish_at_full_volume_is_hardly_louder_than_one_card() {
    let mut table = Table::new(midgame());
    table.configure(|settings| settings.volume = 100);
    let (_, one_card) = mixed(&listen(&mut table, |table| table.write("3h")));
    ask(&mut table, DealCommand::Start(classic(617)));
    table.write(&solution("freecell-617"));
    table.command('z');
    table.settle();
    let mut heard = listen(&mut table, |table| table.command('y'));
    assert_eq!(heard.pop().map(|last| last.sound), Some(Sound::Win));
    assert!(heard.len() > 15 && heard.iter().all(|it| !matches!(it.sound, Sound::Reward(_))));
    let (peak, finish) = mixed(&heard);
    assert!(peak < 0.7 && finish < 2.0 * one_card, "{peak}, {finish} and {one_card}");
}
