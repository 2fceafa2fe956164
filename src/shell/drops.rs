//! What happens to files and folders that are dropped on the window.

use std::path::PathBuf;

use super::navigator::Navigator;
use crate::games::puzzle::options::{PuzzleOptions, Resume};
use crate::kiosk::AppContext;
use crate::library::Remark;
use crate::parcel::has_parcel_name;
use crate::picture::{Found, Source, has_zip_name};
use crate::protocol::{Effect, Lookup};
use crate::ui::Action;

/// A zip file, a `.parlour` file, or anything that is dropped while photos are being arranged, is offered for import.
/// The rest is searched in the background, and played.
pub fn search(paths: Vec<PathBuf>, navigator: &mut Navigator, context: &mut AppContext) {
    navigator.end_attract(context);
    if paths.is_empty() {
        context.warn(context.words.say("drop-not-a-file"));
    } else if navigator.staff().is_some()
        || paths.iter().any(|it| has_zip_name(it) || has_parcel_name(it))
    {
        navigator.follow(Action::Import(paths), context);
    } else {
        context.request(Effect::Lookup(Lookup::FindDropped(paths)));
    }
}

/// Plays the first picture that was `found` in the dropped `paths`. The `remarks` are about that
/// picture.
pub fn open(
    paths: Vec<PathBuf>,
    found: Found,
    remarks: &[Remark],
    navigator: &mut Navigator,
    context: &mut AppContext,
) {
    let pictures: Vec<Source> = found.files.into_iter().map(Source::File).collect();
    if pictures.is_empty() && !found.left_out.0.is_empty() {
        // The import screen says what is there, and why it cannot be used.
        return navigator.follow(Action::Import(paths), context);
    }
    if let Some(first) = pictures.first().cloned() {
        context.gallery.add_first(pictures);
        // The search may have taken longer than the idle timeout, so restart the timeout.
        context.last_input = context.now;
        navigator.end_attract(context);
        for remark in remarks {
            context.warn(context.words.fill(remark.message_id(), [("name", first.name().into())]));
        }
        let resume = match context.settings().gentle {
            true => Resume::for_choice(context),
            false => Resume::Fitting(PuzzleOptions::default()),
        };
        navigator.open_picture(first, resume, context);
    }
    for (path, error) in found.problems {
        context.report(&Source::File(path), &error);
    }
}
