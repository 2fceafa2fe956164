//! Spoken output: announces game events, each new screen or menu, and the focused item.

use super::focused::Focused;
use super::navigator::Screen;
use super::scan;
use super::stack::Stack;
use crate::kiosk::AppContext;
use crate::protocol::{Effect, Platform, Speech};
use crate::scene::{Key, Millis};
use crate::ui::Action;
use crate::ui::widgets::{Control, Look};
use crate::words::{Words, sentences};

/// Roughly how long a speech synthesiser takes per character.
const TIME_PER_LETTER: Millis = 70;
/// The most announcements that may queue. Older ones are dropped, so that speech keeps up with a
/// game that plays itself.
const MOST_WAITING: usize = 2;

#[derive(Default)]
pub struct Narrator {
    /// The text most recently sent to the synthesiser.
    last: Option<String>,
    /// The estimated time at which `last` will have been spoken.
    ends: Millis,
    is_talking: bool,
    /// Announcements queued behind the current speech. Only the player's input or a new screen or
    /// sheet interrupts speech.
    waiting: Vec<String>,
    /// Whether the screen or sheet in front has been announced.
    has_announced_front: bool,
    /// The notice last announced, with its expiry time.
    notice: Option<(String, Option<Millis>)>,
    /// The focused item last announced, with the words used for it.
    focus: Option<(Focused, String)>,
}

pub fn is_on(stack: &Stack, context: &AppContext) -> bool {
    context.can_speak && (context.settings().aids.speak || stack.sheets().is_guided())
}

impl Narrator {
    pub fn last(&self) -> Option<&str> {
        self.last.as_deref()
    }

    /// The estimated time at which all speech, including the queue, will be over.
    pub fn ends(&self) -> Millis {
        self.ends + self.waiting.iter().map(|text| time_to_say(text)).sum::<Millis>()
    }

    /// Call it when another screen or sheet comes to the front, so that it will be announced.
    pub fn note_new_front(&mut self) {
        (self.has_announced_front, self.focus) = (false, None);
    }

    pub fn hush(&mut self, context: &mut AppContext) {
        self.waiting.clear();
        if std::mem::take(&mut self.is_talking) {
            self.ends = context.now;
            context.request(Effect::Platform(Platform::Speak(None)));
        }
    }

    /// Handles the speech keys: S stops, A repeats, W describes the screen and L reads out the
    /// game. Returns whether `key` was one of them. S has nothing to do here, because every key
    /// press has already silenced speech.
    pub fn key(
        &mut self,
        key: Key,
        focus: Option<Focused>,
        stack: &Stack,
        context: &mut AppContext,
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

    /// Announces whatever has changed. Call it after every event, with the focused item if speech
    /// is on.
    pub fn follow(&mut self, focus: Option<Focused>, stack: &Stack, context: &mut AppContext) {
        let mut news = context.take_narration();
        if !is_on(stack, context) || stack.navigator().is_attracting() {
            self.note_new_front();
            return self.hush(context);
        }
        if !std::mem::replace(&mut self.has_announced_front, true) {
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

    fn say(&mut self, text: String, context: &mut AppContext) {
        if !text.is_empty() {
            self.ends = context.now + time_to_say(&text);
            (self.last, self.is_talking) = (Some(text.clone()), true);
            context.request(Effect::Platform(Platform::Speak(Some(Speech {
                text,
                language: context.words.language,
                volume: context.settings().volume,
            }))));
        }
    }
}

fn time_to_say(text: &str) -> Millis {
    TIME_PER_LETTER * text.chars().count() as Millis
}

/// A spoken summary of the screen or sheet in front: what a sighted player would notice first.
fn introduction(stack: &Stack, context: &AppContext) -> String {
    let is_written = stack.sheets().is_open() || stack.navigator().screen().has_own_timeout();
    if let Some(page) = is_written.then(|| stack.front_page(context)) {
        let text: Vec<String> = page.scrolling_labels.into_iter().map(|line| line.text).collect();
        return sentences(page.labels.into_iter().map(|label| label.text).chain([text.join(" ")]));
    }
    match (stack.game(), stack.navigator().screen()) {
        (Some(game), _) => game.read_out(None, context),
        (None, Screen::Home) => sentences([context.title(), context.words.say("say-home")]),
        (None, Screen::Sizes(_)) => context.words.say("say-sizes"),
        (None, _) => String::new(),
    }
}

fn name_of(focused: &Focused, stack: &Stack, context: &AppContext) -> String {
    match (focused, stack.game()) {
        (Focused::OnTable { id, .. }, Some(game)) => game.name_of(*id, context),
        // A scan waits for speech to end, so explanations would make each round far slower.
        (Focused::Control(control), _) if scan::is_on(stack, context) => {
            name_of_control(control, &context.words)
        }
        (Focused::Control(control), _) => {
            sentences([name_of_control(control, &context.words), control.explanation.clone()])
        }
        _ => context.words.say("say-controls"),
    }
}

fn name_of_control(control: &Control, words: &Words) -> String {
    // An icon-only control has no label, so look up its name, without any trailing number, in the
    // translations.
    let kind =
        control.name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '-');
    let label = if control.label.is_empty() && matches!(control.action, Action::Picture(_)) {
        words.say("untitled")
    } else if control.label.is_empty() && words.has(kind) {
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
