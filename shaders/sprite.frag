// A tinted part of the atlas. Alpha is premultiplied throughout.

uniform sampler2D u_source;

varying FINE vec2 v_source;
varying vec4 v_tint;

void main() {
    // `min` changes nothing, but keeps llvmpipe off a shortcut for shaders that only multiply.
    // Without AVX, that shortcut mixes up the two varyings.
    gl_FragColor = min(texture2D(u_source, v_source) * v_tint, 1.0);
}
