//! A kiosk's logbook.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::store::logbook;

#[derive(Serialize, Deserialize)]
pub struct Logbook {
    version: u64,
    days: BTreeMap<String, [u32; 2]>,
    last_failure: Option<(String, Failure)>,
    running: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Failure {
    Crash,
    PowerCut,
    Error(String),
}

impl From<logbook::Logbook> for Logbook {
    fn from(book: logbook::Logbook) -> Logbook {
        let failure = |failure| match failure {
            logbook::Failure::Crash => Failure::Crash,
            logbook::Failure::PowerCut => Failure::PowerCut,
            logbook::Failure::Error(text) => Failure::Error(text),
        };
        Logbook {
            version: 1,
            days: book
                .days
                .into_iter()
                .map(|(date, day)| (date, [day.started, day.finished]))
                .collect(),
            last_failure: book.last_failure.map(|(time, it)| (time, failure(it))),
            running: book.running,
        }
    }
}

impl From<Logbook> for logbook::Logbook {
    fn from(book: Logbook) -> logbook::Logbook {
        let failure = |failure| match failure {
            Failure::Crash => logbook::Failure::Crash,
            Failure::PowerCut => logbook::Failure::PowerCut,
            Failure::Error(text) => logbook::Failure::Error(text),
        };
        let day = |(date, [started, finished]): (String, [u32; 2])| {
            (date, logbook::Day { started, finished })
        };
        logbook::Logbook {
            days: book.days.into_iter().map(day).collect(),
            last_failure: book.last_failure.map(|(time, it)| (time, failure(it))),
            running: book.running,
        }
    }
}
