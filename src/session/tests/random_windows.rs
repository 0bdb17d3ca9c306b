//! Two windows that play, change settings, import and close in a random order.

use proptest::prelude::*;

use super::*;
use crate::store::{Day, Profile, SavedGame, Settings, Store, WriteMode};

#[derive(Clone, Copy, Debug)]
enum Act {
    /// Closes the window if it is open, and opens it on the saved game or on a new deal.
    Reopen(Opening),
    Close,
    /// Gets the focus. The other acts do not wait for it, which is the harder case.
    Focus,
    Look,
    Move(usize),
    UndoAndMove(usize),
    Win,
    NewGame,
    UndoNewGame,
    Daily,
    ResumeKept(usize),
    Set(usize),
    Export,
    Import(usize),
}

#[derive(Clone, Copy, Debug)]
enum Opening {
    Resume,
    NewDeal,
}

fn any_act() -> impl Strategy<Value = Act> {
    prop_oneof![
        2 => Just(Act::Reopen(Opening::Resume)),
        1 => Just(Act::Reopen(Opening::NewDeal)),
        1 => Just(Act::Close),
        2 => Just(Act::Focus),
        3 => Just(Act::Look),
        6 => (0..99_usize).prop_map(Act::Move),
        3 => (0..99_usize).prop_map(Act::UndoAndMove),
        2 => Just(Act::Win),
        2 => Just(Act::NewGame),
        1 => Just(Act::UndoNewGame),
        1 => Just(Act::Daily),
        1 => (0..9_usize).prop_map(Act::ResumeKept),
        3 => (0..FIELDS.len()).prop_map(Act::Set),
        1 => Just(Act::Export),
        1 => (0..9_usize).prop_map(Act::Import),
    ]
}

const FIELDS: [fn(&mut Settings) -> &mut bool; 4] = [
    |it| &mut it.left_handed,
    |it| &mut it.coach.par,
    |it| &mut it.coach.status,
    |it| &mut it.theme.index_overlay,
];

/// A game's moves. Each game of the test has a start of its own.
#[derive(Clone, Debug, PartialEq)]
struct Line(Start, Vec<Move>);

impl Line {
    fn of(game: &Game) -> Self {
        Self(game.record().start, moves_of(game))
    }

    fn includes(&self, other: &Self) -> bool {
        self.0 == other.0 && self.1.starts_with(&other.1)
    }
}

/// What the player has done, and so what storage must hold.
#[derive(Default)]
struct Expected {
    settings: Settings,
    lines: Vec<Line>,
    given_up: Vec<Start>,
    won: Vec<Start>,
}

struct Computer {
    storage: MemoryStorage,
    windows: [Option<TestWindow>; 2],
    /// Positions near the end of a known win, each with the moves that are left.
    endgames: Vec<(Start, Vec<Move>)>,
    dealt: usize,
    backups: Vec<(String, Settings)>,
    expected: Expected,
}

impl Computer {
    fn new() -> Self {
        static ENDGAMES: std::sync::LazyLock<Vec<(Start, Vec<Move>)>> =
            std::sync::LazyLock::new(|| {
                let game = won_game(1);
                let ends = game.boards().enumerate().take(game.record().cursor - 4);
                let ends = ends.map(|(step, board)| {
                    (
                        Game::new(Start::Board(*board)).record().start,
                        moves_of(&game).split_off(step),
                    )
                });
                ends.collect::<Vec<_>>().into_iter().rev().collect()
            });
        let (storage, windows, expected) = Default::default();
        Self { storage, windows, endgames: ENDGAMES.clone(), dealt: 0, backups: vec![], expected }
    }

    fn next_start(&mut self) -> Start {
        self.dealt += 1;
        self.endgames[self.dealt].0
    }

    fn next_number(&mut self) -> DealNumber {
        self.dealt += 1;
        number(self.dealt as i64)
    }

    fn open(&mut self, opening: Opening) -> TestWindow {
        let request = match opening {
            Opening::Resume => StartRequest::Resume,
            Opening::NewDeal => StartRequest::Start(self.next_start()),
        };
        TestWindow::in_memory(self.storage.clone(), request, self.next_number())
    }

