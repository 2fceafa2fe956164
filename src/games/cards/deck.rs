//! Paints playing cards at the size at which they are shown. A card's layout is 100 by 140 units.

use std::hash::Hash;

use image::{Rgba, RgbaImage, imageops};
use tiny_skia::Pixmap;

use super::rules::{Card, Suit};
use super::settings::CardBack;
use crate::art::drawing::{CARDS, find, painted};
use crate::art::shapes::depth;
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Atlas, Colour, Region};

/// A card's height divided by its width.
pub const SHAPE: f32 = 1.4;
/// This and the next three sizes are fractions of a card's width.
pub const CORNER_RADIUS: f32 = 0.07;
pub const RANK_HEIGHT: f32 = 0.245;
const RANK_TOP: f32 = 0.05;
const INDEX_SUIT: f32 = 0.195;
/// How much of a card's top must be visible to show its whole index (the rank and suit in the
/// corner), as a fraction of the card's width.
pub const LEGIBLE: f32 = RANK_TOP + RANK_HEIGHT + 0.03;
/// The sizes, in percent, to which the index shrinks on a card of which less than that is visible.
pub const SMALLER_INDEXES: [u8; 3] = [80, 62, 48];
/// The height of the art that `Deck::top` paints, as a fraction of a card's width.
const TOP_HEIGHT: f32 = 0.45;

const PAPER: Colour = Colour::hex(0xfdfaf2);
const RIM: Colour = Colour::hex(0x6f6a5c);
/// The area below the corner index that holds the pips or the portrait, in layout units.
const BODY: Rect = Rect { min: xy(6.0, 35.0), max: xy(94.0, 135.0) };

/// The pip positions for the ranks 2 to 10: first those in each side column, then those in the
/// middle column. Each is a fraction of the way from the top pip position to the bottom one.
const PIPS: [(&[f32], &[f32]); 9] = [
    (&[], &[0.0, 1.0]),
    (&[], &[0.0, 0.5, 1.0]),
    (&[0.0, 1.0], &[]),
    (&[0.0, 1.0], &[0.5]),
    (&[0.0, 0.5, 1.0], &[]),
    (&[0.0, 0.5, 1.0], &[0.25]),
    (&[0.0, 0.5, 1.0], &[0.25, 0.75]),
    (&[0.0, 0.333, 0.667, 1.0], &[0.5]),
    (&[0.0, 0.333, 0.667, 1.0], &[0.167, 0.833]),
];

/// The atlas space that a deck needs, in card areas: 52 faces and a back, plus the gaps that
/// packing leaves between them.
const ROOM_IN_CARDS: f32 = 80.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deck {
    /// A card's width and height, in pixels.
    pub card: [u32; 2],
    pub four_colours: bool,
    /// Whether a number card has one big numeral in place of its pips.
    pub large_print: bool,
}

impl Deck {
    pub fn face(self, atlas: &mut Atlas, card: Card) -> Option<Region> {
        let deck = self.fitting(atlas);
        deck.art(atlas, (deck, card), deck.card[1], |pixmap| deck.paint_face(pixmap, card))
    }

    /// The top of a card of which only `visible` pixels show, too few for its usual index. It has
    /// the largest index that fits, or none, so that no rank is ever cut through.
    pub fn top(self, atlas: &mut Atlas, card: Card, visible: f32) -> Option<Region> {
        let fits =
            |&size: &u8| (LEGIBLE * self.size().x * f32::from(size) / 100.0).floor() <= visible;
        let index = SMALLER_INDEXES.into_iter().find(fits).map(|size| (card, size));
        let deck = self.fitting(atlas);
        deck.art(atlas, (deck, index), (TOP_HEIGHT * deck.size().x).ceil() as u32, |pixmap| {
            if let Some((card, size)) = index {
                deck.paint_index(pixmap, card, f32::from(size) / 100.0);
            }
        })
    }

    pub fn back(self, atlas: &mut Atlas, back: CardBack) -> Option<Region> {
        let deck = self.fitting(atlas);
        let name = format!("back-{}", CardBack::NAMES[back as usize].0);
        deck.art(atlas, (back, deck.card), deck.card[1], |pixmap| {
            draw(pixmap, &name, Rect::of_size(deck.size()), PAPER, false)
        })
    }

    /// The top `height` pixels of a card with this print. In the atlas it has a transparent border,
    /// just outside the region that is returned, so that it can be tilted.
    fn art(
        self,
        atlas: &mut Atlas,
        key: impl Hash,
        height: u32,
        print: impl FnOnce(&mut Pixmap),
    ) -> Option<Region> {
        let width = self.card[0];
        let region = atlas.picture(key, [width + 2, height + 2], || {
            let mut bordered = RgbaImage::new(width + 2, height + 2);
            imageops::replace(&mut bordered, &self.finish(painted([width, height], print)), 1, 1);
            bordered
        })?;
        Some(Region { rect: region.rect.grown(-1.0), ..region })
    }

    /// The same deck, painted smaller if the atlas could not hold all of it.
    fn fitting(mut self, atlas: &Atlas) -> Deck {
        let is_too_large = |deck: Deck| {
            !atlas.takes(deck.card.map(|side| side + 2))
                || ROOM_IN_CARDS * deck.size().x * deck.size().y > atlas.room()
        };
        while is_too_large(self) {
            self.card = self.card.map(|side| side * 3 / 4);
        }
        self
    }

    fn size(self) -> Point {
        xy(self.card[0] as f32, self.card[1] as f32)
    }

