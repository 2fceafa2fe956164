//! The three Mesa drivers: how to start a process on each, and how to read what it logs.

use std::path::Path;
use std::process::Command;

use super::estimate::{Board, PI_3, PI_4};
use super::frame::Instructions;
use crate::render::tally::Shader;

/// Starts the line that is logged just before a shader is first used.
pub const MARKER: &str = "next shader";

pub struct Driver {
    pub name: &'static str,
    pub hardware: &'static str,
    /// How the GL renderer's name starts, to make sure that no other driver has stood in.
    pub renderer: &'static str,
    /// The debugging flag that makes the driver log each shader's length.
    pub listing_flag: &'static str,
    /// The number of the kernel call that submits a job, from the driver's header in `drm-uapi`.
    pub submit_call: usize,
    pub board: Option<Board>,
}

pub const DRIVERS: [Driver; 3] = [
    Driver {
        name: "vc4",
        hardware: "Raspberry Pi 3",
        renderer: "VC4",
        listing_flag: "qpu",
        submit_call: 0,
        board: Some(PI_3),
    },
    Driver {
        name: "v3d",
        hardware: "Raspberry Pi 4",
        renderer: "V3D",
        listing_flag: "shaderdb",
        submit_call: 0,
        board: Some(PI_4),
    },
    Driver {
        name: "lima",
        hardware: "Mali-450",
        renderer: "Mali",
        listing_flag: "shaderdb",
        submit_call: 3,
        board: None,
    },
];

impl Driver {
    /// A command that runs `program` on this driver, which is installed in `folder`.
    pub fn command(&self, program: &Path, folder: &Path, debug_flag: &str) -> Command {
        let (mut command, libraries) = (Command::new(program), folder.join("lib"));
        command
            .env("LD_LIBRARY_PATH", &libraries)
            .env("LIBGL_DRIVERS_PATH", libraries.join("dri"))
            .env("LD_PRELOAD", libraries.join(format!("lib{}_noop_drm_shim.so", self.name)))
            .env("MESA_LOADER_DRIVER_OVERRIDE", self.name)
            .env("MESA_SHADER_CACHE_DISABLE", "true")
            // This makes Mesa log any GL call that is in error.
            .env("MESA_DEBUG", "1")
            .env(format!("{}_DEBUG", self.name.to_uppercase()), debug_flag)
            .env_remove("LIBGL_ALWAYS_SOFTWARE");
        command
    }
}

/// Reads the length of the last fragment shader that was compiled after each `MARKER` in the log.
pub fn count_instructions(log: &str) -> Result<Instructions, String> {
    let mut parts = log.split(MARKER).skip(1);
    let mut counts = Instructions::default();
    for shader in Shader::ALL {
        let listing = parts.next().and_then(|part| part.rsplit_once("MESA_SHADER_FRAGMENT"));
        let count = listing.and_then(|(_, listing)| match listing.strip_prefix(" shader: ") {
            Some(summary) => summary.split_once(' ')?.0.parse().ok(),
            // vc4 gives no summary, but lists one instruction on each line.
            None => {
                Some(listing.lines().skip(1).take_while(|it| it.starts_with("0x")).count() as u32)
            }
        });
        counts[shader as usize] = count.ok_or(format!("no {shader:?} shader in:\n{log}"))?;
    }
    Ok(counts)
}

/// Whether the log holds anything but the shim's remarks on features that it does not know.
pub fn has_complaints(log: &str) -> bool {
    log.lines().any(|line| !line.starts_with("Unknown DRM_IOCTL_V3D_GET_PARAM"))
}
