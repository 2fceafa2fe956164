//! The open sheet, if there is one. A sheet is a menu or dialog in front of the current screen.

use super::keypad::Keypad;
use super::magnifier::Magnifier;
use super::navigator::Navigator;
use super::{aids_menu, gentle_sheets, menus, people_menu};
use crate::games::left_behind_menu;
use crate::games::puzzle::home::{saved_puzzles, statistics};
use crate::geometry::{Point, Rect};
use crate::kiosk::{AppContext, CodeLock, lock_notices};
use crate::picture::Listing;
use crate::protocol::{Effect, Platform};
use crate::scene::Millis;
use crate::ui::menus::with_page_turner;
use crate::ui::widgets::{Menu, Page, Painter, Scroll};
use crate::ui::{Action, Sheet, Unlocks, story};

/// How long gentle play's "leave the game?" dialog stays open without input.
const UNUSED_QUESTION: Millis = 15_000;
/// How long gentle play's other sheets stay open without input.
const UNUSED_MENU: Millis = 90_000;
const UNUSED_PEOPLE: Millis = 30_000;

#[derive(Default)]
pub struct Sheets {
    open: Option<OpenSheet>,
    /// The folder that Browse shows.
    listing: Listing,
    lock: CodeLock,
    has_opened: bool,
}

/// The result of confirming the digits on the keypad.
pub enum Confirmed {
    Action(Action),
    /// The correct staff code was entered. This is deliberately not an `Action`, so that no button
    /// can open the staff screen without the code.
    StaffCode,
}

struct OpenSheet {
    sheet: Sheet,
    /// The rectangle of the control that opened the sheet.
    anchor: Rect,
    scroll: Scroll,
    keypad: Keypad,
    magnifier: Option<Magnifier>,
}

impl Sheets {
    pub fn open(
        &mut self,
        sheet: Sheet,
        anchor: Rect,
        navigator: &Navigator,
        context: &AppContext,
    ) {
        let magnifier = match &sheet {
            Sheet::Magnifier(photo) => Some(Magnifier::new(photo.clone())),
            _ => None,
        };
        let (scroll, keypad) = Default::default();
        self.open = Some(OpenSheet { sheet, anchor, scroll, keypad, magnifier });
        self.has_opened = true;
        // A sheet with no page on this screen would be invisible but still block all input.
        if self.page(navigator, context).is_none() {
            self.close();
        }
    }

    /// The sheets for the next player. The wait after a wrong code goes on.
    pub fn for_next_player(&mut self) -> Sheets {
        Sheets { lock: std::mem::take(&mut self.lock), ..Sheets::default() }
    }

    pub fn close(&mut self) {
        self.open = None;
    }

    /// Whether a sheet has been opened since this was last asked.
    pub fn take_opening(&mut self) -> bool {
        std::mem::take(&mut self.has_opened)
    }