    fn ink(self, suit: Suit) -> Colour {
        Colour::hex(match suit {
            Suit::Clubs if self.four_colours => 0x17753a,
            Suit::Diamonds if self.four_colours => 0x1c5fc4,
            Suit::Clubs | Suit::Spades => 0x1d2230,
            Suit::Diamonds | Suit::Hearts => 0xc0262d,
        })
    }

    /// The index is aligned to whole pixels, to stay crisp when small.
    fn paint_index(self, pixmap: &mut Pixmap, card: Card, scale: f32) {
        let (ink, width) = (self.ink(card.suit), self.size().x);
        let [top, height, side] =
            [RANK_TOP, RANK_HEIGHT, INDEX_SUIT].map(|it| (it * width * scale).round());
        let corner = xy((BODY.min.x * width / 100.0).round() + 1.0, top);
        let rank = Rect::at(corner, rank_size(card, height));
        draw(pixmap, &format!("rank-{}", card.rank), rank, ink, false);
        let corner = xy(rank.max.x + 0.025 * width, top + (height - side) / 2.0).rounded();
        draw(pixmap, &pip_name(card.suit), Rect::at(corner, xy(side, side)), ink, false);
    }

    fn paint_face(self, pixmap: &mut Pixmap, card: Card) {
        let (ink, width) = (self.ink(card.suit), self.size().x);
        let (pip, body) = (pip_name(card.suit), BODY.scaled(width / 100.0));
        self.paint_index(pixmap, card, 1.0);
        let pip_at = |pixmap: &mut Pixmap, centre: Point, size: f32, upside_down: bool| {
            draw(pixmap, &pip, Rect::around(centre, xy(size, size) * width), ink, upside_down);
        };
        match card.rank {
            1 => {
                draw(pixmap, "ace-ornament", body, ink, false);
                pip_at(pixmap, body.centre(), 0.46, false);
            }
            2..=10 if self.large_print => {
                let place = Rect::around(body.centre(), xy(0.8, 0.58) * width);
                let numeral = place.fit(rank_size(card, 1.0)).moved(xy(0.0, -0.17 * width));
                draw(pixmap, &format!("rank-{}", card.rank), numeral, ink, false);
                pip_at(pixmap, body.centre() + xy(0.0, 0.31 * width), 0.32, false);
            }
            number @ 2..=10 => {
                let (sides, middle) = PIPS[usize::from(number) - 2];
                let size = pip_size(number);
                let field = body.grown(-(0.035 + size / 2.0) * width);
                for (across, heights) in [(-0.25, sides), (0.0, middle), (0.25, sides)] {
                    for &down in heights {
                        let centre = xy(
                            field.centre().x + across * width,
                            field.min.y + down * field.height(),
                        );
                        pip_at(pixmap, centre, size, down > 0.5);
                    }
                }
            }
            court => {
                let person = ["jack", "queen", "king"][usize::from(court) - 11];
                draw(pixmap, &format!("{person}-{}", suit_name(card.suit)), body, ink, false);
            }
        }
    }

    /// Blends the printed design over the paper colour, rounds the corners and adds a thin dark
    /// edge.
    fn finish(self, mut print: RgbaImage) -> RgbaImage {
        let (half, radius) = (self.size() / 2.0, self.size().x * CORNER_RADIUS);
        for (x, y, pixel) in print.enumerate_pixels_mut() {
            let bare = 255 - u32::from(pixel[3]);
            let mut colour = Colour(std::array::from_fn(|channel| {
                pixel[channel].saturating_add((u32::from(PAPER.0[channel]) * bare / 255) as u8)
            }));
            let inside = depth(xy(x as f32 + 0.5, y as f32 + 0.5) - half, half, radius);
            if inside < 1.5 {
                colour = colour.mixed(RIM, 1.5 - inside).faded(inside + 0.5);
            }
            *pixel = Rgba(colour.0);
        }
        print
    }
}

/// A suit's symbol in white, to be tinted.
pub fn pip(atlas: &mut Atlas, suit: Suit, side: f32) -> Option<Region> {
    let (size, place) = ([side as u32; 2], Rect::of_size(xy(side, side)));
    atlas.art(("pip", suit), size, || {
        painted(size, |pixmap| draw(pixmap, &pip_name(suit), place, Colour::WHITE, false))
    })
}

fn suit_name(suit: Suit) -> &'static str {
    ["clubs", "diamonds", "hearts", "spades"][suit as usize]
}

fn pip_name(suit: Suit) -> String {
    format!("suit-{}", suit_name(suit))
}

/// The size of a card's rank when it is drawn this high.
fn rank_size(card: Card, height: f32) -> Point {
    let drawing = find(CARDS, &format!("rank-{}", card.rank));
    xy(drawing.map_or(0.0, |rank| rank.size[0] / rank.size[1] * height), height)
}

/// The size of a number card's pips, as a fraction of the card's width. Cards with few pips get
/// larger ones, so that the small suit symbol beside the rank is not counted as another pip.
fn pip_size(number: u8) -> f32 {
    match number {
        2 => 0.4,
        3 => 0.275,
        4 | 5 => 0.28,
        6..=8 => 0.24,
        _ => 0.21,
    }
}

fn draw(pixmap: &mut Pixmap, name: &str, rect: Rect, ink: Colour, upside_down: bool) {
    if let Some(drawing) = find(CARDS, name) {
        let rect = if upside_down { Rect { min: rect.max, max: rect.min } } else { rect };
        drawing.paint(pixmap, drawing.placed(rect), ink);
    }
}
