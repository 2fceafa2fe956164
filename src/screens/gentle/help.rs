//! Help that grows with the pause: the thing to move stirs, then its place glows, then a hand
//! shows the move.

use std::f32::consts::{PI, TAU};

use serde_json::{Value, json};

use super::spacing::unit;
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Colour, Millis};
use crate::screens::context::Context;
use crate::screens::widgets::Painter;

/// The pause before each further prompt.
const STEP: Millis = 5000;
/// The same for someone who needed the hand last time.
const SHORT_STEP: Millis = 1500;
/// Prompts move for this long after the last try. Then they are still, so the machine can sleep.
const PATIENCE: Millis = 60_000;
const STIR_TIME: Millis = 900;
const STIR_INTERVAL: Millis = 2500;
const FADE: Millis = 500;
/// The hand taps one thing in this time, and goes on to the next.
const BEAT: Millis = 1600;
/// Where the hand's fingertip is in its icon.
const FINGERTIP: Point = xy(9.0 / 24.0, 2.0 / 24.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prompt {
    None,
    Stir,
    Glow,
    Hand,
}

pub struct Prompter {
    prompt: Prompt,
    since: Millis,
    step: Millis,
    played_at: Option<Millis>,
    started_at: Millis,
}

/// The move that the prompts show.
#[derive(Clone, Copy)]
pub struct Suggestion {
    pub from: Rect,
    pub to: Rect,
    pub gesture: Gesture,
}

/// The taps that are still needed.
#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    From,
    FromThenTo,
    To,
}

impl Prompter {
    pub fn new(now: Millis) -> Prompter {
        Prompter { prompt: Prompt::None, since: now, step: STEP, played_at: None, started_at: now }
    }

    pub fn prompt(&self) -> Prompt {
        self.prompt
    }

    /// Until when it is shown to someone who has been playing.
    pub fn lasts_until(&self) -> Option<Millis> {
        self.played_at.map(|time| time + PATIENCE)
    }

    pub fn note_try(&mut self, now: Millis) {
        self.played_at = Some(now);
    }

    pub fn note_right_move(&mut self, now: Millis) {
        let step = if self.prompt == Prompt::Hand { SHORT_STEP } else { STEP };
        *self = Prompter { step, played_at: Some(now), ..Prompter::new(now) };
    }

    /// A wrong move only brings the next prompt sooner.
    pub fn note_wrong_move(&mut self, now: Millis) {
        self.raise(self.next().max(Prompt::Glow), now);
    }

    /// Returns whether the hand was showing already.
    pub fn ask(&mut self, now: Millis) -> bool {
        self.note_try(now);
        let was_showing = self.prompt == Prompt::Hand;
        self.raise(Prompt::Hand, now);
        was_showing
    }

    /// Returns whether the hand has just come.
    pub fn tick(&mut self, context: &Context) -> bool {
        let before = self.prompt;
        if context.now >= self.since + self.step {
            self.raise(self.next(), context.now);
        }
        if self.prompt < Prompt::Hand {
            context.wake_at(self.since + self.step);
        }
        before < Prompt::Hand && self.prompt == Prompt::Hand
    }

    fn next(&self) -> Prompt {
        match self.prompt {
            Prompt::None => Prompt::Stir,
            Prompt::Stir => Prompt::Glow,
            Prompt::Glow | Prompt::Hand => Prompt::Hand,
        }
    }

    fn raise(&mut self, prompt: Prompt, now: Millis) {
        if prompt > self.prompt {
            (self.prompt, self.since) = (prompt, now);
        }
    }

    fn is_moving(&self, context: &Context) -> bool {
        context.now < self.played_at.unwrap_or(self.started_at) + PATIENCE
    }

    /// How far the suggested piece or card is from its place, in pixels.
    pub fn sway(&self, context: &Context) -> Point {
        let stirs = matches!(self.prompt, Prompt::Stir | Prompt::Glow);
        if !stirs || !self.is_moving(context) || context.settings.reduced_motion {
            return Point::default();
        }
        let start = context.now - (context.now - self.since) % STIR_INTERVAL;
        context.wake_at(start + STIR_INTERVAL);
        let time = context.progress(start, STIR_TIME);
        let strength = (time * PI).sin() * 0.018 * unit(context);
        (xy((time * 2.0 * TAU).sin(), -0.5) * strength).rounded()
    }

