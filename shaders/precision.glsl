// build.rs puts this file at the start of every fragment shader.
//
// GLES requires a default precision, and GL 2.1 rejects one. Texture coordinates are declared FINE
// (`highp` where available), because `mediump` may be a 16-bit float, which is too coarse to
// address single texels on a large atlas page.

#if defined(GL_ES) && defined(LLVMPIPE)
// llvmpipe emulates 16-bit floats for `mediump`, which takes twice as long as `highp`.
precision highp float;
precision highp sampler2D;
#elif defined(GL_ES)
precision mediump float;
#endif

#if defined(GL_ES) && defined(GL_FRAGMENT_PRECISION_HIGH)
#define FINE highp
#else
#define FINE
#endif

