//! Answers the phone's requests: the page, news of how many photos it has left to send, photos, and
//! previews of the photos that its browser cannot show.

use std::collections::HashMap;
use std::io::{self, Read};
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use constant_time_eq::constant_time_eq;
use http_body_util::{BodyExt, Full};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::{Method, Request, Response, StatusCode};
use image::codecs::jpeg::JpegEncoder;
use parking_lot::Mutex;
use tokio::sync::{Semaphore, mpsc};
use tokio::time::timeout;

use super::page::{self, Document, MOST_CAPTION_LETTERS, MOST_MEGABYTES};
use crate::library::intake::{self, Offer, Relabelling};
use crate::library::{Added, Library, Novelty, Refusal};
use crate::picture::{Detail, Openable, Patience, PhotoLabel, PictureError, Source, one_line};
use crate::protocol::{Outcome, PhoneNews};
use crate::services::outcome_sender::OutcomeSender;
use crate::store;
use crate::words::Words;

/// The most uploads accepted during one sitting, and also the most previews. Uploads that turn out
/// to be unusable count too.
const MOST_PHOTOS: usize = 200;
/// The limit on simultaneous uploads. Each photo is decoded, which may take most of a small
/// machine's memory.
const MOST_AT_ONCE: usize = 2;
const STALL_TIME: Duration = Duration::from_secs(20);
/// During an upload, `PhoneNews::Heard` is sent each time this many bytes arrive, so that the
/// sitting does not time out during a slow upload.
const HEARD_EVERY: usize = 1 << 20;
/// A browser may show the page from its cache for a day. A link that is opened after the sitting
/// has ended then says what to do, in place of the browser's own error.
const PAGE_CACHING: &str = "private, max-age=86400";

