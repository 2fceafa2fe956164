//! The staff screen's main menu, the welcome on first start, and the confirmation questions.

use super::action::{Field, Question, StaffAction, StaffView};
use super::content::Content;
use super::{settings, status};
use crate::kiosk::app_context::AppContext;
use crate::library::{Report, Supply, Visibility};
use crate::protocol::Power;
use crate::ui::menus::entries;
use crate::ui::widgets::Block;

/// Each question, with the message id and the icon of its button.
const QUESTIONS: [(Question, &str, &str); 5] = [
    (Question::DeleteGames, "clear-games", "bin"),
    (Question::Power(Power::Restart), "reboot", "restart"),
    (Question::Power(Power::ShutDown), "shut-down", "power"),
    (Question::Leave, "leave-kiosk", "door"),
    (Question::Remove, "remove", "bin"),
];

pub fn welcome<'a>(context: &AppContext) -> Content<'a> {
    let words = &context.words;
    let choose =
        context.button("choose-code", "lock", StaffView::Typing(Field::Code)).primary(true);
    let blocks = vec![
        settings::languages(context),
        Block::Text(words.say("welcome-text")),
        Block::Text(words.say("welcome-once")),
        Block::buttons(300.0, vec![choose]),
        Block::Text(words.say("welcome-touch")),
    ];
    Content::new(words.say("welcome"), blocks)
}

pub fn menu<'a>(report: &Report, context: &AppContext) -> Content<'a> {
    let words = &context.words;
    let waiting = context
        .gallery
        .collection()
        .iter()
        .filter(|it| it.visibility == Visibility::Waiting)
        .count();
    let mut phone = context
        .button("phone", "phone", StaffView::Phone)
        .enabled(context.settings().phone || waiting > 0);
    if waiting > 0 {
        (phone.label, phone.on) = (words.count("phone-waiting", waiting), true);
    }
    let photos = vec![
        context.button("photos", "picture", StaffView::Photos),
        context.button("stick", "stick", StaffView::Supply(Supply::Sticks)),
        phone,
        context.button("samples", "star", StaffView::Supply(Supply::Samples)),
    ];
    let room = vec![
        context.button("settings", "settings", StaffView::Settings),
        context.button("hours", "time", StaffView::Hours),
        context.button("status", "statistics", StaffView::Status),
    ];
    let asked = QUESTIONS.iter().filter(|(question, ..)| *question != Question::Remove);
    let machine = asked
        .map(|&(question, name, icon)| context.button(name, icon, StaffView::Question(question)));
    let mut blocks = Vec::from_iter(status::alarm(report, context).map(Block::Alarm));
    for (heading, controls) in
        [("staff-photos", photos), ("staff-room", room), ("staff-machine", machine.collect())]
    {
        blocks.extend([Block::Heading(words.say(heading)), entries(controls)]);
    }
    Content::new(words.say("staff"), blocks)
}

/// Asks staff to confirm an action. `count` is how many photos or games would be deleted. While it
/// is `None` (still being counted), the confirming button is disabled.
pub fn question<'a>(question: Question, count: Option<usize>, context: &AppContext) -> Content<'a> {
    let &(_, name, icon) =
        QUESTIONS.iter().find(|(other, ..)| *other == question).unwrap_or(&QUESTIONS[0]);
    let mut yes =
        context.button(name, icon, StaffAction::Confirm(question)).enabled(count.is_some());
    yes.name = "yes".to_owned();
    let answers = vec![context.button("cancel", "close", StaffAction::Back).primary(true), yes];
    let text = match count {
        Some(count) => context.words.count(&format!("{name}-text"), count),
        None => context.words.say("one-moment"),
    };
    Content::new(context.words.say(name), vec![Block::Text(text), Block::buttons(210.0, answers)])
}
