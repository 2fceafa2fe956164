// Draws a part of the atlas multiplied by a tint. Alpha is premultiplied throughout.

uniform sampler2D u_source;

varying FINE vec2 v_source;
varying vec4 v_tint;

void main() {
    vec4 colour = texture2D(u_source, v_source) * v_tint;
#ifdef LLVMPIPE
    // `min` does not change the result, but works around a bug in llvmpipe. On processors without
    // AVX, its fast path for shaders that only multiply mixes up `v_source` and `v_tint`.
    colour = min(colour, 1.0);
#endif
    gl_FragColor = colour;
}
