//! Carries out actions: changing screens, opening sheets, and passing the rest to the games.

use super::magnifier::Magnifier;
use super::{App, OpenSheet, Opening, Screen};
use crate::geometry::Rect;
use crate::picture::Source;
use crate::scene::Millis;
use crate::screens::action::{Action, Number, PuzzleAction, Sheet, SpiderAction};
use crate::screens::effect::{Decode, Effect, Errand, Platform, Write};
use crate::screens::menus;
use crate::screens::spider::{SpiderScreen, choose_deal, new_save};
use crate::screens::wish::{Resume, Wish};
use crate::spider::Game;
use crate::store::{MOST_DIGITS, SpiderSave};

/// This many taps on a kiosk's title, each soon after the last, ask for the exit code.
const KNOCKS: (u32, Millis) = (5, 1000);

impl App {
    /// `anchor` is the control that was pressed.
    pub(super) fn act(&mut self, action: Action, anchor: Rect) {
        let stays_open = matches!(
            action,
            Action::Change(_)
                | Action::Type(_)
                | Action::Confirm
                | Action::Magnify(_)
                | Action::Puzzle(PuzzleAction::Rotation)
        );
        if !stays_open {
            self.sheet = None;
            self.settle();
        }
        let context = &mut self.context;
        match action {
            Action::Quit | Action::Fullscreen | Action::Browse(_) | Action::Delete(_)
                if context.kiosk => {}
            Action::Close => {}
            Action::Home => self.go_home(),
            Action::Quit => context.effects.push(Effect::Platform(Platform::Quit)),
            Action::Fullscreen => {
                context.effects.push(Effect::Platform(Platform::ToggleFullscreen))
            }
            Action::Open(sheet) => self.open_sheet(sheet, anchor),
            Action::Change(changed) => {
                context.change_settings(|settings| *settings = *changed);
                self.rearrange();
            }
            Action::Type(digit) => self.type_digit(digit),
            Action::Confirm => self.confirm_number(),
            Action::Magnify(steps) => {
                if let Some((magnifier, context)) = self.magnifier() {
                    magnifier.zoom(steps, context.window.centre(), context);
                }
            }
            Action::Knock => {
                let so_far = if context.now < self.knocks.1 + KNOCKS.1 { self.knocks.0 } else { 0 };
                self.knocks = (so_far + 1, context.now);
                if self.knocks.0 == KNOCKS.0 {
                    self.open_sheet(Sheet::Keypad(Number::ExitCode), anchor);
                }
            }
            Action::Browse(folder) => {
                context.effects.push(Effect::Errand(Errand::ListFolder(folder)));
                self.open_sheet(Sheet::Browse, anchor);
            }
            Action::Picture(picture) => self.open_picture(picture, Resume::No),
            Action::NextPicture => {
                context.effects.push(Effect::Errand(Errand::Rescan));
                let next =
                    context.gallery.after(self.puzzle.as_ref().map(|puzzle| &puzzle.picture));
                self.open_picture(next, Resume::No);
            }
            Action::Resume(id) if self.puzzle.as_ref().is_some_and(|puzzle| puzzle.id == id) => {
                self.show(Screen::Puzzle)
            }
            Action::Resume(id) => {
                if let Some(save) = self.saves.iter().find(|save| save.id == id) {
                    self.open_picture(save.picture.clone(), Resume::This(id));
                }
            }
            Action::Delete(id) => {
                self.puzzle.take_if(|puzzle| puzzle.id == id);
                self.saves.retain(|save| save.id != id);
                context.effects.push(Effect::Write(Write::DeletePuzzle(id)));
            }
            Action::ToPuzzle if self.puzzle.is_some() => self.show(Screen::Puzzle),
            Action::ToPuzzle => {
                let first = context.gallery.after(None);
                self.open_picture(first, Resume::Fitting(Wish::default()));
            }
            Action::ToSpider if self.spider.is_some() => self.show(Screen::Spider),
            Action::ToSpider => {
                let unfinished =
                    self.spider_games.iter().find(|save| !save.game.table().is_won()).cloned();
                let fresh = || {
                    new_save(Game::deal(choose_deal(
                        context.settings.suits,
                        context.settings.any_deal,
                    )))
                };
                let save = unfinished.unwrap_or_else(fresh);
                self.start_spider(save);
            }
            Action::Puzzle(action) => {
                self.puzzle.iter_mut().for_each(|puzzle| puzzle.act(action, context))
            }
            Action::Spider(action) => {
                self.spider.iter_mut().for_each(|spider| spider.act(action, context))
            }
        }
    }

