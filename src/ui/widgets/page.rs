//! A page: controls and text that have been laid out and are ready to draw and to hit-test.

use super::control::{Control, Touch};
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
    /// The controls in drawing order, so later ones lie on top of earlier ones.
    pub controls: Vec<Control>,
    pub labels: Vec<Label>,
    /// The area of the window that scrolls.
    pub view: Rect,
    pub scrolling_labels: Vec<Label>,
    /// The full height of the scrolling content, including what is out of view.
    pub content_height: f32,
}

impl Label {
    pub fn new(text: String, font: Font, colour: Colour, rect: Rect) -> Label {
        Label { text, font, colour, align: Align::Left, rect }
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
        if let Some(card) = self.card {
            painter.panel(card, theme);
        }
        self.labels.iter().for_each(|label| label.draw(painter));
        painter.within(self.view, |painter| {
            self.scrolling_labels.iter().for_each(|label| label.draw(painter))
        });
        self.controls
            .iter()
            .for_each(|control| control.draw(painter, touch(control), theme, gallery));
    }
}
