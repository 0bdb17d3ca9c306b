// Draws the pieces of quads. Lengths are in pixels, and colours are linear.

struct Fragment {
    @builtin(position) position: vec4<f32>,
    // For an image, the place in it. For a shape, the offset from its centre.
    @location(0) point: vec2<f32>,
    @location(1) @interpolate(flat, either) colour: vec4<f32>,
    @location(2) @interpolate(flat, either) half_size: vec2<f32>,
    // x and y are a ring's widths. z is the radius of the corners, or a shadow's reach.
    @location(3) @interpolate(flat, either) edge: vec3<f32>,
}

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var picture_filter: sampler;

@vertex
fn place(
    @location(0) position: vec2<f32>,
    @location(1) point: vec2<f32>,
    @location(2) colour: vec4<f32>,
    @location(3) half_size: vec2<f32>,
    @location(4) edge: vec3<f32>,
) -> Fragment {
    return Fragment(vec4(position, 0.0, 1.0), point, colour, half_size, edge);
}

// The share of a pixel that is inside a rectangle with round corners.
fn coverage(point: vec2<f32>, half_size: vec2<f32>, radius: f32) -> f32 {
    let beyond = abs(point) - half_size + radius;
    let outside = length(max(beyond, vec2(0.0))) + min(max(beyond.x, beyond.y), 0.0) - radius;
    return saturate(0.5 - outside);
}

fn faded(colour: vec4<f32>, share: f32) -> vec4<f32> {
    return vec4(colour.rgb, colour.a * share);
}

@fragment
fn image(it: Fragment) -> @location(0) vec4<f32> {
    return it.colour * textureSample(picture, picture_filter, it.point);
}

@fragment
fn solid(it: Fragment) -> @location(0) vec4<f32> {
    return it.colour;
}

@fragment
fn fill(it: Fragment) -> @location(0) vec4<f32> {
    return faded(it.colour, coverage(it.point, it.half_size, it.edge.z));
}

@fragment
fn ring(it: Fragment) -> @location(0) vec4<f32> {
    let inner_radius = max(it.edge.z - max(it.edge.x, it.edge.y), 0.0);
    let inner = coverage(it.point, it.half_size - it.edge.xy, inner_radius);
    return faded(it.colour, saturate(coverage(it.point, it.half_size, it.edge.z) - inner));
}

// A curve from 0 to 1 that is close to the edge of a Gaussian blur.
fn soft_edge(across: vec2<f32>) -> vec2<f32> {
    let t = saturate(across);
    return t * t * t * (10.0 + t * (6.0 * t - 15.0));
}

@fragment
fn shadow(it: Fragment) -> @location(0) vec4<f32> {
    let width = 2.0 * it.edge.z;
    let share = soft_edge((it.half_size - it.point) / width) + soft_edge((it.half_size + it.point) / width) - 1.0;
    return faded(it.colour, share.x * share.y);
}
