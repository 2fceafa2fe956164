//! Speech: says what has happened, what has come to the front, and what the focus is on.

use super::focused::Focused;
use super::stack::Stack;
use crate::scene::{Key, Millis};
use crate::screens::context::Context;
use crate::screens::effect::{Effect, Speech};
use crate::screens::widgets::{Control, Look};
use crate::screens::words::{Words, sentences};

/// About how long a synthesiser takes over each letter.
const TIME_PER_LETTER: Millis = 70;
/// Older news is dropped, so that speech keeps up with a game that plays itself.
const MOST_WAITING: usize = 2;

#[derive(Default)]
pub struct Narrator {
    last: Option<String>,
    /// About when that will have been said.
    ends: Millis,
    is_talking: bool,
    /// What came by itself while it was talking. Only the player or a new screen interrupts.
    waiting: Vec<String>,
    /// What the listener has been told of already.
    has_front: bool,
    notice: Option<(String, Option<Millis>)>,
    focus: Option<(Focused, String)>,
}

pub fn is_on(stack: &Stack, context: &Context) -> bool {
    context.can_speak && (context.settings.aids.speak || stack.sheets().is_guided())
}

impl Narrator {
    pub fn last(&self) -> Option<&str> {
        self.last.as_deref()
    }

    pub fn ends(&self) -> Millis {
        self.ends + self.waiting.iter().map(|text| time_to_say(text)).sum::<Millis>()
    }

    /// For when another screen or sheet has come to the front.
    pub fn note_new_front(&mut self) {
        (self.has_front, self.focus) = (false, None);
    }

    pub fn hush(&mut self, context: &mut Context) {
        self.waiting.clear();
        if std::mem::take(&mut self.is_talking) {
            self.ends = context.now;
            context.request(Effect::Speak(None));
        }
    }

    /// Returns whether the key was one of its own. Any key has already hushed it.
    pub fn key(
        &mut self,
        key: Key,
        focus: Option<Focused>,
        stack: &Stack,
        context: &mut Context,
    ) -> bool {
        let text = match (key, stack.front_game()) {
            (Key::Char('s'), _) => return true,
            (Key::Char('a'), _) => self.last.clone().unwrap_or_default(),
            (Key::Char('l'), Some(game)) => {
                game.read_out(focus.and_then(|it| it.table_id()), context)
            }
            (Key::Char('w' | 'l'), _) => introduction(stack, context),
            _ => return false,
        };
        self.say(text, context);
        true
    }

    /// Call it after anything has happened, with what the focus is on if speech is on.
    pub fn follow(&mut self, focus: Option<Focused>, stack: &Stack, context: &mut Context) {
        let mut news = context.take_narration();
        if !is_on(stack, context) || stack.navigator().attract().is_some() {
            self.note_new_front();
            return self.hush(context);
        }
        if !std::mem::replace(&mut self.has_front, true) {
            (self.ends, self.waiting) = (context.now, Vec::new());
            news.push(introduction(stack, context));
        }
        let notice = context.notices.shown().map(|notice| (notice.text.clone(), notice.until));
        if notice != self.notice {
            news.extend(notice.iter().map(|(text, _)| text.replace('\n', " ")));
            self.notice = notice;
        }
        let focus = focus.map(|focused| (focused.clone(), name_of(&focused, stack, context)));
        if let Some((focused, name)) = &focus
            && self.focus.as_ref().is_none_or(|(was_on, was)| !was_on.is(focused) || was != name)
        {
            news.push(name.clone());
        }
        self.focus = focus;
        self.waiting.extend(Some(sentences(news)).filter(|text| !text.is_empty()));
        self.waiting.drain(..self.waiting.len().saturating_sub(MOST_WAITING));
        if context.now >= self.ends {
            let text = std::mem::take(&mut self.waiting).join(" ");
            self.say(text, context);
        } else if !self.waiting.is_empty() {
            context.wake_at(self.ends);
        }
    }

    fn say(&mut self, text: String, context: &mut Context) {
        if !text.is_empty() {
            self.ends = context.now + time_to_say(&text);
            (self.last, self.is_talking) = (Some(text.clone()), true);
            context.request(Effect::Speak(Some(Speech {
                text,
                language: context.words.language,
                volume: context.settings.volume,
            })));
        }
    }
}

fn time_to_say(text: &str) -> Millis {
    TIME_PER_LETTER * text.chars().count() as Millis
}

/// What someone who looked would take in first.
fn introduction(stack: &Stack, context: &Context) -> String {
    let is_written = stack.sheets().is_open() || stack.navigator().is_tended();
    if let Some(page) = is_written.then(|| stack.front_page(context)) {
        let text: Vec<String> = page.scrolling_labels.into_iter().map(|line| line.text).collect();
        return sentences(page.labels.into_iter().map(|label| label.text).chain([text.join(" ")]));
    }
    match (stack.game(), stack.navigator().name()) {
        (Some(game), _) => game.read_out(None, context),
        (None, "home") => sentences([context.title(), context.words.say("start-game")]),
        (None, "sizes") => context.words.say("say-sizes"),
        (None, _) => String::new(),
    }
}

fn name_of(focused: &Focused, stack: &Stack, context: &Context) -> String {
    match (focused, stack.game()) {
        (Focused::OnTable { id, .. }, Some(game)) => game.name_of(*id, context),
        (Focused::Control(control), _) => name_of_control(control, &context.words),
        _ => context.words.say("say-controls"),
    }
}

fn name_of_control(control: &Control, words: &Words) -> String {
    // One that shows only an icon is called by its name, less any number.
    let kind =
        control.name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '-');
    let label = if control.label.is_empty() && words.has(kind) {
        words.say(kind)
    } else {
        control.label.clone()
    };
    let state = match control.look {
        _ if control.on => words.say("say-on-state"),
        Look::Switch => words.say("say-off-state"),
        _ => String::new(),
    };
    let mut phrases = [label, control.note.clone(), state];
    if control.look == Look::DropDown {
        phrases.swap(0, 1);
    }
    sentences(phrases)
}
