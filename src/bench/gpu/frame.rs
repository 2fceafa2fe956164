//! What one frame asks of the processor and the GPU.

use crate::render::tally::{Pass, Shader};

/// How many instructions each of `Shader::ALL` runs for a pixel.
pub type Instructions = [u32; 4];

pub struct Frame {
    /// The CPU time for taking the input and composing the draw list.
    pub game_millis: f32,
    /// The CPU time of the renderer and the driver.
    pub drawing_millis: f32,
    pub passes: Vec<Pass>,
    /// How many jobs the driver submitted to the kernel.
    pub jobs: u64,
}

impl Frame {
    pub fn pixels(&self, shader: Shader) -> f32 {
        self.passes.iter().map(|pass| pass.pixels[shader as usize]).sum()
    }

    pub fn instructions(&self, each: Instructions) -> f32 {
        self.passes.iter().map(|pass| instructions_in(pass, each)).sum()
    }
}

pub fn instructions_in(pass: &Pass, instructions: Instructions) -> f32 {
    pass.pixels.iter().zip(instructions).map(|(pixels, each)| pixels * each as f32).sum()
}