    pub fn current(&self) -> Option<&Sheet> {
        self.open.as_ref().map(|open| &open.sheet)
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn is_keypad(&self) -> bool {
        matches!(self.current(), Some(Sheet::Number(_) | Sheet::ExitCode(_)))
    }

    pub fn is_idle_warning(&self) -> bool {
        matches!(self.current(), Some(Sheet::StillThere { .. }))
    }

    /// Whether a press that misses the sheet's buttons closes it, even if it is on the sheet.
    pub fn closes_at_any_press(&self) -> bool {
        matches!(self.current(), Some(Sheet::StillThere { .. } | Sheet::Leave | Sheet::FullGame))
    }

    /// Whether `at` is on the button that opened gentle play's "leave the game?" dialog. Many
    /// players tap everything twice, and the second tap must not dismiss the dialog.
    pub fn is_on_leave_button(&self, at: Point) -> bool {
        let is_it =
            |open: &OpenSheet| matches!(open.sheet, Sheet::Leave) && open.anchor.contains(at);
        self.open.as_ref().is_some_and(is_it)
    }

    /// Whether the aids menu is open in guided mode, as after a long hold of a switch. In that mode
    /// it uses switch scanning and speech even if they are turned off.
    pub fn is_guided(&self) -> bool {
        matches!(self.current(), Some(Sheet::Aids { is_guided: true }))
    }

    /// In gentle play, a sheet that nobody uses closes by itself: it may have opened by accident.
    pub fn close_if_unused(&mut self, context: &AppContext) {
        let time = match self.current() {
            // Staff may walk away from the faces that their code has uncovered.
            Some(Sheet::People { is_unlocked: true }) => UNUSED_PEOPLE,
            _ if !context.settings().gentle || context.settings().aids.uses_switches() => return,
            None | Some(Sheet::StillThere { .. } | Sheet::Story(_)) => return,
            Some(Sheet::Leave | Sheet::FullGame) => UNUSED_QUESTION,
            Some(_) => UNUSED_MENU,
        };
        if context.now >= context.last_input + time {
            self.close()
        } else {
            context.wake_at(context.last_input + time)
        }
    }

    /// Every sheet pauses the game except the magnifier, since looking at the picture is part of
    /// play.
    pub fn pauses_game(&self) -> bool {
        self.current().is_some_and(|sheet| !matches!(sheet, Sheet::Magnifier(_)))
    }

    pub fn scroll(&mut self) -> Option<&mut Scroll> {
        self.open.as_mut().map(|open| &mut open.scroll)
    }

    pub fn magnifier(&mut self) -> Option<&mut Magnifier> {
        self.open.as_mut()?.magnifier.as_mut()
    }

    pub fn keypad(&mut self) -> Option<&mut Keypad> {
        self.open.as_mut().map(|open| &mut open.keypad)
    }

    /// Submits the keypad's digits. Returns what the caller should do next, if anything.
    pub fn confirm(&mut self, context: &mut AppContext) -> Option<Confirmed> {
        let OpenSheet { sheet, keypad, .. } = self.open.as_ref()?;
        match sheet {
            Sheet::Number(request) => {
                keypad.number(request).map(request.action).map(Confirmed::Action)
            }
            Sheet::ExitCode(unlocks) => {
                match (self.lock.check(keypad.digits(), context)?, unlocks) {
                    (true, Unlocks::Leaving) => context.request(Effect::Platform(Platform::Quit)),
                    (true, Unlocks::StaffScreen) => return Some(Confirmed::StaffCode),
                    (true, Unlocks::People) => {
                        return Some(Confirmed::Action(Sheet::People { is_unlocked: true }.into()));
                    }
                    (false, _) => context.tell("code-wrong"),
                }
                Some(Confirmed::Action(Action::Close))
            }
            _ => None,
        }
    }

    pub fn set_listing(&mut self, listing: Listing) {
        self.listing = listing;
        if let Some(OpenSheet { sheet: Sheet::Browse, scroll, .. }) = &mut self.open {
            *scroll = Scroll::default();
        }
    }

    pub fn page(&self, navigator: &Navigator, context: &AppContext) -> Option<Page> {
        let (open, game) = (self.open.as_ref()?, navigator.game());
        let menu: Menu = match &open.sheet {
            Sheet::More => {
                game?.more_menu(menus::common_entries(navigator.playing()?, context), context)?
            }
            Sheet::Game { menu, .. } => game?.menu(menu, context)?,
            Sheet::Magnifier(_) => return Some(open.magnifier.as_ref()?.page(context)),
            Sheet::Paused => menus::paused(context),
            Sheet::Number(request) => open.keypad.number_menu(request, context),
            Sheet::ExitCode(_) => {
                open.keypad.exit_code_menu(self.lock.seconds_left(context), context)
            }
            &Sheet::People { is_unlocked } => people_menu::menu(is_unlocked, context),
            Sheet::Sealed => lock_notices::sealed(context),
            Sheet::Begun => saved_puzzles::begun_menu(navigator.home().offered(), context),
            Sheet::LeftBehind(saves) => left_behind_menu(saves, context),
            Sheet::Settings => menus::settings(context),
            Sheet::Aids { .. } => aids_menu::aids(game.is_some(), context),
            Sheet::Leave => {
                let new_game = game.and_then(|game| game.gentle()?.new_game());
                return Some(gentle_sheets::leave(new_game, context));
            }
            Sheet::FullGame => return Some(gentle_sheets::full_game(context)),
            Sheet::Keys => menus::keys(navigator.playing(), context),
            Sheet::Story(picture) => story::menu(picture, context),
            Sheet::Browse => menus::browse(&self.listing, context),
            &Sheet::Calendar { months_back } => navigator.home().calendar(months_back, context),
            Sheet::Statistics => statistics::menu(navigator.home().shelf(), context),
            Sheet::Delete(id) => menus::delete(navigator.home().saved(*id)?, context),
            Sheet::StillThere { until } => {
                let seconds = until.saturating_sub(context.now).div_ceil(1000);
                let countdown = context.words.count("still-there-text", seconds as usize);
                if context.settings().gentle {
                    return Some(gentle_sheets::still_there(countdown, context));
                }
                menus::still_there(countdown, context)
            }
        };
        let page = menu.page(context.window, open.anchor, open.scroll.offset(), context.theme);
        Some(with_page_turner(page, open.scroll, context))
    }

    /// Dims the screen behind the open sheet, and draws the magnifier's picture if there is one.
    pub fn draw(&self, painter: &mut Painter, context: &AppContext) {
        let Some(open) = &self.open else { return };
        let hides_game = matches!(open.sheet, Sheet::Paused | Sheet::Magnifier(_));
        let dimming = if context.settings().gentle { 0.8 } else { 0.55 };
        painter.fill(
            context.window,
            context.theme.backdrop.faded(if hides_game { 0.93 } else { dimming }),
        );
        if let Some(magnifier) = &open.magnifier {
            magnifier.draw(painter, context);
        }
    }
}
