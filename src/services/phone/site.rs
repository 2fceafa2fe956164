//! Answers the phone's requests: the upload page, its translated texts, and photo uploads.

use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use constant_time_eq::constant_time_eq;
use http_body_util::{BodyExt, Full};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::{Method, Request, Response, StatusCode};
use rand::distr::{Alphanumeric, SampleString};
use tokio::sync::{Semaphore, mpsc};
use tokio::time::timeout;

use crate::library::intake::{self, Offer};
use crate::library::{Added, Library, MOST_CAPTION_LETTERS, Refusal};
use crate::picture::{Patience, PictureError, one_line};
use crate::protocol::{Outcome, PhoneNews};
use crate::services::outcome_sender::OutcomeSender;
use crate::store;
use crate::words::{phone_page_words, say_of_photo};

/// The length of the random secret in the page's address, which gives about 119 bits.
const SECRET_LETTERS: usize = 20;
const MOST_MEGABYTES: u64 = 64;
/// The most uploads accepted during one showing of the QR code. Uploads that turn out to be
/// unusable count too.
const MOST_PHOTOS: usize = 200;
/// The limit on simultaneous uploads. Each photo is decoded, which may take most of a small
/// machine's memory.
const MOST_AT_ONCE: usize = 2;
const STALL_TIME: Duration = Duration::from_secs(20);
/// During an upload, `PhoneNews::Heard` is sent each time this many bytes arrive, so that the
/// screen with the QR code does not time out during a slow upload.
const HEARD_EVERY: usize = 1 << 20;

const FILES: [(&str, &str, &str); 3] = [
    ("", "text/html; charset=utf-8", include_str!("../../../assets/phone/page.html")),
    ("page.css", "text/css; charset=utf-8", include_str!("../../../assets/phone/page.css")),
    ("page.js", "text/javascript; charset=utf-8", include_str!("../../../assets/phone/page.js")),
];
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src blob: data:; frame-ancestors 'none'";

