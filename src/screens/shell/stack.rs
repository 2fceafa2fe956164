//! What is in view, back to front: a screen, a notice, a sheet. Drawing, hit-testing and
//! `--describe` all use the pages made here, and every action is carried out here.

use super::navigator::Navigator;
use super::sheets::Sheets;
use crate::geometry::Rect;
use crate::scene::Millis;
use crate::screens::action::{Action, Sheet};
use crate::screens::context::Context;
use crate::screens::effect::{Effect, Listen, Lookup, Platform};
use crate::screens::game::GameScreen;
use crate::screens::staff::{self, Staff};
use crate::screens::widgets::{NoticeArea, Page, Scroll};
use crate::store::Settings;

/// What asked for an action.
#[derive(Clone, Copy)]
pub struct Trigger {
    /// The control, beside which a drop-down opens.
    pub anchor: Rect,
    /// When the key or the pointer went down.
    pub began: Millis,
}

impl Trigger {
    pub fn key(now: Millis) -> Trigger {
        Trigger { anchor: Rect::default(), began: now }
    }
}

/// What has come to the front.
#[derive(Clone, Copy, PartialEq)]
pub enum NewFront {
    Screen,
    Sheet,
}

pub struct Stack {
    navigator: Navigator,
    sheets: Sheets,
    /// Whether the window can be seen.
    is_shown: bool,
}

impl Stack {
    pub fn new(navigator: Navigator) -> Stack {
        Stack { navigator, sheets: Sheets::default(), is_shown: true }
    }

    pub fn navigator(&self) -> &Navigator {
        &self.navigator
    }

    pub fn navigator_mut(&mut self) -> &mut Navigator {
        &mut self.navigator
    }

    pub fn sheets(&self) -> &Sheets {
        &self.sheets
    }

