//! Tests the server over loopback, with requests that any program on the network might send.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use super::*;
use crate::services::tests::{Kiosk, png};

struct Served {
    kiosk: Kiosk,
    phone: Phone,
    outcomes: Receiver<Outcome>,
    address: SocketAddr,
    /// The page's URL path, which contains the secret.
    path: String,
}

impl Served {
    fn new() -> Served {
        let (kiosk, (sender, outcomes)) = (Kiosk::new(), OutcomeSender::channel(|| {}));
        let (phone, address) = (
            Phone::new(Arc::new(kiosk.open()), sender),
            TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap(),
        );
        let mut served = Served { kiosk, phone, outcomes, address, path: String::new() };
        served.show_code();
        served
    }

    /// Starts the server. Later calls reuse the first call's port, which is a free one, so that
    /// tests do not take the usual ports from each other.
    fn show_code(&mut self) {
        self.phone.listen(Some(Listen {
            prefers_hotspot: false,
            address: Some(self.address),
            language: "en",
            title: String::new(),
        }));
        let Some(Outcome::Phone(PhoneNews::Listening(url))) = self.outcomes.try_iter().last()
        else {
            panic!("it is not listening")
        };
        let (address, path) = url["http://".len()..].split_once('/').unwrap();
        (self.address, self.path) = (address.parse().unwrap(), format!("/{path}"));
    }

    fn begin(&self, request: &str, headers: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        // Send the request line and headers in a single write. The server may close the connection
        // after the first write, and a second would then fail.
        let head = format!("{request} HTTP/1.1\r\nHost: x\r\n{headers}\r\n");
        stream.write_all(head.as_bytes()).unwrap();
        stream
    }

    fn get(&self, path: &str) -> (u16, String) {
        answer(self.begin(&format!("GET {path}"), ""))
    }

    fn begin_photo(&self, query: &str, length: usize) -> TcpStream {
        self.begin(
            &format!("POST {}photos?{query}", self.path),
            &format!("Content-Length: {length}\r\n"),
        )
    }

    fn post(&self, query: &str, photo: &[u8]) -> (u16, String) {
        let mut stream = self.begin_photo(query, photo.len());
        stream.write_all(photo).unwrap();
        answer(stream)
    }

    fn until_room_is(&self, status: u16) {
        let look = |_| {
            std::thread::sleep(Duration::from_millis(10));
            self.get(&format!("{}room?length=1", self.path)).0 == status
        };
        assert!((0..6000).any(look), "never saw {status}");
    }
}

/// Reads the response's status and body. The status is 0 if the connection closes without a
/// response.
fn answer(mut stream: TcpStream) -> (u16, String) {
    let mut text = String::new();
    let error = stream.read_to_string(&mut text).err().map(|error| error.kind());
    assert_ne!(error, Some(std::io::ErrorKind::WouldBlock), "it was left open");
    let (head, body) = text.split_once("\r\n\r\n").unwrap_or_default();
    (head.split(' ').nth(1).map_or(0, |status| status.parse().unwrap()), body.to_owned())
}

#[test]
fn only_the_secret_of_the_code_on_screen_gets_anything() {
    let mut served = Served::new();
    let old = served.path.clone();
    served.show_code();
    let (secret, lower) = (served.path.clone(), served.path.to_lowercase());
    assert!(served.get(&secret).1.contains("<input"));
    for path in [
        "/",
        "/page.js",
        "//",
        &old,
        &lower,
        &secret[..20],
        &format!("{}/", &secret[..20]),
        &format!("{secret}../x"),
    ] {
        let (status, page) = served.get(path);
        assert!(
            status == 404 && page.contains("no longer in use") && !page.contains("<input"),
            "{path}"
        );
    }
    served.path = old;
    assert_eq!(served.post("", &png(1)).0, 404);
    assert!(served.kiosk.files("waiting").is_empty() && served.outcomes.try_recv().is_err());

    served.path = secret;
    let mut unfinished = served.begin_photo("", 5000);
    unfinished.write_all(b"start").unwrap();
    served.outcomes.recv().unwrap();
    served.phone.listen(None);
    assert!(TcpStream::connect(served.address).is_err());
    assert_eq!(answer(unfinished).0, 0);
}

#[test]
fn a_name_and_a_caption_stay_text_and_the_photo_waits_for_staff() {
    let served = Served::new();
    let query = "name=..%2F..%2Fphotos%2Fx%00.sh&caption=%20two%0D%0Alines%E2%80%AE%FF%20%7B$x%7D";
    assert_eq!(served.post(query, &png(1)).0, 201);
    assert!(served.post("", &png(1)).1.starts_with("This photo is there already."));
    let [(name, bytes)] = &served.kiosk.files("waiting")[..] else { panic!("there should be one") };
    assert!(name.starts_with("photo-") && name.ends_with(".png") && *bytes == png(1));
    let library = served.kiosk.open();
    let [photo] = &library.collection()[..] else { panic!("there should be one") };
    assert_eq!(
        (photo.name.as_deref(), photo.visibility),
        (Some("../../photos/x\u{fffd}"), crate::library::Visibility::Waiting)
    );
    assert_eq!(library.label(&photo.picture).to_text(), "two\n\nlines\u{fffd}\u{fffd} {$x}");
}

