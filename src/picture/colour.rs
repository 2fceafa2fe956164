//! Converts decoded samples to opaque sRGB.

use std::sync::Arc;

use image::RgbaImage;
use moxcms::{
    ColorProfile, DataColorSpace, Layout, ToneReprCurve, Transform8BitExecutor, TransformOptions,
};

/// The channels of a decoded pixel, at one byte each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Channels {
    Grey,
    GreyAlpha,
    Rgb,
    /// RGB followed by a padding byte that is always 255.
    RgbOpaque,
    RgbAlpha,
    /// Amounts of ink, where zero means none.
    Cmyk,
}

impl Channels {
    /// The layout that has `count` channels: grey or RGB, with or without alpha.
    pub fn from_count(count: usize) -> Self {
        match count {
            1 => Self::Grey,
            2 => Self::GreyAlpha,
            3 => Self::Rgb,
            _ => Self::RgbAlpha,
        }
    }

    pub fn has_alpha(self) -> bool {
        matches!(self, Self::GreyAlpha | Self::RgbAlpha)
    }

    /// Appends `samples` to `wide` at four bytes per pixel. Grey and RGB become RGBA, and CMYK is
    /// copied as it is.
    pub fn widen(self, samples: &[u8], wide: &mut Vec<[u8; 4]>) {
        match self {
            Self::Grey => wide.extend(samples.iter().map(|&v| [v, v, v, 255])),
            Self::GreyAlpha => {
                wide.extend(samples.as_chunks().0.iter().map(|&[v, alpha]| [v, v, v, alpha]))
            }
            Self::Rgb => wide.extend(samples.as_chunks().0.iter().map(|&[r, g, b]| [r, g, b, 255])),
            Self::RgbOpaque | Self::RgbAlpha | Self::Cmyk => {
                wide.extend_from_slice(samples.as_chunks().0)
            }
        }
    }

    /// Converts premultiplied alpha, which some files store, to straight alpha.
    pub fn unmultiply(self, samples: &mut [u8]) {
        for pixel in samples.chunks_exact_mut(if self == Self::GreyAlpha { 2 } else { 4 }) {
            if let [colour @ .., alpha @ 1..=254] = pixel {
                colour
                    .iter_mut()
                    .for_each(|v| *v = (u32::from(*v) * 255 / u32::from(*alpha)).min(255) as u8);
            }
        }
    }
}

/// Parses an ICC profile. A damaged one gives `None`, since it is no reason to refuse the picture.
pub fn icc_profile(bytes: &[u8]) -> Option<ColorProfile> {
    let profile = ColorProfile::new_from_slice(bytes).ok()?;
    match (profile.color_space, profile.cicp) {
        // Grey pixels are expanded to RGB before conversion, so they need an RGB profile.
        (DataColorSpace::Gray, _) => Some(with_curve(ColorProfile::new_srgb(), profile.gray_trc?)),
        (_, Some(codes)) => {
            coded_profile(codes.color_primaries as u16, codes.transfer_characteristics as u16)
        }
        _ => Some(profile),
    }
}

/// The profile for a pair of ITU-T H.273 codes, which PNG, HEIC and AVIF may give instead of ICC.
pub fn coded_profile(primaries: u16, transfer: u16) -> Option<ColorProfile> {
    let profile = match primaries {
        1 | 2 => ColorProfile::new_srgb(),
        9 => ColorProfile::new_bt2020(),
        11 | 12 => ColorProfile::new_display_p3(),
        _ => return None,
    };
    let curve = match transfer {
        8 => moxcms::curve_from_gamma(1.0),
        16 => tone_mapped_pq(),
        // Treat every other transfer curve as sRGB's. The video curves, including HLG (hybrid
        // log-gamma), are designed to look right on an ordinary display.
        _ => ColorProfile::new_srgb().red_trc?,
    };
    Some(with_curve(profile, curve))
}

/// A colour profile with sRGB's primaries and a plain gamma curve.
pub fn gamma_profile(gamma: f32) -> ColorProfile {
    with_curve(ColorProfile::new_srgb(), moxcms::curve_from_gamma(gamma))
}

fn with_curve(mut profile: ColorProfile, curve: ToneReprCurve) -> ColorProfile {
    profile.cicp = None;
    [profile.red_trc, profile.green_trc, profile.blue_trc] = [(); 3].map(|()| Some(curve.clone()));
    profile
}

