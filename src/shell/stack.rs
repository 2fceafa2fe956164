//! The layers on display, from back to front: a screen, a notice and a sheet (a menu or dialog).
//! Drawing, hit-testing and `--describe` all use the page layouts made here, and every action is
//! carried out here.

use super::navigator::Navigator;
use super::sheets::{Confirmed, Sheets};
use crate::games::GameScreen;
use crate::geometry::Rect;
use crate::kiosk::AppContext;
use crate::kiosk::staff::{self, Staff};
use crate::protocol::{Effect, Listen, Lookup, Platform, Switch, Then};
use crate::scene::Millis;
use crate::settings::Settings;
use crate::ui::widgets::{NoticeArea, Page, Scroll};
use crate::ui::{Action, Sheet, Unlocks};

/// Describes the press or key that triggered an action.
#[derive(Clone, Copy)]
pub struct Trigger {
    /// The rectangle of the control that was used. A drop-down opens beside it.
    pub anchor: Rect,
    /// When the key or the pointer went down.
    pub began: Millis,
}

impl Trigger {
    pub fn key(now: Millis) -> Trigger {
        Trigger { anchor: Rect::default(), began: now }
    }
}

/// Whether it was a screen or a sheet (a menu or dialog) that has just come to the front.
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

    /// The scroll state of the frontmost page, if it has any.
    pub fn scroll(&mut self) -> Option<&mut Scroll> {
        self.sheets.scroll().or_else(|| self.navigator.scroll())
    }

    pub fn sheet_page(&self, context: &AppContext) -> Option<Page> {
        self.sheets.page(&self.navigator, context)
    }

    /// The page that receives input: the open sheet's if there is one, and otherwise the screen's.
    pub fn front_page(&self, context: &AppContext) -> Page {
        self.sheet_page(context).unwrap_or_else(|| self.navigator.page(context))
    }

    pub fn notice_page(&self, context: &AppContext) -> Page {
        let is_hidden = self.sheets.is_open() || self.navigator.is_attracting();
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

    /// Stops a game that is playing itself. Returns whether there was anything to stop.
    pub fn interrupt(&mut self, context: &mut AppContext) -> bool {
        self.game_mut().is_some_and(|game| game.interrupt(context))
    }

    pub fn open_sheet(&mut self, sheet: Sheet, anchor: Rect, context: &AppContext) {
        self.sheets.open(sheet, anchor, &self.navigator, context);
    }

    pub fn act(&mut self, action: Action, trigger: Trigger, context: &mut AppContext) {
        if context.seat.is_leaving {
            return;
        }
        if action.closes_sheet() {
            self.sheets.close();
            self.update_games(context);
        }
        let (navigator, sheets) = (&mut self.navigator, &mut self.sheets);
        match action {
            Action::Quit | Action::Fullscreen if !context.policy().may_leave() => {}
            Action::Browse(_) if !context.policy().may_use_files() => {}
            Action::Close => {}
            Action::Quit => context.request(Effect::Platform(Platform::Quit)),
            Action::Fullscreen => context.request(Effect::Platform(Platform::ToggleFullscreen)),
            Action::Open(sheet) => self.open_sheet(sheet, trigger.anchor, context),
            Action::ChangeSettings(changed) => navigator.change_settings(*changed, context),
            Action::TurnPage => self.turn_page(context),
            Action::Digit(digit) => {
                sheets.keypad().into_iter().for_each(|keypad| keypad.push(digit))
            }
            Action::Backspace => sheets.keypad().into_iter().for_each(|keypad| keypad.backspace()),
            Action::Confirm => match sheets.confirm(context) {
                Some(Confirmed::Action(action)) => self.act(action, trigger, context),
                Some(Confirmed::StaffCode) => self.open_staff(context),
                None => {}
            },
            Action::Magnify(steps) => {
                if let Some(magnifier) = sheets.magnifier() {
                    magnifier.zoom(steps, context.window.centre(), context);
                }
            }
            Action::Browse(folder) => {
                context.request(Effect::Lookup(Lookup::ListFolder(folder)));
                self.open_sheet(Sheet::Browse, trigger.anchor, context);
            }
            Action::Become(to) => navigator.switch_player(Switch { to, then: Then::Play }, context),
            Action::TitleTap => self.tap_title(trigger, context),
            Action::Staff(action) => {
                if action.get().is_some_and(|action| navigator.act_for_staff(action, context)) {
                    // The staff screen has locked itself and switched to the home screen. Process
                    // that change first, or it would close the keypad opened below.
                    self.settle(context);
                    self.open_sheet(Sheet::ExitCode(Unlocks::StaffScreen), trigger.anchor, context);
                }
            }
            Action::AskForHelp => {
                if let Some(gentle) = navigator.game_mut().and_then(|game| game.gentle_mut()) {
                    gentle.ask_for_help(context);
                }
            }
            Action::Game { action, .. } => {
                if let Some(game) = navigator.game_mut() {
                    game.act(&action, trigger.began, context);
                }
            }
            route => navigator.follow(route, context),
        }
    }

    fn tap_title(&mut self, trigger: Trigger, context: &mut AppContext) {
        if !self.navigator.home_in_view().is_some_and(|home| home.tap_title(context.now)) {
            return;
        }
        if staff::offers_code(context) {
            self.navigator.open_staff(Staff::welcome(), context);
        } else if context.setup.is_sealed {
            self.open_sheet(Sheet::Sealed, trigger.anchor, context);
        } else {
            self.open_sheet(Sheet::ExitCode(Unlocks::StaffScreen), trigger.anchor, context);
        }
    }

    /// Opens the staff screen. It discards the visitor's changes to the settings, except for the
    /// accessibility aids, which the staff member may need.
    fn open_staff(&mut self, context: &mut AppContext) {
        self.sheets.close();
        if context.player().is_some() {
            return self.navigator.switch_player(Switch::to_house(Then::Staff), context);
        }
        let settings =
            Settings { aids: context.settings().aids, ..context.visitor_defaults.clone() };
        self.navigator.change_settings(settings, context);
        self.navigator.open_staff(Staff::new(context), context);
    }

    /// Whether the game on screen can be seen, and is not paused by a sheet.
    pub fn is_game_active(&self) -> bool {
        self.is_shown && !self.sheets.pauses_game()
    }

    /// Advances the timers and animations of the game on screen, including gentle play's prompts.
    pub fn tick_game(&mut self, context: &mut AppContext) {
        let is_active = self.is_game_active();
        if let Some(game) = self.game_mut() {
            game.tick(context);
            if let Some(gentle) = game.gentle_mut().filter(|_| is_active) {
                gentle.grow_help(context);
            }
        }
        let may_open = is_active && !self.sheets.is_open();
        if let Some(sheet) =
            self.game_mut().filter(|_| may_open).and_then(|it| it.take_sheet(context))
        {
            self.open_sheet(sheet, Rect::default(), context);
        }
    }

    fn turn_page(&mut self, context: &AppContext) {
        let (page, is_gentle_home) =
            (self.front_page(context), context.settings().gentle && !self.sheets.is_open());
        if let Some(home) = self.navigator.home_in_view().filter(|_| is_gentle_home) {
            home.turn_page();
        } else if let Some(scroll) = self.scroll() {
            scroll.turn_page(&page);
        }
    }

    /// The control that gentle play's prompting hand points to on the home and puzzle size screens.
    pub fn likely_choice(&self, context: &AppContext) -> Option<Rect> {
        let is_choosing = self.navigator.screen().is_choosing() && !self.sheets.is_open();
        let controls = (context.settings().gentle && is_choosing)
            .then(|| self.front_page(context).controls)?;
        controls
            .iter()
            .find(|control| control.primary)
            .or(controls.first())
            .map(|control| control.rect)
    }

    /// Applies the consequences of an event: closes the sheet if the screen changed, opens any
    /// pending question, and pauses or resumes the games. Call it after every event. Returns what
    /// has come to the front since the last call.
    pub fn settle(&mut self, context: &mut AppContext) -> Option<NewFront> {
        let ((moved, question), opened) = (self.navigator.take_move(), self.sheets.take_opening());
        if moved {
            self.sheets.close();
        }
        if let Some(question) = question {
            self.open_sheet(question, Rect::default(), context);
            self.sheets.take_opening();
        }
        self.update_games(context);
        self.navigator.guard_arranging(context);
        self.follow_phones(context);
        if moved { Some(NewFront::Screen) } else { opened.then_some(NewFront::Sheet) }
    }

    /// Runs the server for phone uploads only while its QR code is visible, or a phone has photos
    /// left to send.
    fn follow_phones(&self, context: &mut AppContext) {
        if !context.settings().phone {
            context.phone.end_sitting();
        }
        let prefers_hotspot = context.settings().kiosk.hotspot;
        context.phone.prefer_hotspot(prefers_hotspot);
        let is_in_view =
            self.is_shown && !self.sheets.is_open() && self.navigator.screen().welcomes_phones();
        let (is_wanted, now) = (is_in_view && context.settings().phone, context.now);
        if is_wanted {
            let receiver = context.player().map(|person| person.id);
            context.phone.receive_for(receiver);
        }
        if let Some(listens) = context.phone.follow(is_wanted, now) {
            let (address, language) = (context.settings().phone_address, context.words.language);
            context.request(Effect::Listen(listens.then(|| Listen {
                address,
                prefers_hotspot,
                language,
                title: context.title(),
            })));
        }
        context.phone.next_change(now).into_iter().for_each(|time| context.wake_at(time));
    }

    fn update_games(&mut self, context: &mut AppContext) {
        self.navigator.update_games(self.is_game_active(), context);
    }
}
