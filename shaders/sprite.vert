// Places a sprite's corner. All texture coordinates are final here, because some GPUs lose
// precision on any that a fragment shader computes.

uniform vec2 u_view[3]; // in clip space: a pixel across, a pixel down, and the top left

attribute vec2 a_position;
attribute vec2 a_source;
attribute vec4 a_tint;

varying vec2 v_source;
varying vec4 v_tint;

void main() {
    v_source = a_source;
    v_tint = a_tint;
    gl_Position = vec4(a_position.x * u_view[0] + a_position.y * u_view[1] + u_view[2], 0.0, 1.0);
}
