//! Estimates how long a frame takes on a Raspberry Pi. Nothing here has been checked against one.
//! docs/performance.md gives the reasons for the figures.

use super::frame::{Frame, Instructions, instructions_in};
use crate::render::tally::Pass;

/// Both GPUs draw in square tiles of this many pixels each way.
const TILE: f32 = 64.0;
/// The kernel's and the GPU's time to start and finish one job, however small.
const JOB_MILLIS: f32 = 0.2;

/// What a board can do in a millisecond.
#[derive(Clone, Copy)]
pub struct Board {
    /// Shader instructions, counted for each pixel.
    instructions: f32,
    /// Bytes of memory that the GPU can read or write.
    bytes: f32,
    triangles: f32,
    /// How many times longer its processor takes than a recent desktop's.
    slowness: f32,
}

/// Twelve shader cores of four lanes, at 300 MHz.
pub const PI_3: Board =
    Board { instructions: 12.0 * 4.0 * 300e3, bytes: 2e6, triangles: 10e3, slowness: 10.0 };
/// Eight shader cores of four lanes, at 500 MHz.
pub const PI_4: Board =
    Board { instructions: 8.0 * 4.0 * 500e3, bytes: 4e6, triangles: 20e3, slowness: 4.0 };

impl Board {
    /// The processor's time plus the GPU's. On the console they do not overlap, because the next
    /// frame is not begun until this one is on the screen.
    pub fn millis(self, frame: &Frame, instructions: Instructions) -> f32 {
        let gpu: f32 = frame.passes.iter().map(|pass| self.pass_millis(pass, instructions)).sum();
        self.slowness * (frame.game_millis + frame.drawing_millis)
            + frame.jobs as f32 * JOB_MILLIS
            + gpu
    }

    /// The triangles are first sorted into tiles. Then the shaders and the memory work at the same
    /// time, so the slower of those two sets the pace.
    fn pass_millis(self, pass: &Pass, instructions: Instructions) -> f32 {
        let tiles = pass.bounds.scaled(1.0 / TILE).covering().area() * TILE * TILE;
        let loaded = if pass.is_cleared { 0.0 } else { tiles };
        let memory = 4.0 * (loaded + tiles + pass.texels_read) / self.bytes;
        let shading = instructions_in(pass, instructions) / self.instructions;
        2.0 * pass.quads as f32 / self.triangles + shading.max(memory)
    }
}
