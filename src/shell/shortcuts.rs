//! Keyboard shortcuts: maps a key that the game did not handle to an action.

use super::navigator::Screen;
use super::stack::Stack;
use crate::kiosk::AppContext;
use crate::scene::Key;
use crate::ui::{Action, Sheet, Unlocks};

/// The number of wheel steps that scrolls about one page.
const PAGE_STEPS: f32 = 4.0;

pub enum Meaning {
    Action(Action),
    /// Quits even a kiosk.
    StaffExit,
    /// Scrolls by this many wheel steps.
    Scroll(f32),
    /// The key is not a shortcut, so it is passed to the keyboard focus.
    Focus,
}

pub fn meaning(key: Key, stack: &mut Stack, has_focus: bool, context: &AppContext) -> Meaning {
    let can_scroll = stack.scroll().is_some();
    let (sheet, typing) = (stack.sheets().current(), stack.sheets().is_keypad());
    let is_slides = matches!(stack.navigator().screen(), Screen::Slides(_));
    Meaning::Action(match (key, sheet) {
        (_, Some(Sheet::StillThere { .. })) => Action::Close,
        (Key::Quit, _) => Action::Quit,
        (Key::Fullscreen, _) => Action::Fullscreen,
        (Key::StaffExit, _) if context.visitor_defaults.kiosk.exit_code.is_some() => {
            Sheet::ExitCode(Unlocks::Leaving).into()
        }
        (Key::StaffExit, _) if context.setup.is_sealed => Sheet::Sealed.into(),
        (Key::StaffExit, _) => return Meaning::StaffExit,
        (Key::Escape, Some(_))
        | (Key::Help, Some(Sheet::Keys))
        | (Key::Char('p'), Some(Sheet::Paused))
        | (Key::Char('m'), Some(Sheet::More | Sheet::Leave)) => Action::Close,
        (Key::Escape, None)
            if is_slides || matches!(stack.navigator().screen(), Screen::Phone(_)) =>
        {
            Action::Home
        }
        (Key::Left, None) if is_slides && !has_focus => Action::Slide(-1),
        (Key::Right, None) if is_slides && !has_focus => Action::Slide(1),
        (Key::Help, _) => Sheet::Keys.into(),
        (Key::Aids, _) => Sheet::Aids { is_guided: true }.into(),
        (Key::Char('m'), None) if context.settings().gentle && stack.game().is_some() => {
            Sheet::Leave.into()
        }
        (Key::Char('m'), None) => Sheet::More.into(),
        (Key::Char(digit @ '0'..='9'), _) if typing => Action::Digit(digit),
        (Key::Backspace, _) if typing => Action::Backspace,
        (Key::Enter, _) if typing && !has_focus => Action::Confirm,
        (Key::PageUp, _) if can_scroll => return Meaning::Scroll(PAGE_STEPS),
        (Key::PageDown, _) if can_scroll => return Meaning::Scroll(-PAGE_STEPS),
        (Key::Char('h'), None) if stack.game().is_some_and(|game| game.gentle().is_some()) => {
            Action::AskForHelp
        }
        _ => match stack.front_game().and_then(|game| game.shortcut(key)) {
            Some(action) => action,
            None => return Meaning::Focus,
        },
    })
}
