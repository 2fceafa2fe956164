//! The controls in view. Drawing, hit-testing and `--describe` all use these same pages.

use super::{App, Screen};
use crate::geometry::{Rect, xy};
use crate::scene::Millis;
use crate::screens::action::{Action, Sheet};
use crate::screens::widgets::{Menu, Page};
use crate::screens::{home, menus};

/// A load quicker than this shows no progress.
pub const QUICK_LOAD: Millis = 350;

impl App {
    pub(super) fn menu(&self) -> Option<Menu<'_>> {
        let (open, context) = (self.sheet.as_ref()?, &self.context);
        let carry_on = || context.button("carry-on", "play", Action::Close);
        match open.sheet {
            Sheet::Settings => Some(menus::settings(context)),
            Sheet::Keys => Some(menus::keys(context)),
            Sheet::Browse => Some(menus::browse(&self.listing, context)),
            Sheet::Delete(id) => Some(menus::delete(id, context)),
            Sheet::Keypad(number) => Some(menus::keypad(number, &open.digits, context)),
            Sheet::Paused => Some(menus::question(
                "paused",
                context.words.say("paused-text"),
                carry_on(),
                context,
            )),
            Sheet::StillThere => {
                let left = self
                    .idle_times()
                    .map_or(0, |(_, ends)| ends.saturating_sub(context.now).div_ceil(1000));
                Some(menus::question(
                    "still-there",
                    context.words.count("still-there-text", left as usize),
                    carry_on(),
                    context,
                ))
            }
            sheet => self.shown_game()?.menu(sheet, context),
        }
    }

    pub(super) fn screen_page(&self) -> Page {
        let context = &self.context;
        match (self.shown_game(), self.screen) {
            (Some(game), _) => game.page(context),
            (None, _) if self.attract.is_some() => Page::default(),
            (None, Screen::Home) => {
                let saved = self
                    .spider_games
                    .iter()
                    .map(|save| &save.game)
                    .find(|game| !game.table().is_won());
                let next = self.spider.as_ref().map(|spider| spider.game()).or(saved);
                let under_way = next.is_some_and(|game| game.can_undo() && !game.table().is_won());
                home::page(&self.saves, under_way, self.home_scroll.offset, context)
            }
            (None, _) => {
                let place = Rect::around(
                    context.window.centre() + xy(0.0, context.theme.px(70.0)),
                    xy(context.theme.px(160.0), context.theme.row()),
                );
                let slow = self
                    .opening
                    .as_ref()
                    .is_some_and(|opening| context.now >= opening.since + QUICK_LOAD);
                Page {
                    controls: slow
                        .then(|| context.button("home", "home", Action::Home).at(place))
                        .into_iter()
                        .collect(),
                    ..Page::default()
                }
            }
        }
    }

    pub(super) fn sheet_page(&self) -> Option<Page> {
        let (open, window, theme) = (self.sheet.as_ref()?, self.context.window, self.context.theme);
        match open.magnifier {
            Some(magnifier) => Some(magnifier.page(&self.context)),
            None => Some(self.menu()?.page(window, open.anchor, open.scroll.offset, theme)),
        }
    }

    /// The page that takes presses.
    pub(super) fn front_page(&self) -> Page {
        self.sheet_page().unwrap_or_else(|| self.screen_page())
    }

    pub(super) fn notice_page(&self) -> Page {
        let context = &self.context;
        let (room, at_top) =
            self.shown_game().map_or((context.window, false), |game| game.notice_room(context));
        let notice =
            context.shown_notice().filter(|_| self.sheet.is_none() && self.attract.is_none());
        notice.map(|notice| notice.page(room, at_top, context.theme)).unwrap_or_default()
    }
}
