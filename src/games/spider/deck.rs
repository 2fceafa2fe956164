//! Paints playing cards at the size at which they are shown. A card's layout is 100 by 140 units.

use image::Rgba;
use tiny_skia::Pixmap;

use super::rules::{Card, CardBack, Suit};
use crate::art::drawing::{CARDS, find, painted};
use crate::art::shapes::depth;
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Atlas, Colour, Region};

/// A card's height divided by its width.
pub const SHAPE: f32 = 1.4;
/// This and the next three sizes are fractions of a card's width.
pub const CORNER_RADIUS: f32 = 0.07;
pub const RANK_HEIGHT: f32 = 0.245;
pub const RANK_TOP: f32 = 0.05;
const INDEX_SUIT: f32 = 0.195;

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
}

impl Deck {
    pub fn face(self, atlas: &mut Atlas, card: Card) -> Option<Region> {
        let deck = self.fitting(atlas);
        atlas.picture((deck, card), deck.card, || {
            deck.finish(painted(deck.card, |pixmap| deck.paint_face(pixmap, card)))
        })
    }

    pub fn back(self, atlas: &mut Atlas, back: CardBack) -> Option<Region> {
        let deck = self.fitting(atlas);
        let name = format!("back-{}", CardBack::NAMES[back as usize].0);
        let paint =
            |pixmap: &mut Pixmap| draw(pixmap, &name, Rect::of_size(deck.size()), PAPER, false);
        atlas.picture((back, deck.card), deck.card, || deck.finish(painted(deck.card, paint)))
    }

    /// The same deck, painted smaller if the atlas could not hold all of it.
    fn fitting(mut self, atlas: &Atlas) -> Deck {
        let is_too_large = |deck: Deck| {
            !atlas.takes(deck.card) || ROOM_IN_CARDS * deck.size().x * deck.size().y > atlas.room()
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

    fn paint_face(self, pixmap: &mut Pixmap, card: Card) {
        let (ink, width) = (self.ink(card.suit), self.size().x);
        let suit = ["clubs", "diamonds", "hearts", "spades"][card.suit as usize];
        let (pip, rank) = (format!("suit-{suit}"), format!("rank-{}", card.rank));
        let body = BODY.scaled(width / 100.0);

        // The index (the rank and suit in the corner) is aligned to whole pixels, to stay crisp
        // when small.
        let (top, height) = ((RANK_TOP * width).round(), (RANK_HEIGHT * width).round());
        let rank_width =
            find(CARDS, &rank).map_or(0.0, |rank| rank.size[0] / rank.size[1] * height);
        let rank_rect = Rect::new(body.min.x.round() + 1.0, top, rank_width, height);
        draw(pixmap, &rank, rank_rect, ink, false);
        let side = (INDEX_SUIT * width).round();
        let corner = xy(rank_rect.max.x + 0.025 * width, top + (height - side) / 2.0).rounded();
        draw(pixmap, &pip, Rect::at(corner, xy(side, side)), ink, false);

        let pip_at = |pixmap: &mut Pixmap, centre: Point, size: f32, upside_down: bool| {
            draw(pixmap, &pip, Rect::around(centre, xy(size, size) * width), ink, upside_down);
        };
        match card.rank {
            1 => {
                draw(pixmap, "ace-ornament", body, ink, false);
                pip_at(pixmap, body.centre(), 0.46, false);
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
                draw(pixmap, &format!("{person}-{suit}"), body, ink, false);
            }
        }
    }

    /// Blends the printed design over the paper colour, rounds the corners and adds a thin dark
    /// edge.
    fn finish(self, mut print: image::RgbaImage) -> image::RgbaImage {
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
