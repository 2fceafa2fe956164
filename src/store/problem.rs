//! The errors that reading or writing a file can give, and reporting each to the player only once.

use std::collections::HashSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;

use crate::picture::{Source, printable};

/// A file that could not be read or written. Play goes on without it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", printable(.path))]
pub struct StoreProblem {
    pub path: PathBuf,
    pub(super) cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Cause {
    #[error("it is damaged ({0}) and was left as it is; repair or remove it")]
    Damaged(String),
    #[error(
        "it is damaged, so the puzzle goes on without it; it is kept in a folder ending .damaged"
    )]
    Recovered,
    #[error("it is damaged, and no other page of the puzzle is good; its folder now ends .damaged")]
    SetAside,
    #[error("saving or reading failed by a fault in Parlour; please report it")]
    Fault,
    #[error("a newer Parlour wrote it, so it was left as it is; update Parlour to use it")]
    Newer,
    #[error("it cannot be saved, as the disk is full; free some space")]
    Full,
    #[error("it cannot be saved, as its folder is read-only; check the permissions and the drive")]
    ReadOnly,
    #[error("it cannot be saved ({0}); check its folder and its drive")]
    Unwritable(ErrorKind),
    #[error("it cannot be read ({0}); check its permissions and its drive")]
    Unreadable(ErrorKind),
}

impl Cause {
    pub fn damaged(detail: impl ToString) -> Cause {
        Cause::Damaged(printable(detail.to_string()))
    }

    pub fn at(self, path: &Path) -> StoreProblem {
        StoreProblem { path: path.to_owned(), cause: self }
    }
}

impl StoreProblem {
    /// The id of the translated message that shows this problem on screen.
    pub fn message_id(&self) -> &'static str {
        match self.cause {
            Cause::Damaged(_) => "store-damaged",
            Cause::Recovered => "store-recovered",
            Cause::SetAside => "store-set-aside",
            Cause::Newer => "store-newer",
            Cause::Full => "store-full",
            Cause::ReadOnly => "store-read-only",
            Cause::Unwritable(_) | Cause::Unreadable(_) | Cause::Fault => "store-failed",
        }
    }

    pub fn is_for_lack_of_room(&self) -> bool {
        self.cause == Cause::Full
    }

    pub fn is_damage(&self) -> bool {
        matches!(self.cause, Cause::Damaged(_))
    }

    pub fn file_name(&self) -> String {
        Source::File(self.path.clone()).name()
    }

    pub fn writing(path: &Path, error: &io::Error) -> StoreProblem {
        let cause = match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Cause::Full,
            ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => Cause::ReadOnly,
            kind => Cause::Unwritable(kind),
        };
        cause.at(path)
    }
}

/// Reports problems without repeating itself: write failures once for each cause, and other
/// problems once for each file.
#[derive(Clone)]
pub struct Reporter {
    tell: Arc<dyn Fn(StoreProblem) + Send + Sync>,
    told: Arc<Mutex<HashSet<Subject>>>,
}

#[derive(PartialEq, Eq, Hash)]
enum Subject {
    File(PathBuf),
    Writes(Cause),
}

impl Reporter {
    pub fn new(tell: impl Fn(StoreProblem) + Send + Sync + 'static) -> Reporter {
        Reporter { tell: Arc::new(tell), told: Arc::default() }
    }

    /// A reporter with the same callback and no memory of what has been reported.
    pub fn afresh(&self) -> Reporter {
        Reporter { tell: Arc::clone(&self.tell), told: Arc::default() }
    }

    pub fn report(&self, problem: StoreProblem) {
        let subject = match problem.cause {
            Cause::Full | Cause::ReadOnly | Cause::Unwritable(_) => {
                Subject::Writes(problem.cause.clone())
            }
            _ => Subject::File(problem.path.clone()),
        };
        let is_news = self.told.lock().insert(subject);
        if is_news {
            (self.tell)(problem);
        }
    }

    pub fn or_report<T>(&self, outcome: Result<T, StoreProblem>) -> Option<T> {
        outcome.map_err(|problem| self.report(problem)).ok()
    }
}
