//! Tests of the real shaders and the real event pump, on SDL's offscreen driver.

mod pixels;
mod pump;
mod soak;

use std::process::Command;

use super::window::Window;
use super::window_options::WindowOptions;

/// Limits Mesa to OpenGL ES 2.0. By default it offers far more than is asked for, which would hide
/// the use of newer features.
const GLES_2: &[(&str, &str)] = &[
    ("MESA_GLES_VERSION_OVERRIDE", "2.0"),
    (
        "MESA_EXTENSION_OVERRIDE",
        "-GL_ARB_texture_rg -GL_OES_standard_derivatives -GL_ARB_instanced_arrays",
    ),
];
/// Offers no OpenGL ES 2.0, so that the window must fall back to OpenGL 2.1.
const GL_2_1: &[(&str, &str)] = &[
    ("MESA_GLES_VERSION_OVERRIDE", "1.1"),
    ("MESA_GL_VERSION_OVERRIDE", "2.1"),
    ("MESA_GLSL_VERSION_OVERRIDE", "120"),
];
/// Limits llvmpipe to SSE2, as on an Atom or a Celeron, where it takes different code paths.
const SSE2: &[(&str, &str)] = &[("GALLIUM_OVERRIDE_CPU_CAPS", "sse2"), GLES_2[0]];
/// Selects softpipe, Mesa's other software renderer, which shares no drawing code with llvmpipe.
const SOFTPIPE: &[(&str, &str)] = &[("GALLIUM_DRIVER", "softpipe")];

/// Runs the calling test in a child process, once for each set of environment variables. Separate
/// processes are needed because SDL can be used from only one thread, and Mesa reads its settings
/// only once.
fn in_own_process<F: FnOnce()>(environments: &[&[(&str, &str)]], test: F) {
    if std::env::var_os("PARLOUR_TEST_CHILD").is_some() {
        return test();
    }
    let name = std::any::type_name::<F>()
        .trim_start_matches("parlour::")
        .trim_end_matches("::{{closure}}");
    for &environment in environments {
        let output = Command::new(std::env::current_exe().unwrap())
            .args([name, "--exact", "--nocapture"])
            .envs([
                ("PARLOUR_TEST_CHILD", "1"),
                ("MESA_SHADER_CACHE_DISABLE", "true"),
                ("LIBGL_ALWAYS_SOFTWARE", "1"),
            ])
            .envs(environment.iter().copied())
            .output()
            .unwrap();
        let (out, errors) =
            (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
        assert!(out.contains("1 passed"), "with {environment:?}\n{out}\n{errors}");
        print!("{errors}");
    }
}

fn offscreen(options: WindowOptions) -> Window {
    Window::open(WindowOptions {
        offscreen: true,
        size: options.size.or(Some([640, 480])),
        ..options
    })
    .unwrap()
}
