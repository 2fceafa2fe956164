//! A page's scroll position, which is moved by dragging, flicking, the wheel or the scroll bar.

use super::page::Page;
use super::painter::Painter;
use super::theme::Theme;
use crate::geometry::Rect;
use crate::scene::Millis;

/// After a flick, the page loses about two thirds of its speed in this many milliseconds.
const FLICK_DECAY_MILLIS: f32 = 320.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll {
    offset: f32,
    /// The speed of the drag or flick, in pixels per millisecond.
    speed: f32,
    moved_at: Millis,
    /// Whether the page is still moving by itself after a flick.
    coasting: bool,
}

impl Scroll {
    pub fn limit(page: &Page) -> f32 {
        (page.content_height - page.view.height()).max(0.0)
    }

    pub fn offset(self) -> f32 {
        self.offset
    }

    /// Limits the offset to the page's length, in case the page has become shorter.
    pub fn keep_within(&mut self, page: &Page) {
        self.offset = self.offset.min(Scroll::limit(page));
    }

    pub fn stop(&mut self, page: &Page) {
        self.by(0.0, page);
    }

    pub fn by(&mut self, distance: f32, page: &Page) {
        self.offset = (self.offset + distance).clamp(0.0, Scroll::limit(page));
        self.coasting = false;
    }

    /// Scrolls down by most of the view's height or, if already at the end, returns to the top.
    pub fn turn_page(&mut self, page: &Page) {
        let step = if self.is_at_end(page) { -self.offset } else { 0.8 * page.view.height() };
        self.by(step, page);
    }

    pub fn is_at_end(self, page: &Page) -> bool {
        self.offset + 1.0 >= Scroll::limit(page)
    }

    pub fn drag(&mut self, distance: f32, page: &Page, now: Millis) {
        self.by(distance, page);
        let speed = distance / now.saturating_sub(self.moved_at).max(8) as f32;
        (self.speed, self.moved_at) = ((self.speed + speed) / 2.0, now);
    }

    /// Ends a drag. If the pointer was still moving, the page carries on as a flick.
    pub fn let_go(&mut self, now: Millis) {
        self.coasting = now < self.moved_at + 60;
    }

    pub fn is_coasting(self) -> bool {
        self.coasting
    }

    pub fn coast(&mut self, page: &Page, now: Millis) {
        let kept = (-(now.saturating_sub(self.moved_at) as f32) / FLICK_DECAY_MILLIS).exp();
        self.by(self.speed * FLICK_DECAY_MILLIS * (1.0 - kept), page);
        (self.speed, self.moved_at) = (self.speed * kept, now);
        self.coasting =
            self.speed.abs() > 0.03 && self.offset > 0.0 && self.offset < Scroll::limit(page);
    }

    /// The scroll bar's track: the strip to the right of the view where a press grabs the thumb.
    pub fn track(page: &Page, theme: Theme) -> Rect {
        Rect::new(page.view.max.x + 1.0, page.view.min.y, theme.px(13.0), page.view.height())
    }

    fn thumb_height(page: &Page, theme: Theme) -> f32 {
        (page.view.height().powi(2) / page.content_height).max(theme.row())
    }

    pub fn put_thumb(&mut self, y: f32, page: &Page, theme: Theme) {
        let thumb = Scroll::thumb_height(page, theme);
        let share = (y - page.view.min.y - thumb / 2.0) / (page.view.height() - thumb).max(1.0);
        self.by(share * Scroll::limit(page) - self.offset, page);
    }

    pub fn draw(self, painter: &mut Painter, page: &Page, theme: Theme) {
        if Scroll::limit(page) > 0.0 {
            let (track, height) = (Scroll::track(page, theme), Scroll::thumb_height(page, theme));
            let y = track.min.y + (track.height() - height) * self.offset / Scroll::limit(page);
            painter.rounded(
                Rect::new(track.min.x + theme.px(3.0), y, theme.px(6.0), height),
                theme.px(3.0),
                if page.is_paper { theme.paper().muted } else { theme.muted },
            );
        }
    }
}
