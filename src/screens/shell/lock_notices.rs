//! Tells whoever starts a kiosk about its settings files and its code.
//!
//! Visitors may be reading, so a mistake is given only by its file and line. The log and the staff
//! screen have the rest.

use crate::picture::Source;
use crate::scene::Millis;
use crate::screens::action::Action;
use crate::screens::context::Context;
use crate::screens::widgets::{Block, Menu};
use crate::store::SettingsError;

const SHOWN_FOR: Millis = 30_000;

/// For when the kiosk comes on screen.
pub fn announce(context: &mut Context) {
    let new_code = context.setup.has_code_from_file.then(|| context.words.say("code-from-file"));
    let lines: Vec<String> = mistake(context).into_iter().chain(new_code).collect();
    if !lines.is_empty() {
        context.notices.warn_until(lines.join("\n"), context.opened_at + SHOWN_FOR);
    }
}

/// It stands in for the keypad while a mistake may be hiding the code.
pub fn sealed<'a>(context: &Context) -> Menu<'a> {
    let mut blocks = Vec::from_iter(mistake(context).map(Block::Alarm));
    blocks.push(Block::Text(context.words.say("sealed-text")));
    let ok = context.button("ok", "check", Action::Close).primary(true);
    blocks.push(Block::buttons(300.0, vec![ok]));
    Menu::titled(context.words.say("sealed"), 520.0, blocks)
}

fn mistake(context: &Context) -> Option<String> {
    let SettingsError { file, line, .. } = context.setup.mistake.as_ref()?;
    let name = ("name", Source::File(file.clone()).name().into());
    Some(match *line {
        Some(line) => context.words.fill("mistake-on-line", [name, ("line", line.into())]),
        None => context.words.fill("mistake-in-file", [name]),
    })
}
