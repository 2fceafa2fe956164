//! Describes the primary picture of a HEIC or AVIF file, and edits the rest out of libheif's sight.
//!
//! The converter decodes every picture that it sees, and before libheif 1.18 it refuses an iPhone's
//! HDR photo whole, for the links to its gain map. Edits keep their length, so no offset moves.

use moxcms::ColorProfile;

use super::heif_boxes::{VERSION_BYTES, boxes, child, field, number, number_bytes};
use crate::picture::{colour, limits};

#[derive(Default)]
pub struct Primary {
    /// Of the largest picture in the file.
    pub size: [u32; 2],
    pub has_alpha: bool,
    /// Whether there are more than 8 bits to a sample.
    pub deep: bool,
    pub profile: Option<ColorProfile>,
}

/// A property's name and body.
type Property<'a> = (&'a [u8; 4], &'a [u8]);

/// Gives `None` if the boxes are damaged.
pub fn isolate(meta: &mut [u8]) -> Option<Primary> {
    let item = number(child(meta, b"pitm")?.get(VERSION_BYTES..)?);
    hide_others(child(meta, b"iinf")?, item)?;
    let mut list = child(child(meta, b"iprp")?, b"ipco")?.to_vec();
    let list: Vec<Property> = boxes(&mut list).map(|(name, body)| (&*name, &*body)).collect();
    let owned = take_properties(child(child(meta, b"iprp")?, b"ipma")?, &list)?;
    let masks: Vec<u32> = owned.iter().filter(|(_, p)| marks_alpha(p)).map(|own| own.0).collect();
    let links = child(meta, b"iref").and_then(|iref| prune_links(iref, item, &masks));
    let Links { first_tile, has_alpha } = links.unwrap_or_default();

    let mut primary = Primary { has_alpha, ..Primary::default() };
    for (_, body) in list.iter().filter(|(name, _)| *name == b"ispe") {
        let size = [field(body, 4, 4)?, field(body, 8, 4)?];
        primary.size = std::cmp::max_by_key(primary.size, size, |size| limits::pixels(*size));
    }
    // A picture made of tiles may leave it to them to say how it is coded.
    let of = |wanted| owned.iter().filter(move |own| Some(own.0) == wanted).map(|own| own.1);
    let (mut icc, mut codes) = (None, None);
    for property @ (name, body) in of(first_tile).chain(of(Some(item))) {
        match name {
            b"hvcC" => primary.deep |= field(body, 17, 1)? & 7 != 0,
            b"av1C" => primary.deep |= field(body, 2, 1)? & 0x40 != 0,
            _ if is_icc(&property) => icc = body.get(4..),
            b"colr" => codes = field(body, 4, 2).zip(field(body, 6, 2)),
            _ => {}
        }
    }
    primary.profile = icc.and_then(colour::icc_profile).or_else(|| {
        codes.and_then(|(primaries, curve)| colour::coded_profile(primaries as u16, curve as u16))
    });
    Some(primary)
}

fn hide_others(iinf: &mut [u8], primary: u32) -> Option<()> {
    let header = VERSION_BYTES + number_bytes(iinf);
    for (_, entry) in boxes(iinf.get_mut(header..)?) {
        let item = field(entry, VERSION_BYTES, if entry.first()? < &3 { 2 } else { 4 })?;
        entry[VERSION_BYTES - 1] |= u8::from(item != primary);
    }
    Some(())
}

/// Pairs items with their properties. ICC profiles are detached on the way, because the converter
/// hands them to libpng, which gives up on some of the commonest.
fn take_properties<'a>(ipma: &mut [u8], list: &[Property<'a>]) -> Option<Vec<(u32, Property<'a>)>> {
    let item_bytes = number_bytes(ipma);
    let (&mut [_, _, _, flags, _, _, _, _], mut rest) = ipma.split_first_chunk_mut()?;
    let place_bytes = 1 + usize::from(flags & 1);
    let essential = 1 << (place_bytes * 8 - 1);
    let mut owned = Vec::new();
    while let Some(item) = rest.split_off_mut(..item_bytes) {
        let count = usize::from(*rest.split_off_first_mut()?);
        for place in rest.split_off_mut(..count * place_bytes)?.chunks_mut(place_bytes) {
            // Places count from 1, and 0 is none.
            let index = ((number(place) & !essential) as usize).checked_sub(1);
            let Some(property) = index.and_then(|index| list.get(index)) else { continue };
            if is_icc(property) {
                place.fill(0);
            }
            owned.push((number(item), *property));
        }
        if owned.len() > limits::MAX_HEIF_PROPERTIES {
            return None;
        }
    }
    Some(owned)
}

#[derive(Default)]
struct Links {
    first_tile: Option<u32>,
    has_alpha: bool,
}

/// Keeps the links to tiles and to transparency. The others get a name that means nothing.
fn prune_links(iref: &mut [u8], primary: u32, masks: &[u32]) -> Option<Links> {
    let bytes = number_bytes(iref);
    let mut links = Links::default();
    for (name, link) in boxes(iref.get_mut(VERSION_BYTES..)?) {
        let (from, count) = (field(link, 0, bytes)?, field(link, bytes, 2)?);
        match &*name {
            b"dimg" if from == primary => links.first_tile = field(link, bytes + 2, bytes),
            b"dimg" | b"prem" => {}
            b"auxl" if count == 1 && masks.contains(&from) => links.has_alpha = true,
            _ => *name = *b"free",
        }
    }
    Some(links)
}

fn is_icc((name, body): &Property) -> bool {
    *name == b"colr" && (body.starts_with(b"prof") || body.starts_with(b"rICC"))
}

fn marks_alpha((name, body): &Property) -> bool {
    *name == b"auxC" && body.windows(7).take(64).any(|end| matches!(end, b":alpha\0" | b"uxid:1\0"))
}
