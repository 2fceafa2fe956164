// Draws a part of the atlas multiplied by a tint. Alpha is premultiplied throughout.

uniform sampler2D u_source;

varying FINE vec2 v_source;
varying vec4 v_tint;

void main() {
    // `min` does not change the result, but works around a bug in llvmpipe. On processors without
    // AVX, its fast path for shaders that only multiply mixes up `v_source` and `v_tint`.
    gl_FragColor = min(texture2D(u_source, v_source) * v_tint, 1.0);
}
