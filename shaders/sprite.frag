// A tinted part of the atlas. Alpha is premultiplied throughout.

uniform sampler2D u_source;

varying vec2 v_source;
varying vec4 v_tint;

void main() {
    gl_FragColor = texture2D(u_source, v_source) * v_tint;
}
