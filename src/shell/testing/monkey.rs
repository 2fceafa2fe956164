//! Random input of every kind for monkey tests. It is seeded, and aimed mostly at what is on
//! screen.

use std::path::PathBuf;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::{MOUSE, rect};
use crate::geometry::{Point, xy};
use crate::scene::{Button, Input, Key, Millis, Phase, Pointer, PointerId};
use crate::shell::App;

const POINTERS: [PointerId; 6] = [
    MOUSE,
    MOUSE,
    PointerId::Mouse(Button::Right),
    PointerId::Mouse(Button::Middle),
    PointerId::Finger { device: 1, finger: 1 },
    PointerId::Finger { device: 1, finger: 2 },
];
const KEYS: [Key; 16] = {
    use Key::*;
    [
        Undo, Undo, Redo, Escape, Enter, Enter, Backspace, Left, Right, Up, Down, PageUp, PageDown,
        Next, Previous, Help,
    ]
};
const LETTERS: &[u8] = b"bghhhetcf+-0pmrqvdn12";

pub struct Monkey {
    random: Xoshiro256PlusPlus,
    down: Vec<PointerId>,
    /// The names of controls that the monkey never aims at.
    pub avoids: &'static [&'static str],
}

impl Monkey {
    pub fn new(seed: u64) -> Monkey {
        Monkey { random: Xoshiro256PlusPlus::seed_from_u64(seed), down: Vec::new(), avoids: &[] }
    }

    /// A random delay between inputs, usually too short for an animation to end.
    pub fn pause(&mut self) -> Millis {
        if self.random.random_ratio(1, 8) { 600 } else { self.random.random_range(0..40) }
    }

    /// A few random inputs, in an order that the real event pump could produce.
    pub fn inputs(&mut self, app: &App) -> Vec<Input> {
        let screen = app.describe();
        let controls = screen["controls"].as_object().unwrap().iter().filter(|(name, _)| {
            // Avoiding `pieces` also avoids `pieces-2000`.
            !self
                .avoids
                .contains(&name.trim_end_matches(|it: char| it.is_ascii_digit() || it == '-'))
        });
        let controls: Vec<&Value> = controls.map(|(_, place)| place).collect();
        let list = |value: &'_ Value| value.as_array().cloned().unwrap_or_default();
        let pieces = list(&screen["pieces"]).into_iter().map(|piece| piece["rect"].clone());
        let pairs = list(&screen["cards"]).into_iter().filter_map(|card| card.get("rect").cloned());
        let things: Vec<Value> = pieces
            .chain(pairs)
            .chain(
                list(&screen["cards"])
                    .iter()
                    .flat_map(|column| list(column).into_iter().rev().take(2)),
            )
            .collect();

        let mut inputs = Vec::new();
        for _ in 0..4 {
            let anywhere = xy(
                self.random.random_range(-200.0..1200.0),
                self.random.random_range(-200.0..800.0),
            );
            let thing =
                things.choose(&mut self.random).map_or(anywhere, |thing| rect(thing).centre());
            let control = controls
                .choose(&mut self.random)
                .map_or(anywhere, |control| rect(control).centre());
            let id = *POINTERS.choose(&mut self.random).unwrap();
            match self.random.random_range(0..=100) {
                0..25 => inputs.extend(self.tap(id, thing)),
                25..37 => inputs.extend(self.tap(MOUSE, control)),
                37..50 => inputs.push(self.step(id, Phase::Move, thing)),
                50..72 => {
                    let id = self.down.last().copied().unwrap_or(id);
                    let ends = [Phase::Move, Phase::Release, Phase::Release, Phase::Cancel];
                    let (phase, at) = (
                        *ends.choose(&mut self.random).unwrap(),
                        if self.random.random() { thing } else { anywhere },
                    );
                    inputs.extend([self.step(id, Phase::Move, anywhere), self.step(id, phase, at)]);
                }
                72..85 => inputs.push(Input::Key(*KEYS.choose(&mut self.random).unwrap())),
                85..94 => inputs.push(Input::Key(Key::Char(char::from(
                    *LETTERS.choose(&mut self.random).unwrap(),
                )))),
                94..97 => inputs.push(Input::Wheel {
                    at: anywhere,
                    steps: self.random.random_range(-4.0..4.0),
                }),
                97 => {
                    inputs.extend([Input::Hover(Some(anywhere)), Input::Modifier(anywhere.x < 0.0)])
                }
                100 => inputs.push(Input::Dropped(self.files())),
                98 => inputs.extend([Input::Shown(false), Input::Shown(true)]),
                _ => inputs.push(Input::Resized(xy(
                    self.random.random_range(320.0..1100.0f32).round(),
                    self.random.random_range(240.0..700.0f32).round(),
                ))),
            }
        }
        inputs
    }

    /// Lifts every pointer.
    pub fn let_go(&mut self) -> Vec<Input> {
        self.down
            .clone()
            .into_iter()
            .map(|id| self.step(id, Phase::Cancel, Point::default()))
            .collect()
    }

    /// The paths for a drag and drop. Sometimes there are none, as when text is dropped.
    fn files(&mut self) -> Vec<PathBuf> {
        let count = self.random.random_range(0..3);
        (0..count)
            .map(|_| format!("/dropped/{}.jpg", self.random.random_range(0..5)).into())
            .collect()
    }

    fn tap(&mut self, id: PointerId, at: Point) -> [Input; 2] {
        [self.step(id, Phase::Move, at), self.step(id, Phase::Release, at)]
    }

    /// An event for pointer `id`. If the pointer is not down, the event is a press whatever `phase`
    /// is.
    fn step(&mut self, id: PointerId, phase: Phase, at: Point) -> Input {
        let phase = if self.down.contains(&id) { phase } else { Phase::Press };
        self.down.retain(|&other| other != id);
        self.down.extend(matches!(phase, Phase::Press | Phase::Move).then_some(id));
        Input::Pointer(Pointer { id, phase, at })
    }
}
