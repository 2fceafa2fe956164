//! Animates pieces gliding to new positions and flashing when placed. The animations are only
//! visual: the puzzle has already changed when they start.

use crate::games::puzzle::pieces::Camera;
use crate::games::puzzle::rules::{Cut, Piece, Spot};
use crate::geometry::{TablePoint, xy};
use crate::scene::Millis;
use crate::ui::Context;
use crate::ui::widgets::{GRAND, QUICK};

/// The most pieces that can glide smoothly at once without a GPU. If more would move, they jump to
/// their new positions.
const MOST_GLIDES: usize = 400;
const BLINK: Millis = 100;
const FLASH_TIME: Millis = 6 * BLINK;

#[derive(Debug)]
pub struct Motion {
    /// Where each piece was last shown at rest.
    seen: Vec<Spot>,
    glides: Vec<Glide>,
    flashes: Vec<Flash>,
    frame_light: Option<FrameLight>,
}

/// The light that runs round a jigsaw's frame when its last piece goes in.
#[derive(Clone, Copy, Debug)]
pub struct FrameLight {
    start: Millis,
    duration: Millis,
}

#[derive(Clone, Copy, Debug)]
pub struct Glide {
    piece: Piece,
    /// The offset from the piece's new position back to where the glide starts.
    from: TablePoint,
    start: Millis,
    duration: Millis,
}

#[derive(Clone, Debug)]
pub struct Flash {
    pieces: Vec<Piece>,
    start: Millis,
}

impl Motion {
    pub fn at_rest(spots: Vec<Spot>) -> Motion {
        Motion { seen: spots, glides: Vec::new(), flashes: Vec::new(), frame_light: None }
    }

    pub fn glides(&self) -> &[Glide] {
        &self.glides
    }

    pub fn flashes(&self) -> &[Flash] {
        &self.flashes
    }

    pub fn frame_light(&self) -> Option<FrameLight> {
        self.frame_light
    }

    /// Sends a light round the frame. It takes longer round a larger puzzle.
    pub fn light_frame(&mut self, cut: &Cut, now: Millis) {
        let duration = GRAND + QUICK + cut.count().min(1000) as Millis;
        self.frame_light = Some(FrameLight { start: now + QUICK, duration });
    }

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
                let duration = (60.0 + 14.0 * pixels.sqrt()).min(380.0) as Millis;
                glides.push(Glide { piece, from, start: context.now, duration });
            }
        }
        self.frame_light = None;
        self.glides.retain(|glide| changed.get(glide.piece) == Some(&false));
        for flash in &mut self.flashes {
            flash.pieces.retain(|&piece| spots[piece].is_home());
        }
        if glides.len() + self.glides.len() <= MOST_GLIDES && !context.settings().reduced_motion {
            self.glides.extend(glides);
        }
        self.seen = spots;
    }

    /// Flashes the pieces, starting once their glides have ended.
    pub fn flash(&mut self, pieces: Vec<Piece>, now: Millis) {
        let landing = self.glides.iter().filter(|glide| pieces.contains(&glide.piece));
        let start = landing.map(|glide| glide.start + glide.duration).fold(now, Millis::max);
        if !pieces.is_empty() {
            self.flashes.push(Flash { pieces, start });
        }
    }

    pub fn skip_glides(&mut self) {
        self.glides.clear();
    }

    /// Cancels the glides and flashes of pieces that have been picked up.
    pub fn stop(&mut self, is_taken: impl Fn(Piece) -> bool) {
        self.frame_light = None;
        self.glides.retain(|glide| !is_taken(glide.piece));
        for flash in &mut self.flashes {
            flash.pieces.retain(|&piece| !is_taken(piece));
        }
    }

    /// Records that `pieces` were dropped at `spot`, so that their next glide starts there.
    pub fn let_go(&mut self, pieces: &[Piece], spot: Spot) {
        for &piece in pieces {
            self.seen[piece] = spot;
        }
    }

    /// Records that two identical-looking tiles have been swapped, so that the swap is not
    /// animated.
    pub fn swap(&mut self, [a, b]: [Piece; 2], cut: &Cut) {
        let apart = cut.cell_of(b).min - cut.cell_of(a).min;
        (self.seen[a], self.seen[b]) = (self.seen[b].moved(apart), self.seen[a].moved(-apart));
        self.glides.retain(|glide| glide.piece != a && glide.piece != b);
    }

    pub fn tick(&mut self, now: Millis) {
        self.flashes.retain(|flash| now < flash.start + FLASH_TIME);
        self.frame_light.take_if(|light| now >= light.start + light.duration);
        self.glides.retain(|glide| now < glide.start + glide.duration);
    }
}

impl Glide {
    pub fn piece(self) -> Piece {
        self.piece
    }

    /// The piece's current offset from the position at which the glide ends.
    pub fn lag(self, context: &Context) -> TablePoint {
        let left = 1.0 - context.glide(self.start, self.duration);
        xy((self.from.x as f32 * left) as i32, (self.from.y as f32 * left) as i32)
    }
}

impl FrameLight {
    /// How far the light has run, from 0 to 1.
    pub fn progress(self, context: &Context) -> f32 {
        context.progress(self.start, self.duration)
    }
}

impl Flash {
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// How far the flash has run, from 0 to 1.
    pub fn progress(&self, context: &Context) -> f32 {
        context.progress(self.start, FLASH_TIME)
    }

    pub fn has_begun(&self, context: &Context) -> bool {
        !context.wait_until(self.start)
    }

    /// How far the pieces still stand above the board, from 1 as they land to 0 once settled.
    pub fn lift(&self, context: &Context) -> f32 {
        1.0 - context.glide(self.start, QUICK)
    }

    /// Whether this is one of the three moments at which a tile disappears or a jigsaw piece
    /// catches the light.
    pub fn is_showing(&self, context: &Context) -> bool {
        let Some(elapsed) = context.now.checked_sub(self.start) else {
            context.wake_at(self.start);
            return false;
        };
        context.wake_at(context.now + BLINK - elapsed % BLINK);
        (elapsed / BLINK).is_multiple_of(2)
    }
}
