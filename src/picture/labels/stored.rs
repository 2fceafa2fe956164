//! The label that a photo program has stored inside a photo, as XMP, IPTC or EXIF, or in an XMP
//! sidecar.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::path::Path;

use exif::{Context, Exif, In, Tag, Value};
use memchr::memmem;

use super::label::PhotoLabel;
use super::machine_text::is_boilerplate;

/// How much is read from each end of a file. Metadata lies at the start or at the end.
const END_BYTES: u64 = 512 << 10;
const DUBLIN_CORE: &str = "http://purl.org/dc/elements/1.1/";
const PHOTOSHOP: &str = "http://ns.adobe.com/photoshop/1.0/";
/// The signature of the Photoshop resource that holds IPTC data.
const IPTC_RESOURCE: &[u8] = b"8BIM\x04\x04";
/// The numbers of IPTC's records.
const IPTC_TITLE: u8 = 5;
const IPTC_CREATOR: u8 = 80;
const IPTC_HEADLINE: u8 = 105;
const IPTC_CREDIT: u8 = 110;
const IPTC_RIGHTS: u8 = 116;
const IPTC_CAPTION: u8 = 120;
const EXIF_MARK: &[u8] = b"Exif\0\0";
/// The EXIF tag that Windows shows as a photo's title.
const XP_TITLE: Tag = Tag(Context::Tiff, 0x9c9b);
/// The tags that point to a further list of EXIF fields (an IFD).
const POINTERS: [u16; 3] = [0x8769, 0x8825, 0xa005];
/// A real photo has only a few pointers. The EXIF reader follows them all, so a crafted file with
/// thousands would use gigabytes of memory.
const MOST_POINTERS: usize = 32;

/// Reads the label in the file's metadata, leaving out boilerplate. `name` is the photo's file name.
pub fn stored_label(file: &Path, name: &str) -> PhotoLabel {
    let (head, tail) = read_head_and_tail(file).unwrap_or_default();
    let exif = exif(&head, &tail);
    let exif_text = |tag: Tag| match &exif.as_ref()?.get_field(tag, In::PRIMARY)?.value {
        Value::Ascii(texts) => Some(utf_8_or_latin(texts.first()?)),
        Value::Byte(bytes) => Some(encoding_rs::UTF_16LE.decode(bytes).0.into_owned()),
        _ => None,
    };
    let [make, model] = [Tag::Make, Tag::Model].map(|tag| exif_text(tag).unwrap_or_default());
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let camera = format!("{} {}", make.trim(), model.trim());
    let names = [camera, make, model, name.to_owned(), stem.to_owned()];
    let first = |texts: &[Option<String>]| {
        let mut texts = texts.iter().flatten().map(|text| text.replace('\0', ""));
        texts.find(|text| !is_boilerplate(text, &names)).unwrap_or_default()
    };
    let from_xmp = |field| [&head, &tail].into_iter().find_map(|bytes| xmp(bytes, field));
    let description = first(&[
        from_xmp((DUBLIN_CORE, "description")),
        iptc(&head, IPTC_CAPTION),
        exif_text(Tag::ImageDescription),
    ]);
    let title = first(&[
        from_xmp((DUBLIN_CORE, "title")),
        from_xmp((PHOTOSHOP, "Headline")),
        iptc(&head, IPTC_TITLE),
        iptc(&head, IPTC_HEADLINE),
        exif_text(XP_TITLE),
    ]);
    let credit = first(&[
        from_xmp((PHOTOSHOP, "Credit")),
        iptc(&head, IPTC_CREDIT),
        from_xmp((DUBLIN_CORE, "creator")),
        iptc(&head, IPTC_CREATOR),
        exif_text(Tag::Artist),
        from_xmp((DUBLIN_CORE, "rights")),
        iptc(&head, IPTC_RIGHTS),
    ]);
    // Windows writes a photo's title as its description too.
    if !title.is_empty() && title.trim() != description.trim() {
        return PhotoLabel::new(&title, &description, &credit);
    }
    let label = PhotoLabel::from_text(&description);
    PhotoLabel::new(
        &label.title,
        &label.story,
        if credit.is_empty() { &label.credit } else { &credit },
    )
}

