//! The shader programs, and the vertex format that they share.

use std::ffi::CStr;
use std::mem::offset_of;

use bytemuck::{Pod, Zeroable};
use gl::types::{GLenum, GLint, GLuint};

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub struct Vertex {
    pub position: [f32; 2],
    pub source: [f32; 2],
    pub tint: [u8; 4],
    pub distances: [f32; 4],
    pub channel: [u8; 4],
    pub ramps: [f32; 4],
}

/// Each vertex attribute's name in the shaders, component count, component type and byte offset.
pub const ATTRIBUTES: [(&CStr, GLint, GLenum, usize); 6] = [
    (c"a_position", 2, gl::FLOAT, offset_of!(Vertex, position)),
    (c"a_source", 2, gl::FLOAT, offset_of!(Vertex, source)),
    (c"a_tint", 4, gl::UNSIGNED_BYTE, offset_of!(Vertex, tint)),
    (c"a_distances", 4, gl::FLOAT, offset_of!(Vertex, distances)),
    (c"a_channel", 4, gl::UNSIGNED_BYTE, offset_of!(Vertex, channel)),
    (c"a_ramps", 4, gl::FLOAT, offset_of!(Vertex, ramps)),
];

macro_rules! shader {
    ($file:literal) => {
        include_str!(concat!(env!("OUT_DIR"), "/", $file))
    };
}

#[derive(Clone, Copy)]
pub struct Program {
    pub id: GLuint,
    /// The location of the `u_view` uniform.
    pub view: GLint,
}

impl Program {
    pub fn copy(on_llvmpipe: bool) -> Result<Program, String> {
        link(shader!("sprite.vert"), &for_driver(on_llvmpipe, shader!("copy.frag")))
    }

    pub fn sprite(on_llvmpipe: bool) -> Result<Program, String> {
        link(shader!("sprite.vert"), &for_driver(on_llvmpipe, shader!("sprite.frag")))
    }

    pub fn piece(on_llvmpipe: bool) -> Result<Program, String> {
        link(shader!("piece.vert"), &for_driver(on_llvmpipe, shader!("piece.frag")))
    }
}

/// Adds `#define LLVMPIPE` to the start of a fragment shader if the driver is llvmpipe.
/// `precision.glsl` and `sprite.frag` test for that macro.
fn for_driver(on_llvmpipe: bool, fragment: &str) -> String {
    let define = if on_llvmpipe { "#define LLVMPIPE\n" } else { "" };
    format!("{define}{fragment}")
}

fn link(vertex: &str, fragment: &str) -> Result<Program, String> {
    let mut log = [0u8; 512];
    let (mut succeeded, room) = (0, log.len() as GLint);
    let failure = |log: &[u8]| {
        let text = CStr::from_bytes_until_nul(log).unwrap_or_default().to_string_lossy();
        format!("the driver rejected a shader: {}", text.lines().next().unwrap_or_default())
    };
    // SAFETY: the shader sources are passed with their lengths, the attribute and uniform names are
    // NUL-terminated, and GL writes at most `room` bytes to `log`.
    unsafe {
        let id = gl::CreateProgram();
        for (kind, source) in [(gl::VERTEX_SHADER, vertex), (gl::FRAGMENT_SHADER, fragment)] {
            let shader = gl::CreateShader(kind);
            gl::ShaderSource(shader, 1, &source.as_ptr().cast(), &(source.len() as GLint));
            gl::CompileShader(shader);
            gl::GetShaderiv(shader, gl::COMPILE_STATUS, &mut succeeded);
            if succeeded == 0 {
                gl::GetShaderInfoLog(shader, room, std::ptr::null_mut(), log.as_mut_ptr().cast());
                return Err(failure(&log));
            }
            gl::AttachShader(id, shader);
            gl::DeleteShader(shader);
        }
        for (index, (name, ..)) in (0..).zip(ATTRIBUTES) {
            gl::BindAttribLocation(id, index, name.as_ptr());
        }
        gl::LinkProgram(id);
        gl::GetProgramiv(id, gl::LINK_STATUS, &mut succeeded);
        if succeeded == 0 {
            gl::GetProgramInfoLog(id, room, std::ptr::null_mut(), log.as_mut_ptr().cast());
            return Err(failure(&log));
        }
        gl::UseProgram(id);
        gl::Uniform1i(gl::GetUniformLocation(id, c"u_distances".as_ptr()), 1);
        Ok(Program { id, view: gl::GetUniformLocation(id, c"u_view".as_ptr()) })
    }
}

#[cfg(test)]
mod tests {
    /// This test inspects the shaders' source text. The software GL drivers that tests use run
    /// these shaders at full precision, so comparing pixels would not reveal a missing `highp`.
    #[test]
    fn every_texture_coordinate_asks_for_high_precision() {
        for source in [shader!("copy.frag"), shader!("sprite.frag"), shader!("piece.frag")] {
            assert!(source.contains("#define FINE highp"));
            for fetch in source.split("texture2D(").skip(1) {
                let coordinate = fetch.split([',', ')']).nth(1).unwrap().trim();
                assert!(
                    source.contains(&format!("varying FINE vec2 {coordinate};")),
                    "{coordinate}"
                );
            }
        }
    }
}