    /// How brightly the suggested place glows, from 0 to 1.
    pub fn glow(&self, context: &Context) -> f32 {
        match self.prompt {
            Prompt::None | Prompt::Stir => 0.0,
            Prompt::Glow => context.progress(self.since, FADE),
            Prompt::Hand => 1.0,
        }
    }

    pub fn draw_hand(&self, painter: &mut Painter, suggestion: Suggestion, context: &Context) {
        if self.prompt == Prompt::Hand {
            let since = self.is_moving(context).then_some(self.since);
            draw_taps(painter, &suggestion.taps(), since, context);
        }
    }

    /// As `--describe` gives it.
    pub fn describe(&self, suggestion: Option<Suggestion>, context: &Context) -> Value {
        let (stage, Some(suggestion)) = (self.prompt, suggestion) else { return Value::Null };
        let name = match stage {
            Prompt::None => return Value::Null,
            Prompt::Stir => "stir",
            Prompt::Glow => "glow",
            Prompt::Hand => "hand",
        };
        json!({
            "stage": name,
            "from": context.describe(suggestion.from),
            "to": (stage >= Prompt::Glow).then(|| context.describe(suggestion.to)),
            "tap": (stage == Prompt::Hand).then(|| context.describe(suggestion.taps()[0])),
        })
    }
}

impl Suggestion {
    fn taps(self) -> Vec<Rect> {
        match self.gesture {
            Gesture::From => vec![self.from],
            Gesture::FromThenTo => vec![self.from, self.to],
            Gesture::To => vec![self.to],
        }
    }
}

/// On a screen of choices, the hand comes to one of them when nothing has happened for a while.
pub fn point_after_pause(painter: &mut Painter, choice: Rect, context: &Context) {
    match pointing_since(context) {
        since if context.now < since => context.wake_at(since),
        since => {
            let is_moving = context.now < context.last_input + PATIENCE;
            draw_taps(painter, &[choice], is_moving.then_some(since), context);
        }
    }
}

/// That hand, as `--describe` gives it.
pub fn describe_pointing(choice: Rect, context: &Context) -> Value {
    let place = context.describe(choice);
    let prompt = json!({"stage": "hand", "from": place, "to": null, "tap": place});
    if context.now >= pointing_since(context) { prompt } else { Value::Null }
}

fn pointing_since(context: &Context) -> Millis {
    context.last_input + 2 * STEP
}

/// The hand taps each in turn, over and over. With no start it rests on the first.
fn draw_taps(painter: &mut Painter, taps: &[Rect], since: Option<Millis>, context: &Context) {
    let side = (0.22 * unit(context)).round();
    let mut tip = taps[0].centre();
    if let Some(since) = since {
        let (beats, start) =
            ((context.now - since) / BEAT, context.now - (context.now - since) % BEAT);
        let [here, next] = [0, 1].map(|ahead| taps[(beats as usize + ahead) % taps.len()].centre());
        tip = here;
        context.wake_at(start + BEAT);
        if !context.settings.reduced_motion {
            let time = context.progress(start, BEAT);
            let part = |from: f32, to: f32| ((time - from) / (to - from)).clamp(0.0, 1.0);
            draw_ripple(painter, here, part(0.15, 0.55), side, context);
            let (lift, travel) =
                ((part(0.3, 1.0) * PI).sin(), 0.5 - (part(0.5, 1.0) * PI).cos() / 2.0);
            tip = here.towards(next, travel) + xy(0.06, 0.14) * (side * lift);
        }
    }
    let centre = tip + (xy(0.5, 0.5) - FINGERTIP) * side;
    painter.icon("hand", centre + xy(0.025, 0.035) * side, side, Colour::BLACK.faded(0.3));
    painter.icon("hand", centre, side, Colour::WHITE);
}

fn draw_ripple(painter: &mut Painter, at: Point, time: f32, hand: f32, context: &Context) {
    if 0.0 < time && time < 1.0 {
        // In a few steps, since each size is art of its own.
        let radius = (hand * (0.1 + 0.03 * (time * 8.0).floor())).round();
        let ring = Rect::around(at.rounded(), xy(radius, radius) * 2.0);
        painter.outline(ring, radius, context.theme.px(4.0), Colour::WHITE.faded(1.5 - 1.5 * time));
    }
}
