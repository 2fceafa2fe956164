// Positions one corner of a sprite's quad. The fragment shaders use texture coordinates unchanged,
// because some GPUs lose precision on coordinates that a fragment shader computes.

// The transform from pixels to clip space, as three vectors: a step of one pixel to the right, a
// step of one pixel down, and the origin.
uniform vec2 u_view[3];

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
