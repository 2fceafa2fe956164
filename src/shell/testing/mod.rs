//! A scripted player for tests and benchmarks. Time is simulated, and passes only in
//! `Player::wait`.

#[cfg(test)]
mod monkey;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use serde_json::Value;

use super::{App, Launch, Start};
use crate::games;
use crate::games::cards::jobs::{CoachJob, Search, Solved, Thought};
use crate::games::cards::rules::Game;
use crate::games::cards::saves::CardSave;
use crate::games::cards::{CardGame, CardRequest};
use crate::games::puzzle::jobs::{Decode, Opened, PuzzleNews};
use crate::games::puzzle::options::{PieceCount, PuzzleOptions};
use crate::games::puzzle::rules::{Grid, Style};
use crate::games::{patience, spider};
use crate::geometry::{Point, Rect, xy};
use crate::library::Library;
use crate::picture::{Picture, Source};
use crate::protocol::{Effect, Outcome, Platform};
use crate::scene::{Button, Input, Millis, Phase, Pointer, PointerId};
use crate::ui::GameId;
#[cfg(test)]
pub use monkey::Monkey;

pub const MOUSE: PointerId = PointerId::Mouse(Button::Left);

pub struct Player {
    pub app: App,
    pub now: Millis,
    /// The app's effects that were left unanswered, for a test to inspect.
    pub effects: Vec<Effect>,
    /// The pictures that the app has asked to open.
    pub opened: Vec<Source>,
    /// Whether the card games' coaches and solvers answer.
    pub advises: bool,
    /// Spider's solver is slow, so it answers only if this is set too.
    pub solves: bool,
    /// How long a picture takes to open.
    pub decode_time: Millis,
    load: fn(&Source) -> Picture,
    /// If set, this answers all other effects in place of the built-in fakes.
    pub backend: Option<Box<dyn Fn(Effect) -> Vec<Outcome>>>,
    /// The library that `backend` uses. If it is set, a change of player replaces it.
    pub library: Option<Rc<RefCell<Rc<Library>>>>,
    /// The outcomes of pictures being opened, each with the time at which it is delivered.
    decoding: VecDeque<(Millis, Outcome)>,
}

/// A piece as `--describe` gives it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shown {
    pub id: u64,
    /// `column` and `row` are both 0 if the cut is not a grid.
    pub column: u64,
    pub row: u64,
    pub rect: Rect,
    /// Where the piece belongs, which `--describe` calls `home`.
    pub own_place: Rect,
    pub placed: bool,
    pub group: u64,
}

impl Shown {
    /// The centre of the piece's cell, on a board of `across` by `down` pieces.
    pub fn home(self, board: Rect, [across, down]: [u64; 2]) -> Point {
        let share =
            xy((self.column as f32 + 0.5) / across as f32, (self.row as f32 + 0.5) / down as f32);
        Rect::UNIT.map(share, board)
    }
}

pub fn rect(value: &Value) -> Rect {
    let [x, y, width, height] =
        [0, 1, 2, 3].map(|index| value[index].as_f64().expect("a rectangle") as f32);
    Rect::new(x, y, width, height)
}

/// A test picture that gets redder to the right and greener downwards.
#[cfg(test)]
pub fn gradient(_: &Source) -> Picture {
    let level = |side: u32| {
        image::RgbaImage::from_fn(3 * side, 2 * side, |x, y| {
            image::Rgba([(x * 85 / side) as u8, (y * 127 / side) as u8, 90, 255])
        })
    };
    Picture { original: [192, 128], levels: [64, 32, 16].map(level).into(), outline: Vec::new() }
}

/// Whether the frame stretches a cached layer instead of redrawing it, as happens during a zoom.
#[cfg(test)]
pub fn is_stretched(list: &crate::scene::DrawList) -> bool {
    list.items.iter().any(|(item, _)| matches!(item, crate::scene::Item::Layer(layer) if layer.view.size() != layer.onto.size()))
}

pub fn puzzle_launch(style: Style, across: usize, down: usize, broken: bool) -> Launch {
    let options = PuzzleOptions {
        cut: None,
        style: Some(style),
        count: Some(PieceCount::Exactly(Grid { across, down })),
        seed: Some(1),
        broken,
        gentle: false,
        mystery: false,
    };
    let mut launch =
        Launch { start: Start::Puzzle { options, resume: false }, ..Launch::default() };
    // The player knows the game and keeps the table bare, so a piece can be dropped anywhere.
    let settings = launch.settings.puzzle_mut();
    (settings.box_picture, settings.lesson_seen) = (false, true);
    launch
}

pub fn game_named(name: &str) -> GameId {
    games::ids().find(|game| game.definition().name == name).expect("a game's name")
}

