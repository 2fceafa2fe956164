//! Writes text, ornaments and rows of controls down a page, each below the last.

use super::control::{Control, Look};
use super::cover::Cover;
use super::ornament::Ornament;
use super::page::{Label, Page};
use super::painter::Align;
use super::theme::Theme;
use crate::art::text::Font;
use crate::geometry::{Rect, xy};
use crate::scene::Colour;

/// The width of the small button beside a row of a list, before scaling.
const COMPANION: f32 = 62.0;
/// The least and the greatest width of a print, before scaling.
const PRINT_WIDTHS: [f32; 2] = [104.0, 260.0];
/// A table's cell of at most this many bytes is never wrapped, so a long table is quick to measure.
const SHORT_CELL: usize = 10;

pub struct Pen<'a> {
    pub page: &'a mut Page,
    pub theme: Theme,
    pub left: f32,
    pub width: f32,
    /// Where the next thing goes.
    pub y: f32,
}

impl Pen<'_> {
    /// A pen that starts at the same height, for a column that begins `indent` pixels in.
    pub fn column(&mut self, indent: f32, width: f32) -> Pen<'_> {
        let left = (self.left + indent).round();
        Pen { page: self.page, theme: self.theme, left, width: width.floor(), y: self.y }
    }

    /// Takes the next `height` pixels of the page.
    pub fn line(&mut self, height: f32) -> Rect {
        self.y += height;
        Rect::new(self.left, self.y - height, self.width, height)
    }

    pub fn label(&mut self, label: Label) {
        self.page.scrolling_labels.push(label);
    }

    pub fn control(&mut self, control: Control, rect: Rect) {
        self.page.controls.push(Control { clip: Some(self.page.view), ..control.at(rect) });
    }

    pub fn ornament(&mut self, ornament: Ornament, rect: Rect) {
        self.page.ornaments.push((ornament, rect.rounded()));
    }

    pub fn paragraph(&mut self, text: &str, font: Font, colour: Colour, align: Align) {
        for text in font.wrap(text, self.width) {
            let rect = self.line(font.line_height());
            self.label(Label::new(text, font, colour, rect).aligned(align));
        }
    }

    /// Writes a group's heading, with a thin line from its end to the edge of the page.
    pub fn heading(&mut self, text: &str) {
        let (theme, font) = (self.theme, self.theme.strong());
        self.y += theme.px(4.0);
        self.paragraph(text, font, theme.emphasis, Align::Left);
        let taken = font.width(text) + theme.px(12.0);
        if taken < self.width {
            let y = self.y - font.line_height() / 2.0;
            let rule = Rect::new(self.left + taken, y, self.width - taken, 1.0);
            self.ornament(Ornament::Bar(theme.rule()), rule);
        }
    }

    pub fn emblem(&mut self, icon: &'static str) {
        let side = self.theme.px(68.0);
        let line = self.line(side);
        self.ornament(Ornament::Emblem(icon), Rect::around(line.centre(), xy(side, side)));
    }

    /// Writes a paragraph with a small emblem to its left.
    pub fn point(&mut self, icon: &'static str, text: &str) {
        let (theme, side) = (self.theme, self.theme.px(40.0));
        let (top, indent, font) = (self.y, side + theme.px(12.0), theme.body());
        let width = self.width - indent;
        self.ornament(Ornament::Emblem(icon), Rect::new(self.left, top, side, side));
        let height = font.wrap(text, width.floor()).len() as f32 * font.line_height();
        let mut column = self.column(indent, width);
        column.y += ((side - height) / 2.0).max(0.0).round();
        column.paragraph(text, font, theme.text, Align::Left);
        self.y = top + height.max(side) + theme.px(2.0);
    }

    /// Draws a bar of which `share`, from 0 to 1, is filled.
    pub fn meter(&mut self, share: f32) {
        let track = self.line(self.theme.px(14.0));
        let filled =
            xy((track.width() * share.clamp(0.0, 1.0)).max(track.height()), track.height());
        self.ornament(Ornament::Bar(self.theme.rule()), track);
        self.ornament(Ornament::Bar(self.theme.accent), Rect::at(track.min, filled));
    }

    /// Lays out a centred row of prints. If not all of the `total` pictures fit, the last place
    /// says how many more there are.
    pub fn prints(&mut self, covers: &[Cover], total: usize) {
        let (theme, gap) = (self.theme, self.theme.px(10.0));
        let [least, most] = PRINT_WIDTHS.map(|width| theme.px(width));
        let room = self.width - gap;
        let places = (((room + gap) / (least + gap)) as usize).max(2).min(total);
        let shown = covers.len().min(if places < total { places - 1 } else { places });
        let places = shown + usize::from(shown < total);
        let step = ((room + gap) / places.max(1) as f32).min(most + gap).floor();
        let size = xy(step - gap, (0.68 * (step - gap)).round());
        let line = self.line(size.y + gap);
        let left = line.centre().x - (step * places as f32 - gap) / 2.0;
        let place = |index: usize| Rect::at(xy(left + index as f32 * step, line.min.y + 2.0), size);
        for (index, cover) in covers[..shown].iter().enumerate() {
            self.ornament(Ornament::Print(cover.clone()), place(index));
        }
        if shown < total {
            let more = format!("+{}", total - shown);
            let label = Label::new(more, theme.heading(), theme.muted, place(shown));
            self.label(label.aligned(Align::Centre));
        }
    }

    /// Lays out a row of a table, with a thin line under it.
    pub fn table_row(&mut self, first_share: f32, cells: &[String]) {
        let (theme, font) = (self.theme, self.theme.body());
        let first = self.width * first_share;
        let other = (self.width - first) / (cells.len() as f32 - 1.0).max(1.0);
        let (view, top, mut height) = (self.page.view, self.y, font.line_height());
        let mut x = self.left;
        for (index, text) in cells.iter().enumerate() {
            let (step, colour) =
                if index == 0 { (first, theme.muted) } else { (other, theme.text) };
            let width = step - theme.gap();
            let lines =
                if text.len() <= SHORT_CELL { vec![text.clone()] } else { font.wrap(text, width) };
            height = height.max(lines.len() as f32 * font.line_height());
            for (down, text) in lines.into_iter().enumerate() {
                let y = top + down as f32 * font.line_height();
                if y <= view.max.y && y + font.line_height() >= view.min.y {
                    let rect = Rect::new(x, y, width, font.line_height());
                    self.label(Label::new(text, font, colour, rect));
                }
            }
            x += step;
        }
        self.y += height;
        let rule = Rect::new(self.left, self.y + theme.px(4.0), self.width, 1.0);
        self.ornament(Ornament::Bar(theme.panel.mixed(theme.rule(), 0.5)), rule);
    }

    /// Lays out `rows` in as many columns as are at least `least_width` wide, before scaling. A
    /// disabled companion is left out, but the row's height allows for it, so that nothing moves
    /// when it appears.
    pub fn list(&mut self, least_width: f32, rows: &[(Control, Option<Control>)]) {
        let (theme, gap) = (self.theme, self.theme.gap());
        let most = (((self.width + gap) / (theme.px(least_width) + gap)) as usize).max(1);
        // The columns are balanced, so four rows make two lines of two and not three and one.
        let columns = rows.len().div_ceil(rows.len().div_ceil(most).max(1)).max(1);
        let across = (self.width + gap) / columns as f32;
        let (whole, beside) = ((across - gap).floor(), theme.px(COMPANION));
        for (number, line) in rows.chunks(columns).enumerate() {
            let height_of = |(control, companion): &(Control, Option<Control>)| {
                let taken = if companion.is_some() { beside + gap } else { 0.0 };
                control.row_height(whole - taken, theme)
            };
            self.y += if number > 0 { gap } else { 0.0 };
            let place = self.line(line.iter().map(height_of).fold(0.0, f32::max));
            for (index, (control, companion)) in line.iter().cloned().enumerate() {
                let corner = (place.min + xy(index as f32 * across, 0.0)).rounded();
                let cell = Rect::at(corner, xy(whole, place.height()));
                let companion = companion.filter(|it| it.enabled);
                let taken = if companion.is_some() { beside + gap } else { 0.0 };
                let look =
                    if control.look == Look::Button { Look::Entry } else { control.look.clone() };
                self.control(control.look(look), Rect { max: cell.max - xy(taken, 0.0), ..cell });
                if let Some(companion) = companion {
                    self.control(
                        companion,
                        Rect { min: xy(cell.max.x - beside, cell.min.y), ..cell },
                    );
                }
            }
        }
    }
}
