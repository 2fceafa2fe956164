//! Recognises an edited photo by its file name, and works out the name of its original.

/// What Google Takeout adds to the name of an edit, after a hyphen. The word follows the account's
/// language. `modifié` is there twice, because a Mac stores the accent as a separate character.
#[rustfmt::skip]
const EDITED: &[&str] = &[
    "edited", "bearbeitet", "modifié", "modifie\u{301}", "editado", "editada", "ha editado",
    "editat", "modificato", "bewerkt", "edytowane", "redigerad", "redigeret", "redigert",
    "muokattu", "upraveno", "upravené", "szerkesztve", "düzenlendi", "изменено", "измененный",
    "編集済み", "已修改", "已编辑", "已編輯", "수정됨",
];
/// The end of an edit's name in a Mac's Photos library.
const RENDER: &str = "_1_201_a";
const RENDERS_FOLDER: &str = "/resources/renders/";
/// An edit is nearly always a JPEG, but its original may have any of these extensions.
const ORIGINAL_EXTENSIONS: [&str; 8] = ["HEIC", "heic", "JPG", "jpg", "JPEG", "jpeg", "PNG", "png"];

/// If `stem`, a file name without its extension, is an edit's, returns the stem of the original.
fn original_stem(stem: &str) -> Option<String> {
    // Takeout numbers namesakes after the word: `a-edited(1)` is the edit of `a(1)`.
    let (unnumbered, number) = split_number(stem);
    if let Some((start, word)) = unnumbered.rsplit_once('-')
        && EDITED.iter().any(|known| word.eq_ignore_ascii_case(known))
    {
        return Some(format!("{start}{number}"));
    }
    // An iPhone puts an E before the number: `IMG_E5210` is the edit of `IMG_5210`.
    match stem.as_bytes() {
        [prefix @ .., b'E', _, _, _, _]
            if prefix.len() == 4 && stem.bytes().skip(5).all(|it| it.is_ascii_digit()) =>
        {
            Some(stem[..4].to_owned() + &stem[5..])
        }
        _ => stem.strip_suffix(RENDER).map(str::to_owned),
    }
}

/// Splits `name(2)` into `name` and `(2)`. The second part is empty if there is no number.
pub fn split_number(stem: &str) -> (&str, &str) {
    let is_number = |&start: &usize| {
        stem[start + 1..].strip_suffix(')').is_some_and(|digits| digits.parse::<u16>().is_ok())
    };
    stem.split_at(stem.rfind('(').filter(is_number).unwrap_or(stem.len()))
}

/// If the file at this path is an edit, returns the path of its original, without an extension.
pub fn original_place(path: &str) -> Option<String> {
    let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
    let stem = original_stem(name.rsplit_once('.')?.0)?;
    Some(folder.replace(RENDERS_FOLDER, "/originals/") + &stem)
}

/// The file's name and then, if it is an edit, the names that its original may have. An edit has no
/// sidecars of its own, so it takes its original's.
pub fn with_originals(name: &str) -> impl Iterator<Item = String> {
    let original = name.rsplit_once('.').and_then(|(stem, own)| Some((original_stem(stem)?, own)));
    let originals = original.into_iter().flat_map(|(stem, own)| {
        [own].into_iter().chain(ORIGINAL_EXTENSIONS).map(move |it| format!("{stem}.{it}"))
    });
    [name.to_owned()].into_iter().chain(originals)
}
