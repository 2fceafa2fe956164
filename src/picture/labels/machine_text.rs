//! Tells the text that cameras and programs make from the text that people write.

/// What is left in a caption when nobody has written one, in lower case.
#[rustfmt::skip]
const PLACEHOLDERS: &[&str] = &[
    "my beautiful picture", "enter caption here", "not specified", "unknown", "none", "null",
    // Huawei's phones write their shooting mode as the description.
    "cof", "dav", "sdr", "mde", "nor", "oznor", "rpt", "rhdr", "rbt", "rbsh", "ptr", "hdr", "hdrpl",
    "fbt", "btf", "bty", "dig", "edf", "mon", "smart", "ozedf", "ozjpeg", "qrf", "mmexport",
];
/// A caption that starts with one of these was written by a program, whatever follows.
#[rustfmt::skip]
const STAMPS: &[&str] = &[
    "dcim\\", "dcim/", "created with gimp", "processed with vsco", "processed with moldiv",
    "scanned with camscanner", "scanned by camscanner", "maker:", "exif_jpeg", "sdr_", "cof_", "_",
];
/// The words of which machines make captions and file names, in lower case. A text is a machine's
/// only if it has no other word, so "My first camera" is a caption, and "Digital Camera" is not.
#[rustfmt::skip]
const MACHINE_WORDS: &[&str] = &[
    "default", "untitled", "unnamed", "description", "picture", "pic", "image", "images", "img",
    "photo", "foto", "bild", "imagen", "digital", "still", "stillcamera", "camera", "cam", "scanner",
    "scan", "scanned", "document", "file", "page", "jpeg", "jpg", "png", "heic", "copy", "kopie",
    "copie", "copia", "edited", "original", "cover", "burst", "pano", "panorama", "portrait", "night",
    "effects", "collage", "resized", "download", "received", "attachment", "fullsizerender",
    "screenshot", "screen", "shot", "bildschirmfoto", "capture", "captura", "pantalla", "whatsapp",
    "signal", "telegram", "snapchat", "facebook", "inshot", "picsart", "picasa", "vlcsnap",
    "mmexport", "dsc", "dscf", "dscn", "csc", "pxl", "mvimg", "pict", "cimg", "imgp", "gopr", "dji",
    "olympus", "sony", "samsung", "digimax", "kenox", "techwin", "minolta", "konica", "kodak",
    "easyshare", "zoom", "canon", "nikon", "coolpix", "fujifilm", "finepix", "pentax", "sanyo",
    "casio", "ricoh", "panasonic", "lumix", "polaroid", "praktica", "vivitar", "medion", "traveler",
    "benq", "epson", "noritsu", "koki", "plustek", "reflecta", "mediatek", "lead", "technologies",
    "inc", "vluu",
];
/// Small words that machines put between the others, as in `Screenshot from 2024-05-01 at 9.30 AM`.
const JOINING_WORDS: &[&str] = &[
    "at", "from", "of", "um", "vom", "de", "du", "d", "à", "a", "las", "écran", "am", "pm", "mp",
    "wa", "fb", "n", "o",
];

/// Whether a caption from a photo's metadata says nothing about the picture. `names` are those of
/// the camera and the file, which some programs copy into the caption.
pub fn is_boilerplate(text: &str, names: &[String]) -> bool {
    let lower = text.trim().to_lowercase();
    let is_setting = |part: &str| {
        part.split_once('=').is_some_and(|(key, _)| !key.is_empty() && !key.trim().contains(' '))
    };
    let parts = Vec::from_iter(lower.split(['\n', ';', ',']).filter(|it| !it.trim().is_empty()));
    let is_list_of_settings =
        parts.len() > 1 && 2 * parts.iter().filter(|it| is_setting(it)).count() > parts.len();
    // A date alone is something that a person might write.
    let has_letters = lower.contains(char::is_alphabetic);
    lower.chars().all(|sign| sign.is_ascii() && !sign.is_ascii_alphanumeric())
        || PLACEHOLDERS.contains(&&*lower)
        || STAMPS.iter().any(|stamp| lower.starts_with(stamp))
        || is_list_of_settings
        || (lower.starts_with('{') && lower.ends_with('}'))
        || names.iter().any(|name| name.trim().to_lowercase() == lower)
        || (has_letters && !text.split_whitespace().any(is_year) && is_by_machine(text))
}

