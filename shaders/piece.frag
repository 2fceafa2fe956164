// Draws a puzzle piece. A signed distance field of its outline cuts the picture to shape, bevels
// the edge and adds a halo (a shadow or glow) behind it.
//
// It uses three texture fetches, no branches and no derivatives, to suit the oldest GPUs.
// src/render/software/piece.rs draws the same picture without a GPU.

uniform sampler2D u_source;
uniform sampler2D u_distances;

varying FINE vec2 v_source;
varying FINE vec2 v_here;
varying FINE vec2 v_lit;
varying vec4 v_tint;    // the halo's colour
varying vec4 v_channel; // 1 in the channel that holds this piece's distances, 0 in the others
// x, y and z convert a stored distance to pixels, bevel widths and halo widths. w is how dark the
// seam is at its darkest.
varying vec4 v_ramps;
varying float v_opacity; // of the piece's face

void main() {
    // Distances from the outline, positive inside: at this pixel, and a step towards the light.
    float inside = dot(texture2D(u_distances, v_here), v_channel) - 0.5;
    float lit = dot(texture2D(u_distances, v_lit), v_channel) - 0.5;

    // The face is opaque slightly beyond the outline, so no table shows between joined pieces.
    float pixels = inside * v_ramps.x;
    float cover = clamp(pixels + 1.4, 0.0, 1.0) * v_opacity;

    // The bevel is lightened where it faces the light and darkened where it faces away. The seam is
    // a thin dark line along the outline.
    float rim = clamp(1.0 - inside * v_ramps.y, 0.0, 1.0);
    float facing = clamp((inside - lit) * v_ramps.y * 1.6, -1.0, 1.0) * rim;
    float seam = clamp(0.55 - pixels * 0.8, 0.0, 1.0) * v_ramps.w;

    // The bevel, seam and cover are combined as plain numbers before they are applied to the colour,
    // because a Raspberry Pi's GPU spends an instruction on each channel of a vector.
    float shade = (1.0 + min(facing, 0.0) * 0.45) * (1.0 - seam) * cover;
    float shine = max(facing, 0.0) * 0.42 * shade;
    vec3 face = texture2D(u_source, v_source).rgb * (shade - shine) + shine;

    float halo = clamp(lit * v_ramps.z + 1.0, 0.0, 1.0);
    gl_FragColor = vec4(face, cover) + v_tint * (halo * halo * (1.0 - cover));
}
