//! The image on a tile or framed-picture button: a photo, an icon, or a game's own drawing.

use std::fmt;
use std::rc::Rc;

use super::painter::Painter;
use super::theme::Theme;
use crate::art;
use crate::art::photo::Photo;
use crate::geometry::{Rect, xy};
use crate::picture::Source;
use crate::scene::Colour;
use crate::ui::gallery::Gallery;

/// A picture is cropped to fill its tile only if at least this fraction of it remains. Otherwise it
/// is shown whole, since cropping would cut the heads off a portrait and enlarge a panorama until
/// it blurred.
const MIN_FRACTION_KEPT: f32 = 0.58;
/// The most pixels along a side at which the lines of `Cover::Jigsaw` are painted.
const LARGEST_LINES: f32 = 640.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Cover {
    Picture(Source),
    /// A picture with the lines of a jigsaw drawn over it.
    Jigsaw(Source),
    /// A picture as a jigsaw that has pieces missing.
    HalfDone(Source),
    /// A person's face, which always fills its tile.
    Face(Source),
    /// Up to six covers, side by side in one or two rows.
    Several(Vec<Cover>),
    Icon(&'static str),
    Painted(Painting),
}

/// A cover that a game draws for itself.
#[derive(Clone)]
pub struct Painting(Rc<Paint>);

type Paint = dyn Fn(&mut Painter, Rect, Theme);

impl fmt::Debug for Painting {
    fn fmt(&self, text: &mut fmt::Formatter) -> fmt::Result {
        text.write_str("Painting")
    }
}

impl PartialEq for Painting {
    fn eq(&self, other: &Painting) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Cover {
    /// A cover that is drawn by calling `paint` with the rectangle to fill.
    pub fn painted(paint: impl Fn(&mut Painter, Rect, Theme) + 'static) -> Cover {
        Cover::Painted(Painting(Rc::new(paint)))
    }

    pub fn draw(&self, painter: &mut Painter, rect: Rect, theme: Theme, gallery: &Gallery) {
        match self {
            Cover::Picture(source) => {
                draw_picture(painter, gallery.thumbnail(source), rect, MIN_FRACTION_KEPT, theme)
            }
            Cover::Jigsaw(source) | Cover::HalfDone(source) => {
                // The lines cover the whole tile, so the picture must too.
                draw_picture(painter, gallery.thumbnail(source), rect, 0.0, theme);
                let side = rect.size().longer_side().ceil().max(1.0);
                let is_whole = matches!(self, Cover::Jigsaw(_));
                let name = if is_whole { "jigsaw-lines" } else { "jigsaw-gaps" };
                let lines = art::icon(painter.atlas, name, side.min(LARGEST_LINES));
                let place = Rect::around(rect.centre(), xy(side, side)).rounded();
                painter.within(rect, |painter| painter.art(place, lines, Colour::WHITE));
            }
            Cover::Face(source) => {
                draw_picture(painter, gallery.thumbnail(source), rect, 0.0, theme)
            }
            Cover::Several(covers) => {
                painter.fill(rect, theme.button);
                for (cover, cell) in covers.iter().zip(cells(covers.len(), rect)) {
                    cover.draw(painter, cell.rounded().grown(-theme.px(1.0)), theme, gallery);
                }
            }
            Cover::Icon(name) => {
                painter.fill(rect, theme.button);
                painter.icon(
                    name,
                    rect.centre(),
                    (0.5 * rect.size().shorter_side()).round().max(1.0),
                    theme.emphasis,
                );
            }
            Cover::Painted(Painting(paint)) => paint(painter, rect, theme),
        }
    }
}

/// Divides `rect` into `count` equal cells, in one or two rows. A short last row is centred, since a
/// wider cell would cut the top off a face.
fn cells(count: usize, rect: Rect) -> impl Iterator<Item = Rect> {
    let columns = if count <= 2 { count.max(1) } else { count.div_ceil(2) };
    let size = xy(rect.width() / columns as f32, rect.height() / count.div_ceil(columns) as f32);
    (0..count).map(move |index| {
        let (across, down) = (index % columns, index / columns);
        let missing = columns - (count - down * columns).min(columns);
        let place = xy(across as f32 + missing as f32 / 2.0, down as f32);
        Rect::at(rect.min + xy(place.x * size.x, place.y * size.y), size)
    })
}

/// Crops the photo to fill `rect` if at least the fraction `least_kept` of it remains, and otherwise
/// shows it whole. A photo that has not been loaded yet is shown as an icon.
fn draw_picture(
    painter: &mut Painter,
    photo: Option<&Photo>,
    rect: Rect,
    least_kept: f32,
    theme: Theme,
) {
    let Some(photo) = photo else {
        painter.fill(rect, theme.button);
        return painter.icon("picture", rect.centre(), theme.px(36.0), theme.backdrop);
    };
    let shape = photo.shape();
    if rect.fit(shape).area() < least_kept * rect.area() {
        painter.fill(rect, theme.button);
        return painter.picture_within(photo, rect);
    }
    let whole = photo.whole(painter.atlas, shape / rect.size().scale_to_fit(shape));
    let part = whole.map(|whole| whole.part(Rect::of_size(whole.rect.size()).fit(rect.size())));
    painter.art(rect, part, Colour::WHITE);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_third_face_is_as_large_as_the_others_and_centred_under_them() {
        assert_eq!(
            Vec::from_iter(cells(3, Rect::new(0.0, 0.0, 120.0, 80.0))),
            [(0.0, 0.0), (60.0, 0.0), (30.0, 40.0)].map(|(x, y)| Rect::new(x, y, 60.0, 40.0))
        );
    }
}