type Answer = Response<Full<Bytes>>;
/// An HTTP status, and the id of the translated text that explains it.
type Verdict = (StatusCode, &'static str);

pub struct Site {
    secret: String,
    language: &'static str,
    page: Document,
    old_link: Document,
    folder: PathBuf,
    library: Arc<Library>,
    outcomes: OutcomeSender,
    received: AtomicUsize,
    previewed: AtomicUsize,
    slots: Arc<Semaphore>,
    /// The phones that have photos left to send, each with when it last said so.
    senders: Mutex<HashMap<IpAddr, Instant>>,
}

impl Site {
    pub fn new(
        language: &'static str,
        title: String,
        folder: PathBuf,
        library: Arc<Library>,
        outcomes: OutcomeSender,
    ) -> Site {
        let (words, (received, previewed, senders)) = (Words::new(language), Default::default());
        let (page, old_link) = (page::for_sending(&title, &words), page::for_old_link(&words));
        let (secret, slots) = (page::random_text(), Arc::new(Semaphore::new(MOST_AT_ONCE)));
        Site {
            secret,
            language,
            page,
            old_link,
            folder,
            library,
            outcomes,
            received,
            previewed,
            slots,
            senders,
        }
    }

    pub fn path(&self) -> String {
        format!("/{}/", self.secret)
    }

    pub async fn answer(self: Arc<Site>, request: Request<Incoming>, phone: IpAddr) -> Answer {
        let (request, body) = request.into_parts();
        let parts = request.uri.path().strip_prefix('/').and_then(|path| path.split_once('/'));
        let file = parts
            .filter(|(secret, _)| constant_time_eq(secret.as_bytes(), self.secret.as_bytes()))
            .map(|(_, file)| file);
        let value = |name: &str| {
            let mut pairs =
                form_urlencoded::parse(request.uri.query().unwrap_or_default().as_bytes());
            pairs.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
        };
        let name = one_line(&value("name").unwrap_or_default());
        let has_more = value("left").is_some_and(|count| count != "0");
        let say = |id| {
            let values = [("name", name.as_str().into()), ("megabytes", MOST_MEGABYTES.into())];
            Words::new(self.language).fill(id, values)
        };
        let outcome = match (&request.method, file) {
            (&Method::GET, Some("")) => return document(StatusCode::OK, &self.page, PAGE_CACHING),
            (&Method::GET, Some("status")) => {
                self.hear(phone, has_more);
                Ok(text(StatusCode::OK, String::new()))
            }
            // The page requests `room` before each upload, to learn whether the photo would be
            // accepted. A browser does not read an error response while it is still uploading.
            (&Method::GET, Some("room")) => self
                .check_room(value("length").and_then(|it| it.parse().ok()), &self.received)
                .map(|_| text(StatusCode::OK, String::new())),
            (&Method::POST, Some("photos")) => {
                self.hear(phone, true);
                let added = Arc::clone(&self).take(name.clone(), value("caption"), body).await;
                self.hear(phone, has_more);
                added.map(|added| {
                    let (status, id) = self.verdict_on(&added);
                    let remarks = added.remarks.iter().map(|remark| say(remark.message_id()));
                    text(status, Vec::from_iter([say(id)].into_iter().chain(remarks)).join(" "))
                })
            }
            (&Method::POST, Some("preview")) => Arc::clone(&self).preview(body).await,
            _ => return document(StatusCode::NOT_FOUND, &self.old_link, "no-store"),
        };
        outcome.unwrap_or_else(|(status, id)| text(status, say(id)))
    }

    fn tell(&self, news: PhoneNews) {
        self.outcomes.send(Outcome::Phone(news));
    }

    /// Records whether a phone has photos left to send.
    fn hear(&self, phone: IpAddr, has_more: bool) {
        let mut senders = self.senders.lock();
        senders.retain(|&other, heard| other != phone && heard.elapsed() < PhoneNews::SILENCE);
        senders.extend(has_more.then(|| (phone, Instant::now())));
        self.tell(PhoneNews::Expecting(!senders.is_empty()));
    }

    fn check_room(&self, length: Option<u64>, count: &AtomicUsize) -> Result<u64, Verdict> {
        let length = length.ok_or((StatusCode::LENGTH_REQUIRED, "picture-cut-off"))?;
        if length > MOST_MEGABYTES * 1_000_000 {
            return Err((StatusCode::PAYLOAD_TOO_LARGE, "page-too-large"));
        }
        if count.load(Ordering::Relaxed) >= MOST_PHOTOS {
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
        caption: Option<String>,
        body: Incoming,
    ) -> Result<Added, Verdict> {
        let caption =
            caption.map(|text| text.chars().take(MOST_CAPTION_LETTERS).collect::<String>());
        let label = caption.map(|text| PhotoLabel::from_text(&text));
        let site = Arc::clone(&self);
        self.read(body, &self.received, move |content, length| {
            let offer = Offer {
                length,
                file_name,
                label,
                relabelling: Relabelling::Replace,
                albums: Vec::new(),
            };
            let added =
                intake::take_in(&site.library, content, offer, &site.folder, &Patience::FULL)?;
            site.tell(PhoneNews::Arrived(added.picture.clone()));
            Ok(added)
        })
        .await
    }

    fn verdict_on(&self, added: &Added) -> Verdict {
        match (added.novelty, self.library.photos().is_some()) {
            (Novelty::Known, _) => (StatusCode::OK, "page-already"),
            (Novelty::New, true) => (StatusCode::CREATED, "page-waits"),
            (Novelty::New, false) => (StatusCode::CREATED, "page-sent"),
            (Novelty::Relabelled, true) => (StatusCode::OK, "page-caption-waits"),
            (Novelty::Relabelled, false) => (StatusCode::OK, "page-caption-sent"),
        }
    }

    /// Answers with a small JPEG of the photo. Nothing is shown on the screen or written to disk.
    async fn preview(self: Arc<Site>, body: Incoming) -> Result<Answer, Verdict> {
        let library = Arc::clone(&self.library);
        let jpeg = self.read(body, &self.previewed, move |mut content, length| {
            let held = Openable::in_memory(&mut content, length)?;
            let picture = library.load(
                &Source::File(held.path.clone()),
                Detail::Thumbnail,
                &Patience::FULL,
            )?;
            let mut jpeg = Vec::new();
            let encoded = JpegEncoder::new(&mut jpeg).encode_image(&picture.levels[0]);
            encoded.map(|()| jpeg).map_err(|_| PictureError::Damaged.into())
        });
        Ok(answer(StatusCode::OK, "image/jpeg", jpeg.await?))
    }

    /// Checks the limits, and feeds an upload and its length to `use_it`, on a thread that may block.
    /// `count` is how many uploads of this kind there have been.
    async fn read<T: Send + 'static>(
        &self,
        mut body: Incoming,
        count: &AtomicUsize,
        use_it: impl FnOnce(Chunks, u64) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Verdict> {
        let length = self.check_room(body.size_hint().exact(), count)?;
        let (slot, (chunks, receiver)) =
            (Arc::clone(&self.slots).try_acquire_owned(), mpsc::channel(16));
        count.fetch_add(1, Ordering::Relaxed);
        let using = tokio::task::spawn_blocking(move || {
            let _slot = slot;
            use_it(Chunks { receiver, current: Bytes::new() }, length)
        });
        let (mut unannounced, mut missing) = (HEARD_EVERY, length);
        while let Ok(Some(Ok(frame))) = timeout(STALL_TIME, body.frame()).await {
            let Ok(chunk) = frame.into_data() else { continue };
            missing = missing.saturating_sub(chunk.len() as u64);
            unannounced += chunk.len();
            if unannounced >= HEARD_EVERY {
                unannounced = 0;
                self.tell(PhoneNews::Heard);
            }
            // Sending fails if the photo has been refused already. The rest of the body is still
            // read, so that the browser receives the reason.
            let _ = chunks.send(chunk).await;
        }
        drop(chunks);
        let outcome = using.await.unwrap_or(Err(PictureError::Crashed.into()));
        // A photo whose upload broke off is not a bad photo, so the page must try it again.
        outcome.map_err(|refusal| match missing {
            0 => verdict(refusal),
            _ => (StatusCode::REQUEST_TIMEOUT, "picture-cut-off"),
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

fn text(status: StatusCode, text: String) -> Answer {
    answer(status, "text/plain; charset=utf-8", text)
}

fn document(
    status: StatusCode,
    Document { html, policy }: &Document,
    caching: &'static str,
) -> Answer {
    let mut answer = answer(status, "text/html; charset=utf-8", html.clone());
    let headers = answer.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.insert(header::CONTENT_SECURITY_POLICY, policy.parse().expect("it is plain ASCII"));
    answer
}

fn answer(status: StatusCode, kind: &'static str, body: impl Into<Bytes>) -> Answer {
    let mut answer = Response::new(Full::new(body.into()));
    *answer.status_mut() = status;
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, "default-src 'none'"),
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
