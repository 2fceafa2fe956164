// Positions one corner of a puzzle piece's quad. piece.frag describes the varyings.

// The transform from pixels to clip space, as three vectors: a step of one pixel to the right, a
// step of one pixel down, and the origin.
uniform vec2 u_view[3];

attribute vec2 a_position;
attribute vec2 a_source;
attribute vec4 a_tint;
// Texture coordinates in the distance field. xy is this corner's, and zw is the same point offset
// slightly towards the light.
attribute vec4 a_distances;
attribute vec4 a_channel;
// xyz are as in `v_ramps`, and w is the opacity of the piece's face.
attribute vec4 a_ramps;

varying vec2 v_source;
varying vec2 v_here;
varying vec2 v_lit;
varying vec4 v_tint;
varying vec4 v_channel;
varying vec4 v_ramps;
varying float v_opacity;

void main() {
    v_source = a_source;
    v_here = a_distances.xy;
    v_lit = a_distances.zw;
    v_tint = a_tint;
    v_channel = a_channel;
    v_ramps = vec4(a_ramps.xyz, min(a_ramps.x / a_ramps.y * 0.3, 0.6));
    v_opacity = a_ramps.w;
    gl_Position = vec4(a_position.x * u_view[0] + a_position.y * u_view[1] + u_view[2], 0.0, 1.0);
}
