//! Decides when a player's first large jigsaw shows how to zoom and to select. The lesson plays on a
//! card over the empty board, so it moves none of the real pieces and never delays a press.

use super::playfield::Playfield;
use super::toolbar::{self, MANY_PIECES};
use super::tools::LitTools;
use crate::scene::Millis;
use crate::ui::Context;
use crate::ui::widgets::MOVING;

/// The lesson waits this long, for the scattered pieces to leave the board.
const DELAY: Millis = 2 * MOVING;
/// Each topic is shown for this long, which is enough to read its caption.
const TOPIC_TIME: Millis = 5000;
const TOPICS: [Topic; 2] = [Topic::Zoom, Topic::Select];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Zoom,
    Select,
}

#[derive(Default)]
pub struct Lesson {
    /// When the lesson starts. `None` while there is none.
    start: Option<Millis>,
    /// The topic that is showing.
    scene: Option<Scene>,
    /// The player carried on with the puzzle, so it has no lesson, even if none had appeared yet.
    is_dismissed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    pub topic: Topic,
    start: Millis,
    /// Whether the scene shows fingers instead of a mouse.
    pub is_by_touch: bool,
}

impl Lesson {
    pub fn scene(&self) -> Option<Scene> {
        self.scene
    }

    pub fn stop(&mut self) {
        *self =
            Lesson { is_dismissed: self.is_dismissed || self.start.is_some(), ..Lesson::default() };
    }

    pub fn tick(&mut self, field: &Playfield, context: &mut Context) {
        let is_new = !context.settings().puzzle().lesson_seen && !self.is_dismissed;
        if !(is_new || self.scene.is_some()) || !is_teachable(field, context) {
            return self.stop();
        }
        let first = *self.start.get_or_insert(context.now + DELAY);
        if context.wait_until(first) {
            return;
        }
        let number = (context.now - first) / TOPIC_TIME;
        let Some(&topic) = TOPICS.get(number as usize) else { return self.stop() };
        let start = first + number * TOPIC_TIME;
        context.wake_at(start + TOPIC_TIME);
        if self.scene.is_none_or(|scene| scene.topic != topic) {
            let scene = Scene { topic, start, is_by_touch: context.is_touching };
            self.scene = Some(scene);
            context.change_settings(|settings| settings.puzzle_mut().lesson_seen = true);
            context.narrate(scene.caption(field, context));
        }
    }
}

/// Whether the table holds a large puzzle that nobody has begun, and the player can use gestures.
fn is_teachable(field: &Playfield, context: &Context) -> bool {
    let (puzzle, aids) = (field.puzzle(), context.settings().aids);
    field.table().is_some()
        && field.session().is_active()
        && puzzle.cut().count() >= MANY_PIECES
        && field.session().progress().fitted() == 0
        && !aids.uses_switches()
        && aids.dwell == 0
}

impl Scene {
    pub fn name(self) -> &'static str {
        match self.topic {
            Topic::Zoom => "zoom",
            Topic::Select => "select",
        }
    }

    /// How far the scene has run, from 0 to 1.
    pub fn progress(self, context: &Context) -> f32 {
        context.progress(self.start, TOPIC_TIME)
    }

    pub fn caption(self, field: &Playfield, context: &Context) -> String {
        let words = &context.words;
        let id = match (self.topic, self.is_by_touch) {
            (Topic::Zoom, true) => "lesson-pinch",
            (Topic::Zoom, false) => "lesson-wheel",
            (Topic::Select, false) => "lesson-right-drag",
            (Topic::Select, true) => {
                let bar = toolbar::lay_out(field.session(), LitTools::default(), context);
                let is_on_bar = bar.controls.iter().any(|control| control.name == "select");
                if is_on_bar { "lesson-select" } else { "lesson-sort-select" }
            }
        };
        words.fill(id, ["sort", "select"].map(|name| (name, words.say(name).into())))
    }
}
