//! Start-up warnings for a kiosk: a settings file has a mistake, a file has just set the staff code,
//! an update has been tried, or the card can keep nothing.
//!
//! Visitors may be reading, so a mistake is identified only by its file and line. The log and the
//! staff screen have the details.

use super::app_context::AppContext;
use crate::machine::StartNews;
use crate::picture::Source;
use crate::scene::Millis;
use crate::settings::SettingsError;
use crate::store::Entry;
use crate::ui::Action;
use crate::ui::widgets::{Block, Menu};

const SHOWN_FOR: Millis = 30_000;

/// Shows the warnings, if there are any. Call it when the kiosk's window first appears.
pub fn announce(context: &mut AppContext) {
    let new_code = context.setup.has_code_from_file.then(|| context.words.say("code-from-file"));
    let lines: Vec<String> = mistake(context).into_iter().chain(new_code).collect();
    if !lines.is_empty() {
        let until = context.opened_at + SHOWN_FOR;
        context.notices.warn_until(lines.join("\n"), until);
    }
}

pub fn announce_start(news: StartNews, context: &mut AppContext) {
    let text = context.words.say(match news {
        StartNews::Updated => "update-done",
        StartNews::Undone => "update-undone",
        StartNews::KeepsNothing => "card-unusable",
    });
    if news == StartNews::Undone {
        context.log(Entry::Failed(text.clone()));
    }
    let until = context.now + SHOWN_FOR;
    context.notices.warn_until(text, until);
}

/// The dialog that replaces the code keypad while the kiosk is sealed. A kiosk is sealed when it
/// has no code but a faulty settings file may contain one.
pub fn sealed<'a>(context: &AppContext) -> Menu<'a> {
    let mut blocks = vec![Block::Emblem("lock")];
    blocks.extend(mistake(context).map(Block::Alarm));
    blocks.push(Block::Text(context.words.say("sealed-text")));
    let ok = context.button("ok", "check", Action::Close);
    blocks.push(Block::footer(ok, Vec::new()));
    Menu::titled(context.words.say("sealed"), 520.0, blocks)
}

fn mistake(context: &AppContext) -> Option<String> {
    let SettingsError { file, line, .. } = context.setup.mistake.as_ref()?;
    let name = ("name", Source::File(file.clone()).name().into());
    Some(match *line {
        Some(line) => context.words.fill("mistake-on-line", [name, ("line", line.into())]),
        None => context.words.fill("mistake-in-file", [name]),
    })
}