pub fn card_launch<T: CardGame>(game: Game<T>) -> Launch {
    let request = CardRequest { opened: Some(CardSave::new(game)), ..CardRequest::default() };
    Launch {
        start: Start::Game { game: game_named(T::NAME), request: Some(Box::new(request)) },
        ..Launch::default()
    }
}

/// The answer to a request for this game's coach or, if `solves` is true, for its solver.
fn card_advice<T: CardGame>(effect: &Effect, solves: bool) -> Option<Outcome> {
    if let Some(job) = effect.job::<CoachJob<T>>() {
        return Some(job.clone().answer(Thought::Quick, &|| false).into());
    }
    let &Search { ref table, relaxed, .. } = effect.job::<Search<T>>().filter(|_| solves)?;
    // The search is limited by polls and not by time, so that a slow machine gives the same answer.
    let mut polls = 0..2000;
    let verdict = table.solve(relaxed, &mut || polls.next().is_none());
    Some(Solved { table: table.clone(), relaxed, verdict }.into())
}

impl Player {
    pub fn new(launch: Launch, size: Point, load: fn(&Source) -> Picture) -> Player {
        let mut player = Player {
            app: App::new(launch, size),
            now: 0,
            effects: Vec::new(),
            opened: Vec::new(),
            advises: true,
            solves: false,
            decode_time: 0,
            load,
            backend: None,
            library: None,
            decoding: VecDeque::new(),
        };
        player.wait(0);
        player
    }

    pub fn send(&mut self, input: Input) {
        self.app.input(input, self.now);
        self.wait(0);
    }

    /// Runs the app for `time` milliseconds. Returns whether it then still wants a wake-up.
    pub fn wait(&mut self, time: Millis) -> bool {
        let end = self.now + time;
        loop {
            self.app.tick(self.now);
            while self.answer() {}
            let wake = self.app.take_wake();
            if self.now == end {
                return wake.is_some();
            }
            let decoded = self.decoding.front().map_or(end, |&(ready, _)| ready);
            self.now = wake.unwrap_or(end).min(decoded).max(self.now + 16).min(end);
        }
    }

    /// Answers the app's effects, and returns whether there was anything to do.
    fn answer(&mut self) -> bool {
        let effects = self.app.take_effects();
        let mut any = !effects.is_empty();
        for effect in effects {
            if let (Effect::Platform(Platform::Switch(switch)), Some(library)) =
                (&effect, &self.library)
            {
                let (next, problem) = library.borrow().switch(switch);
                assert!(problem.is_none(), "{problem:?}");
                self.app.switch_player(switch.then.clone(), &next);
                library.replace(Rc::new(next));
                // The rest were asked for by the last player's screens.
                break;
            }
            let advice = || {
                card_advice::<spider::rules::Table>(&effect, self.solves)
                    .or_else(|| card_advice::<patience::rules::Table>(&effect, true))
            };
            if let Some(advice) = self.advises.then(advice).flatten() {
                self.app.receive(advice, self.now);
                continue;
            }
            if let Some(backend) = &self.backend {
                backend(effect).into_iter().for_each(|it| self.app.receive(it, self.now));
                continue;
            }
            if let Some(&Decode::Open { ticket, ref picture, .. }) = effect.job() {
                self.opened.push(picture.clone());
                let result = Ok(Box::new(Opened::plain(picture, (self.load)(picture))));
                let news = PuzzleNews::Opened { ticket, picture: picture.clone(), result };
                self.decoding.push_back((self.now + self.decode_time, news.into()));
            } else {
                self.effects.push(effect);
            }
        }
        while self.decoding.front().is_some_and(|(ready, _)| *ready <= self.now) {
            let (_, outcome) = self.decoding.pop_front().unwrap();
            self.app.receive(outcome, self.now);
            any = true;
        }
        any
    }

    pub fn pointer(&mut self, id: PointerId, phase: Phase, at: Point) {
        self.send(Input::Pointer(Pointer { id, phase, at }));
    }

    pub fn drag(&mut self, from: Point, to: Point) {
        self.pointer(MOUSE, Phase::Press, from);
        self.pointer(MOUSE, Phase::Move, from + xy(40.0, 40.0));
        self.pointer(MOUSE, Phase::Release, to);
    }

    pub fn pieces(&self) -> Vec<Shown> {
        let shown = |piece: &Value| {
            let number = |key: &str| piece[key].as_u64().expect("a number");
            Shown {
                id: number("id"),
                column: piece["column"].as_u64().unwrap_or(0),
                row: piece["row"].as_u64().unwrap_or(0),
                rect: rect(&piece["rect"]),
                own_place: rect(&piece["home"]),
                placed: piece["placed"] == true,
                group: number("group"),
            }
        };
        self.app.describe()["pieces"].as_array().expect("a puzzle").iter().map(shown).collect()
    }

    pub fn board(&self) -> Rect {
        rect(&self.app.describe()["board"])
    }
}
