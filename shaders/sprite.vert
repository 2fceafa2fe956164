// Places a sprite's corner. All texture coordinates are final here, because some GPUs lose
// precision on any that a fragment shader computes.

uniform vec4 u_view; // pixels to clip space: scale, then offset

attribute vec2 a_position;
attribute vec2 a_source;
attribute vec4 a_tint;

varying vec2 v_source;
varying vec4 v_tint;

void main() {
    v_source = a_source;
    v_tint = a_tint;
    gl_Position = vec4(a_position * u_view.xy + u_view.zw, 0.0, 1.0);
}
