//! Inspects and patches the boxes (typed, length-prefixed records) that a HEIC or AVIF file is made
//! of. ISO/IEC 14496-12 defines them.

/// The length of the version and flags that start the body of some boxes.
const VERSION_BYTES: usize = 4;

/// Whether the file is truncated before the end of its `meta` or `mdat` box. Data that phones
/// append after those two is ignored.
pub fn is_cut_off(file: &[u8]) -> bool {
    let (mut has_meta, mut has_pixels, mut rest) = (false, false, file);
    while !(rest.is_empty() || has_meta && has_pixels) {
        let Some((size, _)) = box_and_header_size(rest).filter(|&(size, _)| size <= rest.len())
        else {
            return true;
        };
        if size < 8 {
            return false;
        }
        has_meta |= &rest[4..8] == b"meta";
        has_pixels |= &rest[4..8] == b"mdat";
        rest = &rest[size..];
    }
    !has_meta
}

/// Disables item references that older versions of libheif cannot handle, by renaming their boxes
/// to `free`. References to tiles (`dimg`), for premultiplied alpha (`prem`), or to the primary
/// picture alone are kept.
///
/// From iOS 18, an iPhone also links its gain map, depth and metadata to an HDR version of the
/// photo, and libheif before 1.18 refuses the whole file for that.
pub fn disable_shared_references(file: &mut [u8]) -> Option<()> {
    let meta = child(file, b"meta")?.get_mut(VERSION_BYTES..)?;
    let primary = number(child(meta, b"pitm")?.get(VERSION_BYTES..)?);
    let links = child(meta, b"iref")?;
    let item_bytes = if links.first() == Some(&0) { 2 } else { 4 };
    for (name, link) in boxes(links.get_mut(VERSION_BYTES..)?) {
        // The target ids follow the source item's id and a two-byte count.
        let targets = link.get(item_bytes + 2..)?;
        let is_to_primary = targets.len() == item_bytes && number(targets) == primary;
        if !is_to_primary && !matches!(&*name, b"dimg" | b"prem") {
            *name = *b"free";
        }
    }
    Some(())
}

/// The total size of the box at the start of `bytes`, and the size of its header.
fn box_and_header_size(bytes: &[u8]) -> Option<(usize, usize)> {
    let (size, header) = match number(&bytes.get(..8)?[..4]) {
        0 => (bytes.len() as u64, 8),
        1 => (number(bytes.get(8..16)?), 16),
        size => (size, 8),
    };
    Some((size.try_into().ok()?, header))
}

/// Iterates over consecutive boxes, giving each one's four-character type and its body.
fn boxes(mut bytes: &mut [u8]) -> impl Iterator<Item = (&mut [u8; 4], &mut [u8])> {
    std::iter::from_fn(move || {
        let (size, header) = box_and_header_size(bytes)?;
        let (head, body) = bytes.split_off_mut(..size)?.split_at_mut_checked(header)?;
        Some((head[4..].first_chunk_mut()?, body))
    })
}

fn child<'a>(parent: &'a mut [u8], wanted: &[u8; 4]) -> Option<&'a mut [u8]> {
    boxes(parent).find(|(name, _)| *name == wanted).map(|(_, body)| body)
}

fn number(big_endian: &[u8]) -> u64 {
    big_endian.iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