/// The title that a file's name gives, without its extension. `None` if a machine made the name, as
/// with `IMG_0413` or `photo-f1847d07b40fe64f`.
pub fn name_by_person(stem: &str) -> Option<String> {
    // People often add their own words after the camera's name for the file.
    let is_serial = |first: &str| {
        let has_both = first.contains(char::is_alphabetic) && first.contains(char::is_numeric);
        has_both && first.len() > 6 && is_by_machine(first)
    };
    let own = stem.split_once(' ').filter(|(first, _)| is_serial(first)).map_or(stem, |it| it.1);
    let title = own.replace('_', " ").trim_matches([' ', '-']).to_owned();
    let is_readable = !title.is_empty() && !title.contains(char::REPLACEMENT_CHARACTER);
    (is_readable && (is_year(stem) || !is_by_machine(own))).then_some(title)
}

fn is_year(word: &str) -> bool {
    word.parse().is_ok_and(|year: u16| (1800..2100).contains(&year))
}

/// Whether the text has no word that a person would have chosen.
fn is_by_machine(text: &str) -> bool {
    let parts = Vec::from_iter(
        text.split(|sign: char| sign.is_ascii() && !sign.is_ascii_alphanumeric() || sign == '’')
            .filter(|it| !it.is_empty()),
    );
    let has_digits = text.contains(|sign: char| sign.is_ascii_digit());
    let is_hash = text.len() >= 16
        && has_digits
        && text.chars().all(|it| it.is_ascii_hexdigit() || it == '-');
    // A camera's name for a file is a few capitals and a number, as in `SAM_1234`.
    let prefix = text.trim_end_matches(|sign: char| sign.is_ascii_digit());
    let is_serial = text.len() - prefix.len() >= 4
        && prefix.len() <= 5
        && prefix.chars().all(|sign| matches!(sign, 'A'..='Z' | '_' | '-'));
    is_hash || is_serial || !parts.iter().any(|part| is_word(part, has_digits))
}

/// Whether a run of letters and digits is a person's word. In a text that `has_digits`, very short
/// words do not count, since they may be part of a serial number.
fn is_word(part: &str, has_digits: bool) -> bool {
    let letters = part.trim_matches(|sign: char| sign.is_ascii_digit());
    let lower = letters.to_lowercase();
    if letters.is_empty() || MACHINE_WORDS.contains(&&*lower) {
        return false;
    } else if !has_digits || !letters.is_ascii() {
        let joins_numbers = has_digits && JOINING_WORDS.contains(&&*lower);
        return !joins_numbers && !is_random(letters);
    }
    let is_code = letters != part
        && (letters.chars().filter(char::is_ascii_uppercase).count() > 2
            || letters.chars().all(|it| it.is_ascii_hexdigit()));
    letters.len() >= 3
        && letters.chars().all(|sign| sign.is_ascii_alphabetic())
        && lower.contains(['a', 'e', 'i', 'o', 'u', 'y'])
        && !(is_code || is_random(letters) || JOINING_WORDS.contains(&&*lower))
}

/// Whether capitals and small letters are mixed at random, as in the names that websites give.
fn is_random(letters: &str) -> bool {
    let bytes = letters.as_bytes();
    let rises =
        bytes.windows(2).filter(|it| it[0].is_ascii_lowercase() && it[1].is_ascii_uppercase());
    let rises = rises.count();
    rises >= 3 && 4 * rises >= bytes.len()
}
