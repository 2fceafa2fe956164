//! Titles, stories and credits, and the names that are fit to be titles.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::captions::tagged;
use super::*;
use crate::picture::labels::UnreadableText;
use crate::picture::{MOST_STORY_LETTERS, MOST_TITLE_LETTERS, PhotoLabel, name_by_person};

fn label_from(name: &str, bytes: &[u8]) -> Result<PhotoLabel, UnreadableText> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    Source::File(folder.path().join("a.png")).label()
}

#[test]
fn a_text_file_gives_the_same_label_however_it_was_saved() {
    let text = "\n Café {$x} \nWe went\nin 1950.\n\n\n\nIt rained.\nCredit:  The library\n";
    let wanted = PhotoLabel {
        message: String::new(),
        title: "Café {$x}".into(),
        story: "We went\nin 1950.\n\nIt rained.".into(),
        credit: "The library".into(),
    };
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf_16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    let old_mac = text.replace('\n', "\r");
    for (name, bytes) in [
        ("a.TXT", text.as_bytes()),
        ("a.txt", windows.as_bytes()),
        ("a.png.txt", &utf_16),
        ("a.txt", old_mac.as_bytes()),
    ] {
        assert_eq!(label_from(name, bytes), Ok(wanted.clone()), "{name}");
    }
    assert_eq!(
        PhotoLabel::from_text("Photo: the pier\n© 1962 The Gazette"),
        PhotoLabel::new("Photo: the pier", "", "© 1962 The Gazette")
    );
}

#[test]
fn a_text_file_in_an_old_encoding_gives_no_label_and_a_long_one_ends_in_a_whole_letter() {
    assert_eq!(label_from("a.txt", b"Ren\xe9e\x92s caf\xe9, 1962"), Err(UnreadableText));
    let long =
        label_from("a.txt", format!("{}\n{}", "é".repeat(2000), "é".repeat(20_000)).as_bytes())
            .unwrap();
    assert_eq!(
        [long.title, long.story],
        [MOST_TITLE_LETTERS, MOST_STORY_LETTERS].map(|most| "é".repeat(most))
    );
}

#[test]
fn a_photos_own_metadata_gives_a_title_a_story_and_a_credit() {
    let folder = tempfile::tempdir().unwrap();
    let label = |tags: &[&str]| Source::File(tagged(folder.path(), "a.jpg", tags)).label().unwrap();
    let wanted = PhotoLabel::new("The pier", "Built in 1899.\n\nLost in 1962.", "The museum");
    let story = &wanted.story;
    for tags in [
        [
            "-XMP-dc:Title=The pier",
            &format!("-XMP-dc:Description={story}"),
            "-XMP-photoshop:Credit=The museum",
        ],
        [
            "-IPTC:ObjectName=The pier",
            &format!("-IPTC:Caption-Abstract={story}"),
            "-IPTC:By-line=The museum",
        ],
        [
            "-Make=Canon",
            &format!("-EXIF:ImageDescription=The pier\n{story}"),
            "-EXIF:Artist=The museum",
        ],
    ] {
        assert_eq!(label(&tags), wanted, "{tags:?}");
    }
    let only_credit = label(&["-EXIF:Artist=The museum"]);
    assert_eq!(
        PhotoLabel::from_text(&only_credit.to_text()),
        PhotoLabel::new("", "", "The museum")
    );
    let by_windows =
        ["-EXIF:XPTitle=The pier", "-EXIF:ImageDescription=The pier", "-EXIF:Artist=Picasa"];
    assert_eq!(label(&by_windows), PhotoLabel::from_text("The pier"));
}

#[test]
fn a_name_that_a_machine_made_is_no_title() {
    let machines = "IMG_0413|PXL_20230714_101502311.MP|photo-f1847d07b40fe64f|DSCN0001|_DSC1234|P1010001|SAM_1234|100_0042|\
        20230714_101502|IMG-20230714-WA0003|IMG_E5210|IMG_3100-edited|IMG_0413 (2)|IMG_0413 copy|ABCD1234|Scan 12|image|\
        A1B2C3D4-ABCD-4000-8000-ACEDFACE0001|Screenshot 2024-05-01 at 9.30.12 AM|WhatsApp Image 2023-07-14 at 10.15.02|\
        Bildschirmfoto 2024-05-01 um 09.30.12|Capture d’écran 2024-05-01 à 09.30.12|FB_IMG_1689329702|10153_8842_991_n|\
        EqZxKpLWMaAbcDe|00100lrPORTRAIT_00100_BURST20191231_COVER|FullSizeRender|caf\u{fffd}";
    machines.split('|').for_each(|name| assert_eq!(name_by_person(name), None, "{name}"));
    for name in "Jo|Sam 1962|1962|Wedding2|Photo of Edith|Mum and Dad|Süd|海边 3|Dad’s camera|McDonald farm|FACE".split('|') {
        assert_eq!(name_by_person(name).as_deref(), Some(name));
    }
    for name in ["Edith_on_the_pier", "IMG_0413 Edith on the pier", "DSC01234 - Edith on the pier"]
    {
        assert_eq!(name_by_person(name).as_deref(), Some("Edith on the pier"));
    }
}

#[test]
fn any_sidecar_gives_a_clean_label_that_survives_being_written_out() {
    #[rustfmt::skip]
    let parts = [
        "\n", "\r", "\r\n", " ", "\t", "é", "海", "\u{202e}", "\u{1b}", "©", "Credit:", "word", "\"", "\\", "{", "}", ":",
        "{\"description\": \"", "\"}", "\\n", "<rdf:RDF xmlns:rdf='r' xmlns:dc='http://purl.org/dc/elements/1.1/'><dc:title>",
        "</dc:title></rdf:RDF>", "&amp;", "&#27;",
    ];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..1000 {
        let text = String::from_iter(
            (0..random.random_range(0..12)).map(|_| *parts.choose(&mut random).unwrap()),
        );
        for (name, text) in [
            ("a.txt", text.clone()),
            ("a.png.json", [parts[17], &text, parts[18]].concat()),
            ("a.xmp", [parts[20], &text, parts[21]].concat()),
        ] {
            let label = label_from(name, text.as_bytes()).unwrap();
            let all = [&*label.title, &label.credit, &label.story.replace('\n', "")].concat();
            assert!(!all.contains(|it: char| it.is_control() || it == '\u{202e}'), "{text:?}");
            let again = PhotoLabel::from_text(&label.to_text());
            assert!(again.title == label.title || label.title.starts_with("Credit: "), "{text:?}");
            assert!(label.credit.is_empty() || again == label, "{text:?}");
        }
    }
}
