//! Asks who is playing. A person who needs the staff code is neither named nor shown until it is given.

use crate::games::PUZZLE;
use crate::games::puzzle::staff_settings::together_switch;
use crate::kiosk::{AppContext, faces};
use crate::store::Person;
use crate::ui::widgets::{Block, Control, Cover, Look, Menu};
use crate::ui::{Action, SettingButtons, Sheet, Unlocks};

/// The people who may be seen and chosen.
pub fn offered(is_unlocked: bool, context: &AppContext) -> Vec<&Person> {
    let is_open = is_unlocked || !context.policy().has_staff();
    context.household.people.iter().filter(|person| is_open || !person.needs_code).collect()
}

/// Whether the staff code would show more people.
fn has_locked(context: &AppContext) -> bool {
    let has_code = context.visitor_defaults.kiosk.exit_code.is_some();
    has_code && offered(false, context).len() < context.household.people.len()
}

/// The home screen's button that leads to the people, or from a person back to the public screen.
/// `None` if there is nobody to choose.
pub fn button(context: &AppContext) -> Option<Control> {
    let sheet = match context.player() {
        Some(_) => return Some(context.button("goodbye", "door", Action::Become(None))),
        None if !offered(false, context).is_empty() => Sheet::People { is_unlocked: false },
        None if has_locked(context) => Sheet::ExitCode(Unlocks::People),
        None => return None,
    };
    Some(context.button("people", "people", sheet))
}

pub fn menu<'a>(is_unlocked: bool, context: &'a AppContext) -> Menu<'a> {
    let people = offered(is_unlocked, context);
    let count = people.len() + usize::from(!is_unlocked && has_locked(context));
    let tile = move |index: usize| match people.get(index) {
        Some(person) => faces::tile(index, person, Action::Become(Some(person.id))),
        None => {
            let tile = context.button("other-people", "", Sheet::ExitCode(Unlocks::People));
            Control { tag: tile.label.clone(), ..tile.look(Look::Framed(Cover::Icon("lock"))) }
        }
    };
    let (tile_width, columns) = match count {
        ..=3 => (230.0, count.max(2)),
        4..=8 => (190.0, count.div_ceil(2).max(3)),
        _ => (150.0, 6),
    };
    let width = columns as f32 * (tile_width + 12.0) + 48.0;
    let mut blocks = vec![Block::tiles(tile_width, count, tile)];
    if context.settings().offered().games.contains(&PUZZLE) && !context.is_gentle_locked() {
        let together = together_switch(&SettingButtons::for_player(context));
        blocks.push(Block::list(300.0, vec![together]));
    }
    Menu::titled(context.words.say("who-is-playing"), width, blocks)
}
