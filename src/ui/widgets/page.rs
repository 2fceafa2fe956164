//! A page: controls and text that have been laid out and are ready to draw and to hit-test.

use super::control::{Control, Touch};
use super::ornament::Ornament;
use super::painter::{Align, Painter};
use super::theme::Theme;
use crate::art::text::Font;
use crate::geometry::{Point, Rect};
use crate::scene::Colour;
use crate::ui::action::Action;
use crate::ui::gallery::Gallery;

#[derive(Clone, Debug)]
pub struct Label {
    pub text: String,
    pub font: Font,
    pub colour: Colour,
    pub align: Align,
    pub rect: Rect,
}

#[derive(Clone, Debug, Default)]
pub struct Page {
    /// The background panel, if the page is a menu or a notice.
    pub card: Option<Rect>,
    /// Whether the page is drawn in the colours of `Theme::paper`. Its labels must be given those too.
    pub is_paper: bool,
    /// Whether the card and the ornaments are of paper, on a page that is not.
    pub has_paper_card: bool,
    /// The controls in drawing order, so later ones lie on top of earlier ones.
    pub controls: Vec<Control>,
    pub labels: Vec<Label>,
    /// The area of the window that scrolls.
    pub view: Rect,
    pub scrolling_labels: Vec<Label>,
    /// These scroll too.
    pub ornaments: Vec<(Ornament, Rect)>,
    /// The full height of the scrolling content, including what is out of view.
    pub content_height: f32,
}

impl Label {
    pub fn new(text: String, font: Font, colour: Colour, rect: Rect) -> Label {
        Label { text, font, colour, align: Align::Left, rect }
    }

    /// The lines of a page's title. A title that is too long for `rect` takes two smaller lines.
    pub fn title(text: &str, colour: Colour, rect: Rect, theme: Theme) -> Vec<Label> {
        if 0.9 * theme.heading().width(text) <= rect.width() {
            return vec![Label::new(text.to_owned(), theme.heading(), colour, rect)];
        }
        let lines = theme.strong().wrap_within(text, rect.width(), 2);
        let height = rect.height() / lines.len().max(1) as f32;
        let label = |(index, text): (usize, String)| {
            let top = rect.min.y + index as f32 * height;
            Label::new(
                text,
                theme.strong(),
                colour,
                Rect::new(rect.min.x, top, rect.width(), height),
            )
        };
        lines.into_iter().enumerate().map(label).collect()
    }

    pub fn aligned(self, align: Align) -> Label {
        Label { align, ..self }
    }

    pub fn draw(&self, painter: &mut Painter) {
        painter.text(self.font, &self.text, self.rect, self.align, self.colour);
    }
}

impl Page {
    pub fn control_at(&self, point: Point) -> Option<&Control> {
        self.controls
            .iter()
            .rev()
            .find(|control| !control.visible().is_empty() && control.visible().contains(point))
    }

    /// The controls that the keyboard and accessibility switches can reach.
    pub fn usable_controls(mut self) -> Vec<Control> {
        self.controls
            .retain(|control| control.enabled && !matches!(control.action, Action::TitleTap));
        self.controls
    }

    pub fn named(&self, name: &str) -> Option<&Control> {
        self.controls.iter().find(|control| control.name == name)
    }

    pub fn draw(
        &self,
        painter: &mut Painter,
        theme: Theme,
        gallery: &Gallery,
        touch: impl Fn(&Control) -> Touch,
    ) {
        let theme = if self.is_paper { theme.paper() } else { theme };
        let of_card = if self.has_paper_card { theme.paper() } else { theme };
        if let Some(card) = self.card {
            painter.panel(card, of_card);
        }
        self.labels.iter().for_each(|label| label.draw(painter));
        painter.within(self.view, |painter| {
            for (ornament, rect) in self.ornaments.iter().filter(|it| it.1.overlaps(self.view)) {
                ornament.draw(painter, *rect, of_card, gallery);
            }
            self.scrolling_labels.iter().for_each(|label| label.draw(painter))
        });
        for control in &self.controls {
            #[cfg(test)]
            let first = painter.list.texts.len();
            control.draw(painter, touch(control), theme, gallery);
            #[cfg(test)]
            for text in &mut painter.list.texts[first..] {
                (text.control, text.is_disabled) = (Some(control.rect), !control.enabled);
            }
        }
    }
}