fn read_head_and_tail(path: &Path) -> io::Result<(Vec<u8>, Vec<u8>)> {
    let (length, mut head, mut tail) = (path.metadata()?.len(), Vec::new(), Vec::new());
    // A pipe or a kernel file reports a length of zero, and reading it can block for ever.
    if length > 0 {
        let mut file = File::open(path)?;
        file.by_ref().take(END_BYTES).read_to_end(&mut head)?;
        file.seek(SeekFrom::Start(length.saturating_sub(END_BYTES).max(END_BYTES)))?;
        file.take(END_BYTES).read_to_end(&mut tail)?;
    }
    Ok((head, tail))
}

fn exif(head: &[u8], tail: &[u8]) -> Option<Exif> {
    let mut reader = exif::Reader::new();
    reader.continue_on_error(true);
    let salvaged = |read: Result<Exif, exif::Error>| {
        read.or_else(|error| error.distill_partial_result(drop)).ok()
    };
    let is_safe = |bytes: &&[u8]| count_pointers(bytes) <= MOST_POINTERS;
    // A Samsung HEIC file has its EXIF data after the pixels.
    let at_end = || {
        let start = memmem::rfind(tail, EXIF_MARK)? + EXIF_MARK.len();
        salvaged(reader.read_raw(Some(&tail[start..]).filter(is_safe)?.to_vec()))
    };
    salvaged(reader.read_from_container(&mut Cursor::new(Some(head).filter(is_safe)?)))
        .or_else(at_end)
}

/// Estimates the number of EXIF pointers without parsing, by searching for a pointer tag followed
/// by an integer field type, in either byte order.
fn count_pointers(head: &[u8]) -> usize {
    let entries = POINTERS.into_iter().flat_map(|tag| [1, 3, 4].map(|kind| [tag, kind]));
    let spellings = entries.flat_map(|it| [it.map(u16::to_be_bytes), it.map(u16::to_le_bytes)]);
    spellings.map(|bytes| memmem::find_iter(head, bytes.as_flattened()).count()).sum()
}

/// Finds a field in XMP, by its namespace and name. XMP packets are designed to be found by a byte search in a
/// file of any format. A phone's photo has several packets, so each is tried.
fn xmp(bytes: &[u8], field: (&str, &str)) -> Option<String> {
    const END: &[u8] = b"</rdf:RDF>";
    let mut from = 0;
    memmem::find_iter(bytes, END).find_map(|end| {
        let part = &bytes[std::mem::replace(&mut from, end)..end + END.len()];
        let packet = str::from_utf8(&part[memmem::rfind(part, b"<rdf:RDF")?..]).ok()?;
        let document = roxmltree::Document::parse(packet).ok()?;
        if let Some(value) = document.descendants().find_map(|node| node.attribute(field)) {
            return Some(value.to_owned());
        }
        let value = document.descendants().find(|node| node.has_tag_name(field))?;
        // The field may be given in several languages, and the first is the default.
        let texts = value.descendants().filter(|node| node.is_text());
        texts.filter_map(|node| node.text()).find(|text| !text.trim().is_empty()).map(str::to_owned)
    })
}

fn iptc(head: &[u8], record: u8) -> Option<String> {
    // Skip the resource's empty name (two bytes) to reach its length.
    let resource = head.get(memmem::find(head, IPTC_RESOURCE)? + IPTC_RESOURCE.len() + 2..)?;
    let (length, rest) = resource.split_first_chunk()?;
    let mut records = rest.get(..u32::from_be_bytes(*length) as usize)?;
    loop {
        let (&[kind @ .., high, low], rest) = records.split_first_chunk::<5>()?;
        let (text, rest) = rest.split_at_checked(u16::from_be_bytes([high, low]).into())?;
        if kind == [0x1c, 2, record] {
            return Some(utf_8_or_latin(text));
        }
        records = rest;
    }
}

/// Decodes text as UTF-8 if it is valid, and otherwise as Windows-1252, as the Metadata Working
/// Group advises. Neither EXIF nor most IPTC data states its encoding.
fn utf_8_or_latin(bytes: &[u8]) -> String {
    let latin = |_| encoding_rs::WINDOWS_1252.decode(bytes).0.into_owned();
    str::from_utf8(bytes).map_or_else(latin, str::to_owned)
}
