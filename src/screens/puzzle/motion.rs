//! Glides and flashes. The puzzle has already changed; these only catch up with it.

use super::camera::Camera;
use crate::geometry::{TablePoint, xy};
use crate::puzzle::{Cut, Piece, Spot};
use crate::scene::Millis;
use crate::screens::context::Context;

/// More pieces than this could not all glide smoothly without a GPU, so they jump.
const MOST_GLIDES: usize = 400;
const BLINK: Millis = 100;
pub const FLASH: Millis = 6 * BLINK;

#[derive(Clone, Copy, Debug)]
pub struct Glide {
    pub piece: Piece,
    /// From the piece's spot back to where it was.
    from: TablePoint,
    start: Millis,
    duration: Millis,
}

#[derive(Clone, Debug)]
pub struct Flash {
    pub pieces: Vec<Piece>,
    pub start: Millis,
}

#[derive(Debug, Default)]
pub struct Motion {
    /// Where each piece was last shown at rest.
    pub seen: Vec<Spot>,
    pub glides: Vec<Glide>,
    pub flashes: Vec<Flash>,
}

impl Motion {
    /// Starts a glide for each piece whose spot has changed.
    pub fn follow(&mut self, spots: Vec<Spot>, cut: &Cut, camera: Camera, context: &Context) {
        let mut glides = Vec::new();
        let mut changed = vec![false; spots.len()];
        for (piece, (before, after)) in self.seen.iter().zip(&spots).enumerate() {
            let centre = |spot: &Spot| spot.carry(cut.cell_of(piece)).centre();
            let from = centre(before) - centre(after);
            let pixels = camera.pixels(from).length();
            changed[piece] = from != xy(0, 0) || after.tray.is_some();
            if pixels > 1.5 && before.tray.or(after.tray).is_none() {
                glides.push(Glide {
                    piece,
                    from,
                    start: context.now,
                    duration: (60.0 + 14.0 * pixels.sqrt()).min(380.0) as Millis,
                });
            }
        }
        self.glides.retain(|glide| changed.get(glide.piece) == Some(&false));
        self.flashes
            .iter_mut()
            .for_each(|flash| flash.pieces.retain(|&piece| spots[piece].is_home()));
        if glides.len() + self.glides.len() <= MOST_GLIDES && !context.settings.reduced_motion {
            self.glides.extend(glides);
        }
        self.seen = spots;
    }

    /// The flash waits for the pieces to land.
    pub fn flash(&mut self, pieces: Vec<Piece>, now: Millis) {
        let landing = self.glides.iter().filter(|glide| pieces.contains(&glide.piece));
        let start = landing.map(|glide| glide.start + glide.duration).fold(now, Millis::max);
        if !pieces.is_empty() {
            self.flashes.push(Flash { pieces, start });
        }
    }

    /// Returns whether any piece has landed.
    pub fn tick(&mut self, now: Millis) -> bool {
        self.flashes.retain(|flash| now < flash.start + FLASH);
        let gliding = self.glides.len();
        self.glides.retain(|glide| now < glide.start + glide.duration);
        self.glides.len() < gliding
    }
}

impl Glide {
    /// How far the piece still is from its spot.
    pub fn lag(self, context: &Context) -> TablePoint {
        let left = 1.0 - context.glide(self.start, self.duration);
        xy((self.from.x as f32 * left) as i32, (self.from.y as f32 * left) as i32)
    }
}

impl Flash {
    /// Whether the pieces are in an "off" part of the flash.
    pub fn is_off(&self, context: &Context) -> bool {
        let Some(elapsed) = context.now.checked_sub(self.start) else {
            context.wake_at(self.start);
            return false;
        };
        context.wake_at(context.now + BLINK - elapsed % BLINK);
        (elapsed / BLINK).is_multiple_of(2)
    }
}
