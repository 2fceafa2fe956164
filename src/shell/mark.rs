//! The small picture before the home screen's title.

use crate::geometry::Rect;
use crate::kiosk::{AppContext, faces};
use crate::scene::Colour;
use crate::ui::widgets::{CREAM, Painter};

/// The width of a mark of this height. A venue's logo may be wider than it is tall.
pub fn width(height: f32, context: &AppContext) -> f32 {
    let logo = context.household.logo.as_ref().filter(|_| context.player().is_none());
    let shape = logo.and_then(|logo| context.gallery.thumbnail(logo)).map(|photo| photo.shape());
    let most = (0.2 * context.window.width()).clamp(height, 3.0 * height);
    shape.map_or(height, |shape| (height * shape.x / shape.y).clamp(height, most)).round()
}

/// Draws the person's face, or else the venue's logo, or else Parlour's own mark.
pub fn draw(painter: &mut Painter, place: Rect, context: &AppContext) {
    let (theme, gallery) = (context.theme, &context.gallery);
    match (context.player(), &context.household.logo) {
        (Some(person), _) => {
            painter.rounded(place, theme.px(4.0), CREAM);
            faces::cover(person).draw(painter, place.grown(-theme.px(2.0)), theme, gallery);
        }
        (None, Some(logo)) => {
            gallery.thumbnail(logo).into_iter().for_each(|it| painter.picture_within(it, place))
        }
        (None, None) => painter.icon("logo", place.centre(), place.height(), Colour::WHITE),
    }
}