    pub(super) fn show(&mut self, screen: Screen) {
        (self.screen, self.sheet, self.opening, self.context.notice) = (screen, None, None, None);
        self.forget_presses();
        self.focus = self.focus.take().map(|focus| focus.lost());
        self.settle();
    }

    pub(super) fn go_home(&mut self) {
        self.show(Screen::Home);
        self.context
            .effects
            .extend([Effect::Errand(Errand::ListSaves), Effect::Errand(Errand::Rescan)]);
    }

    pub(super) fn start_spider(&mut self, save: SpiderSave) {
        let previous =
            self.spider_games.drain(..).find(|other| other.id != save.id && other.started);
        self.show(Screen::Spider);
        self.spider = Some(SpiderScreen::new(save, previous, &mut self.context));
    }

    pub(super) fn open_picture(&mut self, picture: Source, resume: Resume) {
        self.open(Opening {
            picture,
            wish: Wish::default(),
            resume,
            since: self.context.now,
            at_launch: false,
        });
    }

    pub(super) fn open(&mut self, opening: Opening) {
        self.show(Screen::Loading);
        self.request(opening.picture.clone(), opening.resume);
        self.opening = Some(opening);
    }

    pub(super) fn request(&mut self, picture: Source, resume: Resume) {
        self.ticket += 1;
        self.context.effects.push(Effect::Decode(Decode::Open {
            ticket: self.ticket,
            picture,
            resume,
        }));
    }

    pub(super) fn open_sheet(&mut self, sheet: Sheet, anchor: Rect) {
        self.forget_presses();
        let puzzle = self.puzzle.as_ref().filter(|_| sheet == Sheet::BoxPicture);
        let magnifier = puzzle.map(|puzzle| Magnifier::new(puzzle.photo.shape()));
        let (scroll, digits) = Default::default();
        self.sheet = Some(OpenSheet { sheet, anchor, scroll, digits, magnifier });
        // A sheet that this screen does not have would be an invisible wall.
        if magnifier.is_none() && self.menu().is_none() {
            self.sheet = None;
        }
    }

    fn type_digit(&mut self, digit: Option<char>) {
        let Some(OpenSheet { digits, .. }) = &mut self.sheet else { return };
        match digit {
            Some(digit) if digits.len() < MOST_DIGITS => digits.push(digit),
            Some(_) => {}
            None => drop(digits.pop()),
        }
    }

    fn confirm_number(&mut self) {
        let Some(OpenSheet { sheet: Sheet::Keypad(number), digits, anchor, .. }) = &self.sheet
        else {
            return;
        };
        let value = digits
            .parse()
            .ok()
            .filter(|value| menus::range(*number).is_some_and(|range| range.contains(value)));
        let action = match (number, value) {
            (Number::Pieces, Some(count)) => PuzzleAction::Pieces(count as usize).into(),
            (Number::Deal, Some(deal)) => SpiderAction::Numbered(deal as u32).into(),
            (Number::ExitCode, _) => {
                let right = self.context.settings.kiosk.exit_code.as_ref() == Some(digits);
                self.context.effects.extend(right.then_some(Effect::Platform(Platform::Quit)));
                Action::Close
            }
            _ => return,
        };
        self.act(action, *anchor);
    }
}
