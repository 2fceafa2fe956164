//! Prompts that get stronger the longer the player pauses. First the piece or card to move sways,
//! then its destination glows, and then an animated hand shows what to tap.

use std::f32::consts::{PI, TAU};

use serde_json::{Value, json};

use super::spacing::unit;
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Colour, Millis};
use crate::ui::Context;
use crate::ui::widgets::Painter;

/// How long the player must pause before the next, stronger prompt appears.
const PROMPT_DELAY: Millis = 5000;
/// Replaces `PROMPT_DELAY` if the previous move needed the strongest prompt, the pointing hand.
const SHORT_PROMPT_DELAY: Millis = 1500;
/// How long prompts stay animated after the player's last attempt. After that they stand still, so
/// that the machine can sleep.
const ANIMATION_TIME: Millis = 60_000;
const STIR_TIME: Millis = 900;
const STIR_INTERVAL: Millis = 2500;
const FADE: Millis = 500;
/// The time that the animated hand takes to tap one target and move to the next.
const TAP_TIME: Millis = 1600;
/// Where the hand's fingertip is in its icon.
const FINGERTIP: Point = xy(9.0 / 24.0, 2.0 / 24.0);

/// The levels of prompt, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prompt {
    None,
    Stir,
    Glow,
    Hand,
}

/// Decides which level of prompt is showing, and animates it.
pub struct Prompter {
    prompt: Prompt,
    /// When the current level began.
    since: Millis,
    /// How long to wait before showing the next level of prompt.
    step: Millis,
    /// What `step` is unless the previous move needed the hand.
    usual_step: Millis,
    /// When the player last tried something. `None` if nobody has played yet.
    played_at: Option<Millis>,
    started_at: Millis,
}

/// The move that the prompts suggest: where the piece or card lies, and where it should go.
#[derive(Clone, Copy)]
pub struct Suggestion {
    pub from: Rect,
    pub to: Rect,
    pub gesture: Gesture,
}

/// What the animated hand taps: the thing to move, its destination, or both in turn.
#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    From,
    FromThenTo,
    To,
}

impl Prompter {
    pub fn new(now: Millis) -> Prompter {
        Prompter {
            prompt: Prompt::None,
            since: now,
            step: PROMPT_DELAY,
            usual_step: PROMPT_DELAY,
            played_at: None,
            started_at: now,
        }
    }

    /// Waits `times` as long before each prompt, for a game whose moves take longer to find.
    pub fn slowed(self, times: Millis) -> Prompter {
        Prompter { step: times * PROMPT_DELAY, usual_step: times * PROMPT_DELAY, ..self }
    }

    pub fn prompt(&self) -> Prompt {
        self.prompt
    }

    /// The time at which the prompts stop being animated, or `None` if nobody has played yet.
    pub fn lasts_until(&self) -> Option<Millis> {
        self.played_at.map(|time| time + ANIMATION_TIME)
    }

    /// Records that the player has tried something, which keeps the prompts animated.
    pub fn note_try(&mut self, now: Millis) {
        self.played_at = Some(now);
    }

    pub fn note_right_move(&mut self, now: Millis) {
        let usual_step = self.usual_step;
        let step = if self.prompt == Prompt::Hand { SHORT_PROMPT_DELAY } else { usual_step };
        *self = Prompter { step, usual_step, played_at: Some(now), ..Prompter::new(now) };
    }

    /// Restarts the countdown to the next prompt.
    pub fn restart_pause(&mut self, now: Millis) {
        self.since = now;
    }

    /// Raises the prompt by one level at once, and at least to `Glow`. A wrong move has no other
    /// effect.
    pub fn note_wrong_move(&mut self, now: Millis) {
        self.raise(self.next().max(Prompt::Glow), now);
    }

    /// Jumps to the strongest prompt, the pointing hand, because the player asked for help. Returns
    /// true if the hand was already showing.
    pub fn ask(&mut self, now: Millis) -> bool {
        self.note_try(now);
        let was_showing = self.prompt == Prompt::Hand;
        self.raise(Prompt::Hand, now);
        was_showing
    }

    /// Raises the prompt by one level when the player has paused for long enough. Returns true if
    /// it has just reached `Prompt::Hand`.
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
        context.now < self.played_at.unwrap_or(self.started_at) + ANIMATION_TIME
    }

    /// The offset, in pixels, at which to draw the suggested piece or card so that it sways.
    pub fn sway(&self, context: &Context) -> Point {
        let stirs = matches!(self.prompt, Prompt::Stir | Prompt::Glow);
        if !stirs || !self.is_moving(context) || context.settings().reduced_motion {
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

    /// The current prompt in JSON, for `--describe`. Null if no prompt is showing.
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

/// Draws an animated hand tapping `choice`, once there has been no input for a while. It is used on
/// screens that offer buttons or pictures to choose from.
pub fn point_after_pause(painter: &mut Painter, choice: Rect, context: &Context) {
    match pointing_since(context) {
        since if context.now < since => context.wake_at(since),
        since => {
            let is_moving = context.now < context.last_input + ANIMATION_TIME;
            draw_taps(painter, &[choice], is_moving.then_some(since), context);
        }
    }
}

/// The hand that `point_after_pause` draws, in JSON for `--describe`. Null until it appears.
pub fn describe_pointing(choice: Rect, context: &Context) -> Value {
    let place = context.describe(choice);
    let prompt = json!({"stage": "hand", "from": place, "to": null, "tap": place});
    if context.now >= pointing_since(context) { prompt } else { Value::Null }
}

fn pointing_since(context: &Context) -> Millis {
    context.last_input + 2 * PROMPT_DELAY
}

/// Draws the hand tapping each rectangle in turn, over and over. `since` is when the animation
/// began. If it is `None`, the hand rests on the first rectangle.
fn draw_taps(painter: &mut Painter, taps: &[Rect], since: Option<Millis>, context: &Context) {
    let side = (0.22 * unit(context)).round();
    let mut tip = taps[0].centre();
    if let Some(since) = since {
        let (beats, start) =
            ((context.now - since) / TAP_TIME, context.now - (context.now - since) % TAP_TIME);
        let [here, next] = [0, 1].map(|ahead| taps[(beats as usize + ahead) % taps.len()].centre());
        tip = here;
        context.wake_at(start + TAP_TIME);
        if !context.settings().reduced_motion {
            let time = context.progress(start, TAP_TIME);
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
        // The radius grows in a few steps, because each size of ring needs its own image in the
        // atlas.
        let radius = (hand * (0.1 + 0.03 * (time * 8.0).floor())).round();
        let ring = Rect::around(at.rounded(), xy(radius, radius) * 2.0);
        painter.outline(ring, radius, context.theme.px(4.0), Colour::WHITE.faded(1.5 - 1.5 * time));
    }
}
