//! Writes small files of each format.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::codecs::webp::WebPEncoder;
use image::{ExtendedColorType, ImageEncoder, ImageFormat, RgbImage};
use mozjpeg::{ColorSpace, Compress};
use tiff::encoder::{TiffEncoder, TiffValue, colortype};
use tiff::tags::Tag;

use super::{QUARTERS, SIZE};

/// [`picture`], encoded without loss by libjxl.
const JPEG_XL: &[u8] = b"\
    \xff\x0a\xc7\x41\x24\x08\x04\x01\x00\x90\x00\x4b\x18\x93\x8e\x83\x83\x09\x00\x31\x3f\xbf\x0b\
    \x55\x5d\x20\x08\x00\x44\x46\xae\x41\xdc\x1f\x8c\x0b\x8c\x8b\x1f\x8c\x4d\x3f\xf4\xae\xf0\x24\
    \x04";

pub fn picture() -> RgbImage {
    sized(SIZE)
}

pub fn sized([width, height]: [u32; 2]) -> RgbImage {
    let quarter = |x: u32, y: u32| (x * 2 / width + y * 2 / height * 2) as usize;
    RgbImage::from_fn(width, height, |x, y| QUARTERS[quarter(x, y)].into())
}

pub fn encode(image: impl Into<image::DynamicImage>, format: ImageFormat) -> Vec<u8> {
    if format == ImageFormat::Tiff {
        return tiff::<colortype::RGB8>(&image.into().into_rgb8());
    }
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn tiff<Colour: colortype::ColorType>(samples: &[Colour::Inner]) -> Vec<u8>
where
    [Colour::Inner]: TiffValue,
{
    let mut file = Cursor::new(Vec::new());
    TiffEncoder::new(&mut file).unwrap().write_image::<Colour>(SIZE[0], SIZE[1], samples).unwrap();
    file.into_inner()
}

/// A sample of each format that can be made without another program.
pub fn every_kind() -> Vec<(&'static str, Vec<u8>)> {
    let rgb = picture();
    let inverted_inks: Vec<u8> = rgb.pixels().flat_map(|p| [p[0], p[1], p[2], 255]).collect();
    let deep = image::DynamicImage::from(picture()).into_rgb16();
    vec![
        ("JPEG", encode(picture(), ImageFormat::Jpeg)),
        ("progressive JPEG", progressive_jpeg(&rgb, ColorSpace::JCS_RGB, ColorSpace::JCS_YCbCr)),
        ("RGB JPEG", progressive_jpeg(&rgb, ColorSpace::JCS_RGB, ColorSpace::JCS_RGB)),
        ("CMYK JPEG", progressive_jpeg(&inverted_inks, ColorSpace::JCS_CMYK, ColorSpace::JCS_CMYK)),
        ("YCCK JPEG", progressive_jpeg(&inverted_inks, ColorSpace::JCS_CMYK, ColorSpace::JCS_YCCK)),
        ("PNG", encode(picture(), ImageFormat::Png)),
        ("16-bit PNG", encode(deep.clone(), ImageFormat::Png)),
        ("WebP", encode(picture(), ImageFormat::WebP)),
        ("GIF", encode(picture(), ImageFormat::Gif)),
        ("BMP", encode(picture(), ImageFormat::Bmp)),
        ("TIFF", encode(picture(), ImageFormat::Tiff)),
        ("16-bit TIFF", tiff::<colortype::RGB16>(&deep)),
        ("palette TIFF", palette_tiff()),
        ("JPEG XL", JPEG_XL.to_vec()),
    ]
}

pub fn progressive_jpeg(samples: &[u8], given: ColorSpace, stored: ColorSpace) -> Vec<u8> {
    let mut jpeg = Compress::new(given);
    jpeg.set_color_space(stored);
    jpeg.set_size(SIZE[0] as usize, SIZE[1] as usize);
    jpeg.set_quality(95.0);
    jpeg.set_optimize_scans(false);
    jpeg.set_progressive_mode();
    let mut jpeg = jpeg.start_compress(Vec::new()).unwrap();
    jpeg.write_scanlines(samples).unwrap();
    jpeg.finish().unwrap()
}

fn palette_tiff() -> Vec<u8> {
    let place = |pixel: &image::Rgb<u8>| QUARTERS.iter().position(|&q| q == pixel.0).unwrap() as u8;
    let map: Vec<u16> = (0..768).map(|i| u16::from(QUARTERS[i % 4][i / 256]) * 257).collect();
    let mut file = Cursor::new(Vec::new());
    let mut tiff = TiffEncoder::new(&mut file).unwrap();
    let mut page = tiff.new_image::<colortype::Gray8>(SIZE[0], SIZE[1]).unwrap();
    page.encoder().write_tag(Tag::PhotometricInterpretation, 3u16).unwrap();
    page.encoder().write_tag(Tag::ColorMap, map.as_slice()).unwrap();
    page.write_data(&picture().pixels().map(place).collect::<Vec<_>>()).unwrap();
    file.into_inner()
}

/// [`picture`] with an orientation and a profile, in each format that can be written with both.
pub fn tagged(orientation: u8, icc: &[u8]) -> [(&'static str, Vec<u8>); 4] {
    let [mut jpeg, mut png, mut webp] = [(); 3].map(|()| Vec::new());
    write_tagged(JpegEncoder::new_with_quality(&mut jpeg, 95), orientation, icc);
    write_tagged(PngEncoder::new(&mut png), orientation, icc);
    write_tagged(WebPEncoder::new_lossless(&mut webp), orientation, icc);

    let mut file = Cursor::new(Vec::new());
    let mut tiff = TiffEncoder::new(&mut file).unwrap();
    let mut page = tiff.new_image::<colortype::RGB8>(SIZE[0], SIZE[1]).unwrap();
    page.rows_per_strip(5).unwrap();
    page.encoder().write_tag(Tag::Orientation, u16::from(orientation)).unwrap();
    page.encoder().write_tag(Tag::IccProfile, icc).unwrap();
    page.write_data(&picture()).unwrap();
    [("JPEG", jpeg), ("PNG", png), ("WebP", webp), ("TIFF", file.into_inner())]
}

fn write_tagged(mut encoder: impl ImageEncoder, orientation: u8, icc: &[u8]) {
    let one_tag = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0".as_slice();
    encoder.set_exif_metadata([one_tag, &[orientation], &[0; 6]].concat()).unwrap();
    encoder.set_icc_profile(icc.to_vec()).unwrap();
    encoder.write_image(&picture(), SIZE[0], SIZE[1], ExtendedColorType::Rgb8).unwrap();
}

/// Builds a BMP with an embedded ICC profile, by extending a version 4 header to version 5. The
/// picture is given an alpha channel, because the encoder otherwise writes a shorter header.
pub fn bmp_with_profile(icc: &[u8]) -> Vec<u8> {
    const FOURTH_HEADER_END: usize = 122;
    let mut file = encode(image::DynamicImage::from(picture()).into_rgba8(), ImageFormat::Bmp);
    let fifth_header = [0, file.len() as u32 + 2, icc.len() as u32, 0].map(u32::to_le_bytes);
    file.splice(FOURTH_HEADER_END..FOURTH_HEADER_END, fifth_header.concat());
    // Add the 16 new bytes to the offset of the pixels and to the header's length.
    file[10] += 16;
    file[14] += 16;
    file[70..74].copy_from_slice(b"DEBM");
    [&file, icc].concat()
}

pub fn display_p3() -> Vec<u8> {
    let mut profile = moxcms::ColorProfile::new_display_p3();
    profile.cicp = None;
    profile.encode().unwrap()
}

/// The result, according to Little CMS, of converting [`QUARTERS`] from Display P3 to sRGB.
pub const P3_QUARTERS: [[u8; 3]; 4] = [[217, 42, 52], [0, 203, 11], [60, 60, 208], [220, 220, 0]];
