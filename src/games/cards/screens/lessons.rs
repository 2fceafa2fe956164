//! The list of lessons, and what is said during one.

use super::action::{CardAction, CardMenu};
use super::session::Session;
use crate::games::cards::CardGame;
use crate::games::cards::rules::Plan;
use crate::protocol::Sound;
use crate::ui::Context;
use crate::ui::widgets::{Block, Control, Menu};
use crate::words::sentences;

/// A lesson that is being played. Its position is in the screen's session.
pub struct OpenLesson<T: CardGame> {
    pub index: usize,
    /// The player's own game, which waits until the lessons are over.
    pub waiting: Session<T>,
}

/// The button that opens the list of lessons. `None` for a game that has none.
pub fn button<T: CardGame>(context: &Context) -> Option<Control> {
    (!T::LESSONS.is_empty()).then(|| context.button("lessons", "story", CardMenu::Lessons))
}

fn is_done(index: usize, context: &Context) -> bool {
    context.settings().cards().lessons_done.iter().flatten().any(|&number| number == index + 1)
}

fn title(index: usize, context: &Context) -> String {
    format!("{}. {}", index + 1, context.words.say(&format!("lesson-{}", index + 1)))
}

pub fn menu<'a, T: CardGame>(context: &Context) -> Menu<'a> {
    let next = (0..T::LESSONS.len()).find(|&index| !is_done(index, context));
    let entry = |index: usize| {
        let name = format!("lesson-{}", index + 1);
        let entry = Control::new(name, title(index, context), CardAction::Lesson(index).into());
        entry
            .icon(if is_done(index, context) { "check" } else { "cards" })
            .primary(next == Some(index))
    };
    let blocks = vec![
        Block::Text(context.words.say("lessons-text")),
        Block::list(300.0, (0..T::LESSONS.len()).map(entry).collect()),
    ];
    Menu::titled(context.words.say("lessons"), 720.0, blocks)
}

/// Shows the lesson's task, or says that the lesson is done or spoilt. `way` holds the moves from
/// here to the goal: none if the lesson is done, and `None` if it is spoilt. A `refusal`, which says
/// why a move was not allowed, is shown in place of the lesson's title.
pub fn announce<T: CardGame>(
    index: usize,
    way: Option<Plan>,
    refusal: Option<String>,
    context: &mut Context,
) {
    let text =
        |part: &str, context: &Context| context.words.say(&format!("lesson-{}-{part}", index + 1));
    let (text, buttons) = match way.as_deref() {
        Some([]) => {
            finish(index, context);
            let onward = match index + 1 {
                next if next < T::LESSONS.len() => {
                    context.button("next-lesson", "onward", CardAction::Lesson(next))
                }
                _ => context.button("lessons-over", "cards", CardAction::BackToGame),
            };
            (text("done", context), vec![onward])
        }
        Some(_) => {
            let task = sentences([
                refusal.unwrap_or_else(|| title(index, context)),
                text("task", context),
            ]);
            (task, vec![context.button("lesson-show", "hint", CardAction::Hint)])
        }
        None => {
            let again = context.button("try-again", "restart", CardAction::Lesson(index));
            (
                format!("{} {}", context.words.say("lesson-spoilt"), text("task", context)),
                vec![again],
            )
        }
    };
    context.notices.offer_several(text, buttons);
}

fn finish(index: usize, context: &mut Context) {
    if !is_done(index, context) {
        context.play(Sound::Chime(index));
        context.change_settings(|it| {
            it.cards_mut().lessons_done.get_or_insert_default().push(index + 1)
        });
    }
}
