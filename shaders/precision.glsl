// GLES wants a default precision, and GL 2.1 rejects one. Texture coordinates are FINE, since
// `mediump` may be a 16-bit float, which cannot tell a large page's texels apart.

#if defined(GL_ES) && defined(LLVMPIPE)
// It emulates 16-bit floats, which takes twice as long.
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

