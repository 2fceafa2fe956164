//! Composes a frame.

use super::pages::QUICK_LOAD;
use super::{App, Screen};
use crate::geometry::{Rect, xy};
use crate::scene::{Atlas, Colour, DrawList};
use crate::screens::action::Sheet;
use crate::screens::effect::Effect;
use crate::screens::widgets::{Align, Page, Painter, Scroll, table_colour};

impl App {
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
        self.context.effects.extend(wanted.map(Effect::Thumbnails));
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
            if let Some((magnifier, puzzle)) = open.magnifier.zip(self.puzzle.as_ref()) {
                magnifier.draw(painter, &puzzle.photo, &self.context);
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
        if let Some(game) = self.shown_game() {
            game.draw_on_controls(painter, &self.context);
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
}