    fn act(&mut self, window: usize, act: Act) {
        let was_open = self.windows[window].take().filter(|_| !matches!(act, Act::Reopen(_)));
        let opening = if let Act::Reopen(opening) = act { opening } else { Opening::Resume };
        let mut session = was_open.unwrap_or_else(|| self.open(opening));
        match act {
            Act::Reopen(_) => {}
            Act::Close => return,
            Act::Focus => _ = session.catch_up(),
            Act::Look => session.tick(seconds(4)),
            Act::Move(choice) => self.play_any(&mut session, choice),
            Act::UndoAndMove(choice) if session.game().record().cursor > 0 => {
                session.undo();
                self.play_any(&mut session, choice);
            }
            Act::UndoNewGame if !session.saved.current.is_started() => _ = session.undo(),
            Act::UndoAndMove(_) | Act::UndoNewGame => {}
            Act::Win => {
                let known = self.endgames.iter().find(|end| end.0 == session.start()).cloned();
                session.restart();
                for next in known.into_iter().flat_map(|end| end.1) {
                    self.play(&mut session, next);
                }
            }
            Act::NewGame => session.deal(self.next_start()),
            Act::Daily => session.play_daily(Day::today()),
            Act::ResumeKept(choice) => {
                let kept = session.kept_games();
                let key = kept.get(choice % kept.len().max(1)).map(|game| game.key);
                assert!(key.is_none_or(|key| session.resume_kept_game(key)));
            }
            Act::Set(field) => {
                let mut settings = session.settings().clone();
                *FIELDS[field](&mut settings) ^= true;
                *FIELDS[field](&mut self.expected.settings) = *FIELDS[field](&mut settings);
                session.set_settings(settings);
            }
            Act::Export => {
                self.backups.push((session.export().unwrap(), self.expected.settings.clone()));
            }
            Act::Import(choice) => {
                if let Some(backup) = self.backups.get(choice % self.backups.len().max(1)).cloned()
                {
                    let profile = Profile::read(backup.0.as_bytes()).unwrap();
                    session.import(profile, |_| true, self.next_number()).unwrap();
                    self.expected.settings = backup.1;
                }
            }
        }
        self.windows[window] = Some(session);
    }

    fn play_any(&mut self, session: &mut TestWindow, choice: usize) {
        let legal = session.game().board().legal_moves();
        if let Some(&next) = legal.get(choice % legal.len().max(1)) {
            self.play(session, next);
        }
    }

    /// The moves that a player undoes and then plays differently are theirs to drop.
    fn play(&mut self, session: &mut TestWindow, next: Move) {
        let (before, expected) = (Line::of(session.game()), &mut self.expected);
        let left = session.saved.replaced.as_ref().map(|(left, _)| left.start());
        session.tick(seconds(1));
        if session.play(next).is_ok() {
            expected.given_up.extend(left);
            expected.lines.retain(|line| !before.includes(line));
            expected.lines.push(Line::of(session.game()));
            if session.game().board().is_won() && !expected.won.contains(&before.0) {
                expected.won.push(before.0);
            }
        }
    }

    /// What a new window sees. It writes nothing.
    fn new_window(&self) -> TestWindow {
        TestWindow::open(
            Store::new(self.storage.clone(), WriteMode::Never),
            StartRequest::Resume,
            number(FRESH),
        )
    }

    fn check(&self, window: &TestWindow) {
        let Expected { settings, lines, given_up, won } = &self.expected;
        assert_eq!(window.settings(), settings);

        let history = window.history(Rules::default(), 0, usize::MAX);
        let results = |start: Start| history.iter().filter(move |game| game.record.start == start);
        assert!(history.iter().all(|game| results(game.record.start).count() == 1), "two results");
        assert!(won.iter().all(|&start| results(start).any(|game| game.won)), "a win is lost");
        let tally = window.tally(Rules::default());
        assert_eq!((tally.won as usize, tally.finished() as usize), (won.len(), history.len()));

        let own = window.kept_games().into_iter().map(|kept| kept.game);
        let side = window.side_games().into_iter().filter_map(|game| game.saved_game());
        let games = own.chain(side.map(|saved: SavedGame| saved.current));
        let reachable: Vec<Line> = games.map(|attempt| Line::of(&attempt.game)).collect();
        for line in lines.iter().filter(|line| !won.contains(&line.0)) {
            let is_kept = reachable.iter().any(|kept| kept.includes(line));
            let is_in_play = reachable.iter().any(|kept| kept.0 == line.0);
            let has_ended =
                given_up.contains(&line.0) && (is_in_play || results(line.0).count() == 1);
            assert!(is_kept || has_ended, "these moves are lost: {:?}", line.1);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: prop::test_runner::RngSeed::Fixed(14),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_move_result_or_setting_is_lost(acts in prop::collection::vec((0..2_usize, any_act()), 5..28)) {
        let mut computer = Computer::new();
        computer.act(0, Act::Reopen(Opening::NewDeal));
        let mut resumed = Line::of(computer.new_window().game());
        for (window, act) in acts {
            computer.act(window, act);
            let next = computer.new_window();
            computer.check(&next);
            let before = std::mem::replace(&mut resumed, Line::of(next.game()));
            let makes_no_move = matches!(
                act,
                Act::Reopen(Opening::Resume) | Act::Close | Act::Focus | Act::Look | Act::Set(_) | Act::Export
            );
            if makes_no_move && !before.1.is_empty() {
                prop_assert_eq!(&resumed, &before, "a window with no new move has won");
            }
        }
    }
}