/// A tone curve that maps HDR in PQ (SMPTE ST 2084) to an ordinary display. PQ reaches 10,000 nits,
/// so linear scaling would leave paper white (203 nits) nearly black.
fn tone_mapped_pq() -> ToneReprCurve {
    let light = |code: u8| {
        let power = (f64::from(code) / 255.0).powf(1.0 / 78.84375);
        let nits = 1e4
            * ((power - 0.8359375).max(0.0) / (18.8515625 - 18.6875 * power))
                .powf(1.0 / 0.1593017578125);
        ((nits / 203.0).tanh() * 65535.0) as u16
    };
    ToneReprCurve::Lut((0..=255).map(light).collect())
}

/// Converts four-byte pixels, as `Channels::widen` makes them, to sRGB.
pub struct Converter {
    transform: Option<Arc<Transform8BitExecutor>>,
    cmyk: bool,
    output: Vec<u8>,
}

impl Converter {
    pub fn new(channels: Channels, profile: Option<&ColorProfile>) -> Self {
        let cmyk = channels == Channels::Cmyk;
        let space = if cmyk { DataColorSpace::Cmyk } else { DataColorSpace::Rgb };
        let transform =
            profile.filter(|profile| profile.color_space == space).and_then(|profile| {
                let srgb = ColorProfile::new_srgb();
                profile
                    .create_transform_8bit(
                        Layout::Rgba,
                        &srgb,
                        Layout::Rgba,
                        TransformOptions::default(),
                    )
                    .ok()
            });
        Self {
            transform: transform.filter(|transform| changes_colours(&**transform)),
            cmyk,
            output: Vec::new(),
        }
    }

    pub fn convert<'a>(&'a mut self, pixels: &'a [u8]) -> &'a [u8] {
        match &self.transform {
            Some(transform) => {
                self.output.resize(pixels.len(), 0);
                transform.transform(pixels, &mut self.output).expect("the lengths match");
            }
            None if self.cmyk => {
                self.output.clear();
                self.output.extend(pixels.as_chunks().0.iter().flat_map(|&[c, m, y, k]| {
                    let [r, g, b] =
                        [c, m, y].map(|ink| (u32::from(!ink) * u32::from(!k) / 255) as u8);
                    [r, g, b, 255]
                }));
            }
            None => return pixels,
        }
        &self.output
    }
}

/// Whether the transform noticeably changes any of a few sample colours. Most embedded profiles
/// only describe sRGB, and their transform can be skipped.
fn changes_colours(transform: &Transform8BitExecutor) -> bool {
    let probe = [
        [200, 60, 60, 255],
        [60, 200, 60, 255],
        [60, 60, 200, 255],
        [20, 20, 20, 255],
        [128, 128, 128, 255],
    ];
    let mut output = probe;
    transform.transform(probe.as_flattened(), output.as_flattened_mut()).is_ok()
        && probe.as_flattened().iter().zip(output.as_flattened()).any(|(a, b)| a.abs_diff(*b) > 1)
}

/// Makes the picture opaque by blending it onto a backdrop, which is pale, or dark grey if the
/// picture itself is pale. The backdrop's tint varies with position, so that even a jigsaw piece
/// cut from a fully transparent area gives a clue to where it belongs.
pub fn flatten(image: &mut RgbaImage) {
    let (mut light, mut cover) = (0, 0);
    for &image::Rgba([r, g, b, alpha]) in image.pixels() {
        light += (u64::from(r) * 2 + u64::from(g) * 7 + u64::from(b)) * u64::from(alpha);
        cover += 10 * u64::from(alpha);
    }
    let base = if light > cover * 190 { 72 } else { 208 };
    let (width, height) = image.dimensions();
    for (x, y, pixel) in image.enumerate_pixels_mut().filter(|(_, _, pixel)| pixel[3] < 255) {
        let backdrop = [base + 44 * x / width, base + 24, base + 44 * y / height];
        let alpha = u32::from(std::mem::replace(&mut pixel[3], 255));
        for (value, behind) in pixel.0.iter_mut().zip(backdrop) {
            *value = ((u32::from(*value) * alpha + behind * (255 - alpha) + 127) / 255) as u8;
        }
    }
}
