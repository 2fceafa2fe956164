// Copies opaque pixels. It runs about half as many instructions as sprite.frag does.

uniform sampler2D u_source;

varying FINE vec2 v_source;

void main() {
    gl_FragColor = texture2D(u_source, v_source);
}