type Answer = Response<Full<Bytes>>;
/// An HTTP status, and the id of the translated text that explains it.
type Verdict = (StatusCode, &'static str);

pub struct Site {
    secret: String,
    language: &'static str,
    title: String,
    folder: PathBuf,
    library: Arc<Library>,
    outcomes: OutcomeSender,
    received: AtomicUsize,
    slots: Arc<Semaphore>,
}

impl Site {
    pub fn new(
        language: &'static str,
        title: String,
        folder: PathBuf,
        library: Arc<Library>,
        outcomes: OutcomeSender,
    ) -> Site {
        let secret = Alphanumeric.sample_string(&mut rand::rng(), SECRET_LETTERS);
        let (received, slots) = (AtomicUsize::new(0), Arc::new(Semaphore::new(MOST_AT_ONCE)));
        Site { secret, language, title, folder, library, outcomes, received, slots }
    }

    pub fn path(&self) -> String {
        format!("/{}/", self.secret)
    }

    pub async fn answer(self: Arc<Site>, request: Request<Incoming>) -> Answer {
        let (request, body) = request.into_parts();
        let parts = request.uri.path().strip_prefix('/').and_then(|path| path.split_once('/'));
        let file = parts
            .filter(|(secret, _)| constant_time_eq(secret.as_bytes(), self.secret.as_bytes()))
            .map(|(_, file)| file);
        let value = |name: &str| {
            let mut pairs =
                form_urlencoded::parse(request.uri.query().unwrap_or_default().as_bytes());
            pairs
                .find(|(key, _)| key == name)
                .map(|(_, value)| one_line(&value))
                .unwrap_or_default()
        };
        let (status, id) = match (&request.method, file) {
            (&Method::GET, Some("words")) => {
                return answer(StatusCode::OK, "application/json", self.words());
            }
            (&Method::GET, Some("writing")) => {
                self.outcomes.send(Outcome::Phone(PhoneNews::Heard));
                (StatusCode::OK, "ok")
            }
            // The page requests `room` before each upload, to learn whether the photo would be
            // accepted. A browser does not read an error response while it is still uploading.
            (&Method::GET, Some("room")) => self
                .check_room(value("length").parse().ok())
                .map_or_else(|no| no, |_| (StatusCode::OK, "ok")),
            (&Method::POST, Some("photos")) => Arc::clone(&self)
                .take(value("name"), value("caption"), body)
                .await
                .unwrap_or_else(|no| no),
            (method, file) => {
                return match FILES
                    .iter()
                    .find(|known| method == Method::GET && Some(known.0) == file)
                {
                    Some(&(_, kind, text)) => answer(StatusCode::OK, kind, text),
                    None => answer(StatusCode::NOT_FOUND, "text/plain", ""),
                };
            }
        };
        answer(
            status,
            "text/plain; charset=utf-8",
            say_of_photo(self.language, id, &value("name"), MOST_MEGABYTES),
        )
    }

    fn words(&self) -> String {
        let mut words = phone_page_words(self.language);
        words.extend([
            ("title", self.title.clone()),
            ("language", self.language.to_owned()),
            ("most-letters", MOST_CAPTION_LETTERS.to_string()),
        ]);
        serde_json::Value::from_iter(words).to_string()
    }

    fn check_room(&self, length: Option<u64>) -> Result<u64, Verdict> {
        let length = length.ok_or((StatusCode::LENGTH_REQUIRED, "picture-cut-off"))?;
        if length > MOST_MEGABYTES * 1_000_000 {
            return Err((StatusCode::PAYLOAD_TOO_LARGE, "page-too-large"));
        }
        if self.received.load(Ordering::Relaxed) >= MOST_PHOTOS {
            return Err((StatusCode::TOO_MANY_REQUESTS, "page-too-many"));
        }
        if self.slots.available_permits() == 0 {
            return Err((StatusCode::SERVICE_UNAVAILABLE, "page-busy"));
        }
        store::Incoming::check_room(&self.folder, length)
            .map_err(|problem| verdict(problem.into()))?;
        Ok(length)
    }

    async fn take(
        self: Arc<Site>,
        file_name: String,
        caption: String,
        mut body: Incoming,
    ) -> Result<Verdict, Verdict> {
        let length = self.check_room(body.size_hint().exact())?;
        let slot = Arc::clone(&self.slots).try_acquire_owned();
        self.received.fetch_add(1, Ordering::Relaxed);
        let caption = Some(caption.chars().take(MOST_CAPTION_LETTERS).collect::<String>())
            .filter(|text| !text.is_empty());
        let (offer, (chunks, receiver)) =
            (Offer { length, file_name, caption, album: None }, mpsc::channel(16));
        let site = Arc::clone(&self);
        let keeping = tokio::task::spawn_blocking(move || {
            let (_slot, content) = (slot, Chunks { receiver, current: Bytes::new() });
            let added =
                intake::take_in(&site.library, content, offer, &site.folder, &Patience::FULL)?;
            site.outcomes.send(Outcome::Phone(PhoneNews::Arrived(added.picture.clone())));
            Ok(added)
        });
        let mut unannounced = HEARD_EVERY;
        while let Ok(Some(Ok(frame))) = timeout(STALL_TIME, body.frame()).await {
            let Ok(chunk) = frame.into_data() else { continue };
            unannounced += chunk.len();
            if unannounced >= HEARD_EVERY {
                unannounced = 0;
                self.outcomes.send(Outcome::Phone(PhoneNews::Heard));
            }
            // Sending fails if the photo has been refused already. The rest of the body is still
            // read, so that the browser receives the reason.
            let _ = chunks.send(chunk).await;
        }
        drop(chunks);
        let Added { is_new, .. } =
            keeping.await.unwrap_or(Err(PictureError::Crashed.into())).map_err(verdict)?;
        Ok(match (is_new, self.library.photos()) {
            (false, _) => (StatusCode::OK, "page-already"),
            (true, Some(_)) => (StatusCode::CREATED, "page-waits"),
            (true, None) => (StatusCode::CREATED, "page-sent"),
        })
    }
}

fn verdict(refusal: Refusal) -> Verdict {
    let is_disk = matches!(refusal, Refusal::Disk(_));
    (
        if is_disk { StatusCode::INSUFFICIENT_STORAGE } else { StatusCode::UNPROCESSABLE_ENTITY },
        refusal.message_id(),
    )
}

fn answer(status: StatusCode, kind: &'static str, body: impl Into<Bytes>) -> Answer {
    let mut answer = Response::new(Full::new(body.into()));
    *answer.status_mut() = status;
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    answer
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    answer
}

/// A blocking reader over a request's body. It ends early if the phone disconnects or the server
/// stops.
struct Chunks {
    receiver: mpsc::Receiver<Bytes>,
    current: Bytes,
}

impl Read for Chunks {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.current.is_empty() {
            let Some(chunk) = self.receiver.blocking_recv() else { return Ok(0) };
            self.current = chunk;
        }
        self.current.split_to(buffer.len().min(self.current.len())).as_ref().read(buffer)
    }
}