#[test]
fn what_is_too_large_or_no_picture_is_refused_and_leaves_nothing() {
    let served = Served::new();
    assert_eq!(
        answer(served.begin_photo("name=a.jpg", 64_000_001)),
        (413, "a.jpg is over 64 MB. Send a smaller copy.".to_owned())
    );
    assert_eq!(
        answer(
            served.begin(&format!("POST {}photos", served.path), "Transfer-Encoding: chunked\r\n")
        )
        .0,
        411
    );
    assert_eq!(served.get(&format!("{}?{}", served.path, "x".repeat(17_000))).0 / 100, 4);
    assert_eq!(served.post("name=b", b"<html>"), (422, "b is not a picture.".to_owned()));
    assert_eq!(served.post("name=c", &png(1)[..60]).0, 422);
    assert!(served.kiosk.files("waiting").is_empty());
}

#[test]
fn one_code_takes_200_photos_and_the_next_takes_more() {
    let mut served = Served::new();
    assert!((0..200).all(|_| served.post("", b"x").0 == 422));
    assert_eq!(answer(served.begin_photo("", 1)).0, 429);
    served.show_code();
    assert_eq!(served.post("", &png(1)).0, 201);
}

#[test]
fn connections_that_stall_are_few_and_are_ended() {
    let served = Served::new();
    let photos = [(); 2].map(|()| served.begin_photo("name=slow", 5000));
    served.until_room_is(503);
    assert_eq!(answer(served.begin_photo("", 1)).0, 503);
    let silent = [(); 6].map(|()| TcpStream::connect(served.address).unwrap());
    assert_eq!(served.get(&served.path).0, 0, "a ninth from one machine");
    silent.into_iter().for_each(|stream| drop(answer(stream)));
    assert_eq!(served.get(&served.path).0, 200);
    assert_eq!(
        photos.map(answer),
        [(); 2].map(|()| (408, "slow is incomplete. Copy it again.".to_owned()))
    );
    served.until_room_is(200);
    assert!(served.kiosk.files("waiting").is_empty());
}

#[test]
fn an_address_that_is_taken_is_reported() {
    let mut served = Served::new();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    served.phone.listen(Some(Listen {
        prefers_hotspot: false,
        address: taken.local_addr().ok(),
        language: "en",
        title: String::new(),
    }));
    assert!(matches!(served.outcomes.recv(), Ok(Outcome::Phone(PhoneNews::CannotListen))));
}

#[test]
fn a_corrected_caption_replaces_a_waiting_one_and_waits_for_staff_if_visitors_see_the_photo() {
    use crate::library::Edit;
    use crate::library::Visibility::{Shown, Waiting};
    let served = Served::new();
    let send = |caption: &str| served.post(&format!("caption={caption}"), &png(1)).1;
    let row = |visibility, caption: &str| (String::new(), visibility, Some(caption.to_owned()));
    let answer_last =
        |edit| served.kiosk.edit(&served.kiosk.open().collection().pop().unwrap().picture, edit);
    send("Edth");
    assert!(send("Edith").contains("new caption"));
    assert_eq!(served.kiosk.seen(), [row(Waiting, "Edith")]);
    answer_last(Edit::Accept(String::new()));
    assert!(send("Edith").contains("there already"));

    assert!(send("Rude").contains("waits for staff"));
    assert_eq!(served.kiosk.seen(), [row(Shown, "Edith"), row(Waiting, "Rude")]);
    answer_last(Edit::Remove);
    assert_eq!(served.kiosk.seen(), [row(Shown, "Edith")]);
    send("Mistake");
    send("Edith");
    assert_eq!(served.kiosk.seen(), [row(Shown, "Edith")]);
    let story = Edit::Text(crate::library::LabelPart::Story, "By staff".into());
    served.kiosk.edit(&served.kiosk.open().collection()[0].picture, story);
    send("Edith%20in%201962");
    answer_last(Edit::Accept(String::new()));
    assert_eq!(served.kiosk.seen(), [row(Shown, "Edith in 1962")]);
    let library = served.kiosk.open();
    assert_eq!(library.label(&library.collection()[0].picture).story, "By staff");

    send("Again");
    served.kiosk.edit(&served.kiosk.open().collection()[0].picture, Edit::Remove);
    assert!(served.kiosk.seen().is_empty() && served.kiosk.files("waiting").is_empty());
}

#[test]
fn a_preview_is_made_without_keeping_anything_and_a_tiny_photo_is_remarked_on() {
    let served = Served::new();
    let head = format!("Content-Length: {}\r\n", png(1).len());
    let (mut stream, mut reply) =
        (served.begin(&format!("POST {}preview", served.path), &head), Vec::new());
    stream.write_all(&png(1)).and_then(|()| stream.read_to_end(&mut reply)).unwrap();
    let start = memchr::memmem::find(&reply, b"\r\n\r\n").unwrap() + 4;
    assert_eq!(image::load_from_memory(&reply[start..]).unwrap().width(), 360);
    assert!(served.kiosk.files("waiting").is_empty());
    assert!(served.post("name=a.png", &png(1)).1.contains("a.png is too small"));
}

#[test]
fn the_screen_learns_whether_a_phone_has_photos_left() {
    let served = Served::new();
    let expects = |left: usize| {
        served.get(&format!("{}status?left={left}", served.path));
        matches!(
            served.outcomes.try_iter().last(),
            Some(Outcome::Phone(PhoneNews::Expecting(true)))
        )
    };
    assert_eq!([2, 1, 0].map(expects), [true, true, false]);
}