    pub fn sheets_mut(&mut self) -> &mut Sheets {
        &mut self.sheets
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn set_shown(&mut self, is_shown: bool) {
        self.is_shown = is_shown;
    }

    /// The game on screen, which may be behind a sheet.
    pub fn game(&self) -> Option<&dyn GameScreen> {
        self.navigator.game()
    }

    pub fn game_mut(&mut self) -> Option<&mut dyn GameScreen> {
        self.navigator.game_mut()
    }

    /// The game on screen, unless a sheet is in front of it.
    pub fn front_game(&self) -> Option<&dyn GameScreen> {
        self.game().filter(|_| !self.sheets.is_open())
    }

    /// The scroll of the page in front, if it has one.
    pub fn scroll(&mut self) -> Option<&mut Scroll> {
        self.sheets.scroll().or_else(|| self.navigator.scroll())
    }

    pub fn sheet_page(&self, context: &Context) -> Option<Page> {
        self.sheets.page(self.game(), context)
    }

    /// The page that takes presses.
    pub fn front_page(&self, context: &Context) -> Page {
        self.sheet_page(context).unwrap_or_else(|| self.navigator.page(context))
    }

    pub fn notice_page(&self, context: &Context) -> Page {
        let is_hidden = self.sheets.is_open() || self.navigator.attract().is_some();
        let Some(notice) = context.notices.shown().filter(|_| !is_hidden) else {
            return Page::default();
        };
        let mut room = context.window;
        if self.navigator.staff().is_some_and(Staff::has_tools) {
            room.max.y -= context.theme.px(64.0);
        }
        let whole_window = NoticeArea { room, at_top: false };
        notice
            .page(self.game().map_or(whole_window, |game| game.notice_area(context)), context.theme)
    }

    /// Stops the game playing itself, and returns whether it was.
    pub fn interrupt(&mut self, context: &mut Context) -> bool {
        self.game_mut().is_some_and(|game| game.interrupt(context))
    }

    pub fn open_sheet(&mut self, sheet: Sheet, anchor: Rect, context: &Context) {
        self.sheets.open(sheet, anchor, self.navigator.game(), context);
    }

    pub fn act(&mut self, action: Action, trigger: Trigger, context: &mut Context) {
        if action.closes_sheet() {
            self.sheets.close();
            self.update_games(context);
        }
        let (navigator, sheets) = (&mut self.navigator, &mut self.sheets);
        match action {
            Action::Quit
            | Action::Fullscreen
            | Action::Browse(_)
            | Action::Delete(_)
            | Action::Phone
                if context.kiosk => {}
            Action::Close => {}
            Action::Home => navigator.go_home(context),
            Action::Quit => context.request(Effect::Platform(Platform::Quit)),
            Action::Fullscreen => context.request(Effect::Platform(Platform::ToggleFullscreen)),
            Action::Open(sheet) => self.open_sheet(sheet, trigger.anchor, context),
            Action::ChangeSettings(changed) => self.change_settings(*changed, context),
            Action::TurnPage => self.turn_page(context),
            Action::Size(size) => navigator.choose_size(size, context),
            Action::NewSizes => navigator.offer_new_sizes(),
            Action::Digit(digit) => {
                if let Some(keypad) = sheets.keypad() {
                    keypad.push(digit);
                }
            }
            Action::Backspace => {
                if let Some(keypad) = sheets.keypad() {
                    keypad.backspace();
                }
            }
            Action::Confirm => {
                if let Some(action) = sheets.confirm(context) {
                    self.act(action, trigger, context);
                }
            }
            Action::Magnify(steps) => {
                if let Some(magnifier) = sheets.magnifier() {
                    magnifier.zoom(steps, context.window.centre(), context);
                }
            }
            Action::TitleTap => {
                if navigator.home().is_some_and(|home| home.tap_title(context.now)) {
                    if staff::offers_code(context) {
                        navigator.open_staff(Staff::welcome(), context);
                    } else if context.setup.is_sealed {
                        self.open_sheet(Sheet::Sealed, trigger.anchor, context);
                    } else {
                        self.open_sheet(Sheet::ExitCode { leaves: false }, trigger.anchor, context);
                    }
                }
            }
            Action::OpenStaff => {
                self.change_settings(
                    Settings { aids: context.settings.aids, ..context.usual.clone() },
                    context,
                );
                let staff = Staff::new(context);
                self.navigator.open_staff(staff, context);
            }
            Action::Staff(action) => {
                if navigator.act_for_staff(action, context) {
                    // Going home would close the keypad.
                    self.settle(context);
                    self.open_sheet(Sheet::ExitCode { leaves: false }, trigger.anchor, context);
                }
            }
            Action::Phone => navigator.open_phone(context),
            Action::Album(name) => navigator.open_album(name),
            Action::Browse(folder) => {
                context.request(Effect::Lookup(Lookup::ListFolder(folder)));
                self.open_sheet(Sheet::Browse, trigger.anchor, context);
            }
            Action::Picture(picture) => {
                navigator.open_picture(picture, context.resume_for_choice(), context)
            }
            Action::PictureAfter(picture) => {
                context.request(Effect::Lookup(Lookup::Rescan));
                let next = context.gallery.after(Some(&picture));
                navigator.open_picture(next, context.resume_for_choice(), context);
            }
            Action::Daily => navigator.open_daily(context),
            Action::Mystery => navigator.open_mystery(context),
            Action::Shelf => navigator.open_shelf(),
            Action::Resume(id) => navigator.resume(id, context),
            Action::Delete(id) => navigator.delete(id, context),
            Action::Play(kind) => navigator.play(kind, context),
            Action::Game { action, .. } => {
                if let Some(game) = navigator.game_mut() {
                    game.act(&action, trigger.began, context);
                }
            }
        }
    }

    pub fn change_settings(&mut self, changed: Settings, context: &mut Context) {
        if changed.gentle != context.settings.gentle {
            self.navigator.switch_over(context);
        }
        context.change_settings(|settings| *settings = changed);
        self.navigator.rearrange(context);
    }

    fn turn_page(&mut self, context: &Context) {
        let (page, is_gentle_home) =
            (self.front_page(context), context.settings.gentle && !self.sheets.is_open());
        if let Some(home) = self.navigator.home().filter(|_| is_gentle_home) {
            home.turn_page();
        } else if let Some(scroll) = self.scroll() {
            scroll.turn_page(&page);
        }
    }

    /// The choice that gentle play's hand points to, on a screen that is no game.
    pub fn likely_choice(&self, context: &Context) -> Option<Rect> {
        let is_choosing =
            matches!(self.navigator.name(), "home" | "sizes") && !self.sheets.is_open();
        let controls =
            (context.settings.gentle && is_choosing).then(|| self.front_page(context).controls)?;
        controls
            .iter()
            .find(|control| control.primary)
            .or(controls.first())
            .map(|control| control.rect)
    }

    /// Call it after anything has happened. Returns what has come to the front since the last call.
    pub fn settle(&mut self, context: &mut Context) -> Option<NewFront> {
        let (moved, opened) = (self.navigator.take_move(), self.sheets.take_opening());
        if moved {
            self.sheets.close();
        }
        if let Some(question) = self.navigator.take_question() {
            self.open_sheet(question, Rect::default(), context);
            self.sheets.take_opening();
        }
        self.update_games(context);
        self.listen_while_shown(context);
        if moved { Some(NewFront::Screen) } else { opened.then_some(NewFront::Sheet) }
    }

    /// Nothing listens for a phone unless its code can be seen.
    fn listen_while_shown(&self, context: &mut Context) {
        let is_in_view =
            self.is_shown && !self.sheets.is_open() && self.navigator.shows_phone_code();
        if let Some(listens) =
            context.phone.follow(is_in_view && context.settings.phone, context.now)
        {
            let (address, language) = (context.settings.phone_address, context.words.language);
            context.request(Effect::Listen(listens.then(|| Listen {
                address,
                language,
                title: context.title(),
            })));
        }
        context.phone.next_retry().into_iter().for_each(|time| context.wake_at(time));
    }

    fn update_games(&mut self, context: &mut Context) {
        self.navigator.update_games(self.is_shown && !self.sheets.pauses_game(), context);
    }
}
