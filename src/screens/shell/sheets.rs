//! The menu or dialog that is open in front of the screen, if one is.

use super::code_lock::CodeLock;
use super::keypad::Keypad;
use super::magnifier::Magnifier;
use super::{aids_menu, gentle_sheets, lock_notices, menus, saved_puzzles};
use crate::geometry::{Point, Rect};
use crate::picture::Listing;
use crate::scene::Millis;
use crate::screens::action::{Action, Sheet};
use crate::screens::context::Context;
use crate::screens::effect::{Effect, Platform};
use crate::screens::game::GameScreen;
use crate::screens::menus::with_page_turner;
use crate::screens::spider::left_behind_menu;
use crate::screens::widgets::{Menu, Page, Painter, Scroll};

const UNUSED_QUESTION: Millis = 15_000;
const UNUSED_MENU: Millis = 90_000;

#[derive(Default)]
pub struct Sheets {
    open: Option<OpenSheet>,
    /// The folder that Browse shows.
    listing: Listing,
    lock: CodeLock,
    has_opened: bool,
}

struct OpenSheet {
    sheet: Sheet,
    /// The control that opened it.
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
        game: Option<&dyn GameScreen>,
        context: &Context,
    ) {
        let magnifier = match &sheet {
            Sheet::Magnifier(photo) => Some(Magnifier::new(photo.clone())),
            _ => None,
        };
        let (scroll, keypad) = Default::default();
        self.open = Some(OpenSheet { sheet, anchor, scroll, keypad, magnifier });
        self.has_opened = true;
        // A sheet that this screen does not have would be an invisible wall.
        if self.page(game, context).is_none() {
            self.close();
        }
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
        matches!(self.current(), Some(Sheet::Number(_) | Sheet::ExitCode { .. }))
    }

    pub fn is_idle_warning(&self) -> bool {
        matches!(self.current(), Some(Sheet::StillThere { .. }))
    }

    /// Many players tap everything twice, and that must not put the house's question away.
    pub fn is_asked_again(&self, at: Point) -> bool {
        let is_it =
            |open: &OpenSheet| matches!(open.sheet, Sheet::Leave) && open.anchor.contains(at);
        self.open.as_ref().is_some_and(is_it)
    }

    pub fn is_guided(&self) -> bool {
        matches!(self.current(), Some(Sheet::Aids { is_guided: true }))
    }

    /// In gentle play, a sheet that nobody uses closes by itself: it may have opened by accident.
    pub fn close_if_unused(&mut self, context: &Context) {
        let time = match self.current() {
            _ if !context.settings.gentle || context.settings.aids.uses_switches() => return,
            None | Some(Sheet::StillThere { .. }) => return,
            Some(Sheet::Leave) => UNUSED_QUESTION,
            Some(_) => UNUSED_MENU,
        };
        if context.now >= context.last_input + time {
            self.close()
        } else {
            context.wake_at(context.last_input + time)
        }
    }

    /// Looking at the picture is part of play.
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

    /// Enters what is on the keypad, and returns what follows from that.
    pub fn confirm(&mut self, context: &mut Context) -> Option<Action> {
        let OpenSheet { sheet, keypad, .. } = self.open.as_ref()?;
        match sheet {
            Sheet::Number(request) => keypad.number(request).map(request.action),
            Sheet::ExitCode { leaves } => {
                match (self.lock.check(keypad.digits(), context)?, leaves) {
                    (true, true) => context.request(Effect::Platform(Platform::Quit)),
                    (true, false) => return Some(Action::OpenStaff),
                    (false, _) => context.tell("code-wrong"),
                }
                Some(Action::Close)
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

    pub fn page(&self, game: Option<&dyn GameScreen>, context: &Context) -> Option<Page> {
        let open = self.open.as_ref()?;
        let menu: Menu = match &open.sheet {
            Sheet::More => game?.more_menu(context)?,
            Sheet::Game { menu, .. } => game?.menu(menu, context)?,
            Sheet::Magnifier(_) => return Some(open.magnifier.as_ref()?.page(context)),
            Sheet::Paused => menus::paused(context),
            Sheet::Number(request) => open.keypad.number_menu(request, context),
            Sheet::ExitCode { .. } => {
                open.keypad.exit_code_menu(self.lock.seconds_left(context), context)
            }
            Sheet::Sealed => lock_notices::sealed(context),
            Sheet::Begun(saves) => saved_puzzles::begun_menu(saves, context),
            Sheet::LeftBehind(saves) => left_behind_menu(saves, context),
            Sheet::Settings => menus::settings(context),
            Sheet::Aids { .. } => aids_menu::aids(game.is_some(), context),
            Sheet::Leave => return Some(gentle_sheets::leave(context)),
            Sheet::Keys => menus::keys(game.map(|game| game.kind()), context),
            Sheet::Browse => menus::browse(&self.listing, context),
            Sheet::Delete(id) => menus::delete(*id, context),
            Sheet::StillThere { until } => {
                let seconds = until.saturating_sub(context.now).div_ceil(1000);
                let countdown = context.words.count("still-there-text", seconds as usize);
                if context.settings.gentle {
                    return Some(gentle_sheets::still_there(countdown, context));
                }
                menus::still_there(countdown, context)
            }
        };
        let page = menu.page(context.window, open.anchor, open.scroll.offset(), context.theme);
        Some(with_page_turner(page, open.scroll, context))
    }

    /// Dims the screen, and draws what lies beneath the sheet's page.
    pub fn draw(&self, painter: &mut Painter, context: &Context) {
        let Some(open) = &self.open else { return };
        // Gentle play's warning has no card to stand on.
        let hides_game = matches!(open.sheet, Sheet::Paused | Sheet::Magnifier(_))
            || (context.settings.gentle && self.is_idle_warning());
        let dimming = if context.settings.gentle { 0.8 } else { 0.55 };
        painter.fill(
            context.window,
            context.theme.backdrop.faded(if hides_game { 0.93 } else { dimming }),
        );
        if let Some(magnifier) = &open.magnifier {
            magnifier.draw(painter, context);
        }
    }
}
