// What tower.geom hands to a fragment shader. LINK is `out` there and `in` here.
// Even what is the same for every quad comes this way, as software OpenGL reads a uniform anew
// for each few pixels, which cost more than the three lamps.
// Places are in the quad's own plane, across and down from the point that is nearest the eye.
LINK vec2 texel;  // it may run past the sprite, which then repeats
LINK vec2 aside;  // the place in the picture, from -1 to 1, times the depth
flat LINK vec4 source;  // in shares of the atlas
flat LINK vec2 per_texel;  // in shares of the sprite
flat LINK vec2 origin, texel_size;  // the first is the middle of texel (0, 0)
flat LINK vec3 sight;  // the eye's distance from the plane, squared; the fog's density; the horizon
flat LINK vec2 nooks;  // the light left under the ceiling and over the floor, at the eye's height
flat LINK vec4 lamp_a, lamp_b, lamp_c;  // a place; its distance from the plane, squared; 1 / reach
flat LINK vec4 light_a, light_b, light_c;  // the colour of one band, and how squarely it falls
flat LINK vec4 base;  // the light with no lamp, and the bands of a lamp that only grazes
flat LINK vec4 mist;  // the fog's colour, and the quad's own glow
flat LINK vec4 tint, fringe;  // colours and their strengths: over the quad, and round the picture

const float NOOK_FADE = 2.4;  // how fast the shadow in a corner lifts
