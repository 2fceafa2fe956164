//! Draws one card, and the game's tile for the home screen.

use super::rules::Game;
use crate::art::drawing::{self, ICONS};
use crate::art::photo::Photo;
use crate::games::gentle::tile;
use crate::geometry::{Point, Rect, xy};
use crate::scene::Colour;
use crate::settings::TableColour;
use crate::ui::widgets::{Cover, Painter, felt};

pub const PAPER: Colour = Colour::hex(0xfdfaf2);
/// The background colour around a photo that does not fill its card.
const MOUNT: Colour = Colour::hex(0xe9e1cd);
/// The radius of a card's corners and the width of its white border, as fractions of its height.
const RADIUS: f32 = 0.06;
const BORDER: f32 = 0.045;
/// The greatest aspect ratio at which a photo is cropped to a square. A longer photo is shown
/// whole, since cropping would lose too much.
const LONGEST_CROPPED: f32 = 1.8;
/// The largest size, in pixels, at which a drawing is rasterised. For larger sizes that image is
/// stretched.
const LARGEST_DRAWING: f32 = 768.0;

/// What one side of a card shows.
#[derive(Clone, Copy)]
pub enum Side<'a> {
    Back,
    Photo(&'a Photo),
    Drawing(&'a str),
    /// The photo has not been loaded yet.
    Blank,
}

pub fn radius(card: Rect) -> f32 {
    (RADIUS * card.height()).round()
}

/// Draws a card with its shadow. `rect` is narrower than it is tall while the card is turning over.
/// `full_side` is the card's side at rest, so that its art is painted once and not in every frame.
pub fn card(painter: &mut Painter, rect: Rect, full_side: f32, side: Side) {
    painter.shadow(rect, radius(rect), (0.025 * full_side).clamp(2.0, 8.0).round(), 0.45);
    painter.rounded(rect, radius(rect), PAPER);
    let inner = Rect::around(rect.centre(), rect.size() * (1.0 - 2.0 * BORDER)).rounded();
    match side {
        Side::Back => drawing(painter, "pairs-back", inner, full_side),
        Side::Drawing(name) => drawing(painter, name, inner, full_side),
        Side::Blank => painter.fill(inner, MOUNT),
        Side::Photo(photo) => {
            let shape = photo.shape();
            let whole = photo.whole(painter.atlas, size_on_card(shape, full_side));
            if is_cropped(shape) {
                let part = whole.map(|whole| whole.part(square_part(whole.rect.size())));
                painter.art(inner, part, Colour::WHITE);
            } else {
                painter.fill(inner, MOUNT);
                let place = Rect::UNIT.map_rect(Rect::UNIT.fit(shape), inner);
                painter.art(place.rounded(), whole, Colour::WHITE);
            }
        }
    }
}

fn is_cropped(shape: Point) -> bool {
    shape.longer_side() <= LONGEST_CROPPED * shape.shorter_side()
}

/// The size in pixels at which a photo is drawn, before cropping, on a card `side` pixels wide.
pub fn size_on_card(shape: Point, side: f32) -> Point {
    let filling = if is_cropped(shape) { shape.shorter_side() } else { shape.longer_side() };
    shape * (side * (1.0 - 2.0 * BORDER) / filling)
}

/// The square that is cut from a photo of this size. In an upright photo it is near the top, where
/// the faces usually are.
fn square_part(size: Point) -> Rect {
    let side = size.shorter_side();
    Rect::new((size.x - side) / 2.0, (size.y - side) / 4.0, side, side)
}

/// Rasterises the named drawing `side` pixels wide, and stretches the result over `rect`.
pub fn drawing(painter: &mut Painter, name: &str, rect: Rect, side: f32) {
    let side = side.clamp(1.0, LARGEST_DRAWING).round();
    let size = [side as u32; 2];
    let art = painter.atlas.picture(("pairs", name), size, || {
        drawing::painted(size, |pixmap| {
            if let Some(found) = drawing::find(ICONS, name) {
                found.paint(pixmap, found.placed(Rect::of_size(xy(side, side))), Colour::WHITE);
            }
        })
    });
    painter.art(rect, art, Colour::WHITE);
}

/// The tile for Pairs on the home screen: six cards on felt, with one matching pair face up.
pub fn cover() -> Cover {
    Cover::painted(|painter, rect, _| {
        painter.fill(rect, felt(TableColour::Plum));
        let side = (rect.width() / 3.7).min(rect.height() / 2.45).floor().max(1.0);
        for (place, is_turned) in [false, true, false, false, false, true].into_iter().enumerate() {
            let offset = xy((place % 3) as f32 - 1.0, (place / 3) as f32 - 0.5) * (1.12 * side);
            let place = Rect::around(rect.centre() + offset, xy(side, side)).rounded();
            card(
                painter,
                place,
                side,
                if is_turned { Side::Drawing("pairs-apple") } else { Side::Back },
            );
        }
    })
}

/// The cards of a game that is under way, with a tick in place of each that has been matched.
pub fn position(game: &Game) -> Cover {
    let matched = Vec::from_iter(game.cards().map(|card| game.is_matched(card)));
    Cover::painted(move |painter, rect, theme| {
        painter.fill(rect, felt(TableColour::Plum));
        let places = tile(matched.len(), xy(1.0, 1.0), rect.grown(-theme.gap()), theme.px(3.0));
        let side = places[0].height();
        for (place, &is_matched) in places.into_iter().zip(&matched) {
            match is_matched {
                true => painter.icon("check", place.centre(), (0.7 * side).ceil(), theme.accent),
                false => card(painter, place, side, Side::Back),
            }
        }
    })
}
