//! Makes the user's files ready before anything reads them.

use crate::store::{People, Places, Presence, StoreProblem, restore};

/// Announces this process to any other Parlour, and completes a restore or a removal that has been
/// begun. Also returns whether a backup has just been restored.
pub fn enter(places: &Places) -> (Presence, Result<bool, StoreProblem>) {
    let presence = Presence::enter(places);
    let finish = || {
        let is_restored = restore::finish(places)?;
        for is_kiosk in [false, true] {
            if let Err(problem) = People::new(&places.data_of(is_kiosk)).tidy() {
                log::warn!("not everything of a removed person could be deleted: {problem}");
            }
        }
        Ok(is_restored)
    };
    let outcome = presence.alone(finish).unwrap_or(Ok(false));
    (presence, outcome)
}
