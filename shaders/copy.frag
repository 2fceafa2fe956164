// Copies opaque pixels. With no tint or blending, it runs fewer instructions than sprite.frag.

uniform sampler2D u_source;

varying FINE vec2 v_source;

void main() {
    gl_FragColor = texture2D(u_source, v_source);
}
