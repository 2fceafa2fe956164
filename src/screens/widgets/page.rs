//! Controls and text that have been given their places.

use super::control::{Control, Touch};
use super::painter::{Align, Painter};
use super::theme::Theme;
use crate::art::text::Font;
use crate::geometry::{Point, Rect};
use crate::scene::Colour;
use crate::screens::action::Action;
use crate::screens::gallery::Gallery;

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
    /// The ground that a menu or a notice stands on.
    pub card: Option<Rect>,
    /// Later ones lie on top.
    pub controls: Vec<Control>,
    pub labels: Vec<Label>,
    /// The part that scrolls, its text, and the height of all that is in it.
    pub view: Rect,
    pub scrolling_labels: Vec<Label>,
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

    /// Those that keys and switches can reach.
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
        if let Some(card) = self.card {
            let radius = theme.px(12.0);
            painter.shadow(card, radius, theme.px(8.0), 0.45);
            painter.rounded(card, radius, theme.panel);
            painter.outline(
                card,
                radius,
                1.0,
                if theme.high_contrast { theme.text } else { theme.button },
            );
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
