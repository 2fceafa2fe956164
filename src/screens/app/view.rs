//! Composes a frame, and describes it. Both use the pages that presses are tested against.

use serde_json::{Map, Value, json};

use super::{App, Screen};
use crate::geometry::{Rect, xy};
use crate::scene::{Atlas, Colour, DrawList, Millis};
use crate::screens::action::{Action, Sheet};
use crate::screens::effect::Effect;
use crate::screens::widgets::{Align, Control, Menu, Page, Painter, Scroll, table_colour};
use crate::screens::{home, menus};

/// A load quicker than this shows no progress.
const QUICK_LOAD: Millis = 350;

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

    fn screen_page(&self) -> Page {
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

    fn sheet_page(&self) -> Option<Page> {
        let (open, window, theme) = (self.sheet.as_ref()?, self.context.window, self.context.theme);
        let close = || {
            let corner = Rect::new(
                window.max.x - theme.row() - theme.gap(),
                theme.gap(),
                theme.row(),
                theme.row(),
            );
            Page {
                controls: vec![
                    Control::new("close", String::new(), Action::Close).icon("close").at(corner),
                ],
                ..Page::default()
            }
        };
        Some(
            self.menu().map_or_else(close, |menu| {
                menu.page(window, open.anchor, open.scroll.offset, theme)
            }),
        )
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

    pub fn frame(&mut self, atlas: &mut Atlas) -> DrawList {
        if self.scroll().is_some_and(|scroll| scroll.offset > 0.0) {
            // The page may have shrunk under its scroll.
            let limit = Scroll::limit(&self.front_page());
            self.scroll().into_iter().for_each(|scroll| scroll.offset = scroll.offset.min(limit));
        }
        let list = atlas.frame(|atlas| {
            let mut painter = Painter::new(atlas, self.context.window.size());
            self.compose(&mut painter);
            painter.list
        });
        let wanted = self.context.gallery.end_frame();
        self.context.effects.extend(wanted.map(Effect::LoadThumbnails));
        list
    }

    fn compose(&mut self, painter: &mut Painter) {
        let theme = self.context.theme;
        painter.list.background = theme.backdrop;
        if let Some(attract) = &self.attract {
            return attract.draw(painter, &self.context);
        }
        self.game().into_iter().for_each(|(game, context)| game.draw(painter, context));
        self.draw_progress(painter);
        self.draw_controls(painter);
        self.game().into_iter().for_each(|(game, context)| game.draw_above(painter, context));
        self.draw_page(painter, &self.notice_page(), true);

        if let (Some(open), Some(page)) = (&self.sheet, self.sheet_page()) {
            let window = self.context.window;
            let hides = matches!(open.sheet, Sheet::Paused | Sheet::BoxPicture);
            painter.fill(window, theme.backdrop.faded(if hides { 0.93 } else { 0.55 }));
            if let Some(puzzle) = self.puzzle.as_ref().filter(|_| open.sheet == Sheet::BoxPicture) {
                puzzle.draw_picture(
                    painter,
                    window.grown(-theme.px(12.0)).fit(puzzle.photo.shape()).rounded(),
                    Colour::WHITE,
                );
            }
            self.draw_page(painter, &page, true);
            open.scroll.draw(painter, &page, theme);
        }
        if let Some(focus) = self.current_focus() {
            let line = theme.px(3.0);
            painter.outline(
                focus.rect.grown(line + 1.0),
                theme.radius() + line + 1.0,
                2.0 * line,
                Colour::BLACK,
            );
            painter.outline(
                focus.rect.grown(line),
                theme.radius() + line,
                line,
                Colour::hex(0x6fd3ff),
            );
        }
        if let Some(at) = self.hover.filter(|_| self.draws_pointer()) {
            let side = theme.px(30.0);
            painter.icon("pointer", at + xy(side, side) * (10.0 / 24.0), side, Colour::WHITE);
        }
    }

    /// Laying out their text again would be a third of the cost of a drag.
    fn draw_controls(&mut self, painter: &mut Painter) {
        let (first, generation) = (painter.list.items.len(), painter.atlas.generation());
        let holding = self.shown_game().is_some_and(|game| game.is_holding());
        self.still_controls.take_if(|(_, drawn_in)| !holding || *drawn_in != generation);
        if let Some((items, _)) = &self.still_controls {
            return painter.list.items.extend_from_slice(items);
        }
        let page = self.screen_page();
        self.draw_page(painter, &page, self.sheet.is_none());
        if self.screen == Screen::Home {
            self.home_scroll.draw(painter, &page, self.context.theme);
        }
        self.still_controls = holding.then(|| (painter.list.items[first..].to_vec(), generation));
    }

    fn draw_page(&self, painter: &mut Painter, page: &Page, live: bool) {
        let idle = Page::default();
        page.draw(painter, self.context.theme, &self.context.gallery, |control| {
            self.touch(control, if live { page } else { &idle })
        });
    }

    fn draw_progress(&self, painter: &mut Painter) {
        let (Some(opening), context) = (&self.opening, &self.context) else { return };
        let (theme, middle) = (context.theme, context.window.centre());
        painter.list.background = table_colour(context.settings.table_colour);
        let Some(elapsed) = context.now.checked_sub(opening.since + QUICK_LOAD) else {
            return context.wake_at(opening.since + QUICK_LOAD);
        };
        // A slow machine needs its time for the picture.
        context.wake_at(context.now + 100);
        let card = Rect::around(
            middle - xy(0.0, theme.px(10.0)),
            xy(theme.px(420.0).min(context.window.width()), theme.px(84.0)),
        );
        painter.rounded(card, theme.px(12.0), theme.panel);
        let text = context.words.fill(
            "opening",
            [("name", context.gallery.title(&opening.picture, &context.words).into())],
        );
        painter.text(
            theme.body(),
            &text,
            card.grown(-theme.px(16.0)).moved(xy(0.0, -theme.px(12.0))),
            Align::Centre,
            theme.text,
        );
        let track = Rect::around(
            middle + xy(0.0, theme.px(8.0)),
            xy(card.width() - theme.px(40.0), theme.px(6.0)),
        );
        let swing = 0.5 - 0.5 * (elapsed as f32 / 450.0).cos();
        painter.rounded(track, theme.px(3.0), theme.button);
        let bar = Rect::new(
            track.min.x + swing * track.width() * 0.7,
            track.min.y,
            track.width() * 0.3,
            track.height(),
        );
        painter.rounded(bar, theme.px(3.0), theme.accent);
    }

    /// Changes whenever another screen or sheet is in front.
    pub fn screen_name(&self) -> (&'static str, Option<&'static str>) {
        let screen = match self.screen {
            _ if self.attract.is_some() => "attract",
            Screen::Home => "home",
            Screen::Loading => "loading",
            Screen::Puzzle => "puzzle",
            Screen::Spider => "spider",
        };
        (screen, self.sheet.as_ref().map(|open| open.sheet.name()))
    }

    pub fn describe(&self) -> Value {
        let (screen, menu) = self.screen_name();
        let mut description = self
            .shown_game()
            .map_or_else(|| json!({"finished": false}), |game| game.describe(&self.context));
        let controls = self.front_page().controls.into_iter().chain(self.notice_page().controls);
        let in_view = controls.filter(|control| !control.visible().is_empty());
        description["screen"] = screen.into();
        description["menu"] = menu.into();
        description["controls"] = in_view
            .map(|control| (control.name.clone(), self.context.describe(control.visible())))
            .collect::<Map<_, _>>()
            .into();
        description["message"] = self
            .context
            .shown_notice()
            .filter(|_| self.sheet.is_none())
            .map(|notice| notice.text.clone())
            .into();
        description["focus"] =
            self.current_focus().map(|focus| self.context.describe(focus.rect)).into();
        description
    }
}
