// Places a puzzle piece's corner; see piece.frag.

uniform vec2 u_view[3]; // in clip space: a pixel across, a pixel down, and the top left

attribute vec2 a_position;
attribute vec2 a_source;
attribute vec4 a_tint;
attribute vec4 a_distances; // here, and a step towards the light
attribute vec4 a_channel;
attribute vec4 a_ramps;

varying vec2 v_source;
varying vec2 v_here;
varying vec2 v_lit;
varying vec4 v_tint;
varying vec4 v_channel;
varying vec4 v_ramps;

void main() {
    v_source = a_source;
    v_here = a_distances.xy;
    v_lit = a_distances.zw;
    v_tint = a_tint;
    v_channel = a_channel;
    v_ramps = a_ramps;
    gl_Position = vec4(a_position.x * u_view[0] + a_position.y * u_view[1] + u_view[2], 0.0, 1.0);
}
