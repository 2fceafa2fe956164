//! Files dropped on the window, by the protocol that file managers use (XDND).

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{self, ConnectionExt, EventMask, PropMode};
use x11rb::wrapper::ConnectionExt as _;

use crate::desk::{Desk, eventually};

fn drop_on_window(desk: &Desk, kind: &str, content: &str) {
    let found = desk.command("xdotool", "search --name Parlour").output().unwrap().stdout;
    let target: u32 = String::from_utf8(found).unwrap().trim().parse().unwrap();
    let (x, screen) = x11rb::connect(Some(&desk.display)).unwrap();
    let atom = |name: &str| x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let (source, root) = (x.generate_id().unwrap(), x.setup().roots[screen].root);
    let class = xproto::WindowClass::INPUT_ONLY;
    x.create_window(0, source, root, 0, 0, 1, 1, 0, class, 0, &Default::default()).unwrap();
    x.set_selection_owner(source, atom("XdndSelection"), 0u32).unwrap();
    for (name, data) in [
        ("XdndEnter", [source, 5 << 24, atom(kind), 0, 0]),
        ("XdndPosition", [source, 0, 100 << 16 | 100, 0, atom("XdndActionCopy")]),
        ("XdndDrop", [source, 0, 0, 0, 0]),
    ] {
        let message = xproto::ClientMessageEvent::new(32, target, atom(name), data);
        x.send_event(false, target, EventMask::NO_EVENT, message).unwrap();
    }
    x.flush().unwrap();
    let asked = eventually("the window ask for the drop", || match x.poll_for_event().unwrap() {
        Some(Event::SelectionRequest(request)) => Some(request),
        _ => None,
    });
    let xproto::SelectionRequestEvent { time, requestor, selection, target, property, .. } = asked;
    x.change_property8(PropMode::REPLACE, requestor, property, target, content.as_bytes()).unwrap();
    let (response_type, sequence) = (xproto::SELECTION_NOTIFY_EVENT, 0);
    let answer = xproto::SelectionNotifyEvent {
        response_type,
        sequence,
        time,
        requestor,
        selection,
        target,
        property,
    };
    x.send_event(false, requestor, EventMask::NO_EVENT, answer).unwrap();
    let finished =
        |event| matches!(event, Event::ClientMessage(it) if it.type_ == atom("XdndFinished"));
    x.flush().unwrap();
    eventually("the drop end", || x.poll_for_event().unwrap().is_some_and(finished).then_some(()));
}

#[test]
fn a_dropped_file_opens_however_it_is_named() {
    let desk = Desk::new();
    let _game = desk.start("");
    let folder = desk.home.path("").display().to_string();
    for (name, kind, content) in [
        (&b"a b.png"[..], "text/uri-list", format!("file://{folder}a%20b.png\r\n")),
        (b"caf\xe9.png", "text/uri-list", format!("file://{folder}caf%E9.png\r\n")),
        (
            b"local.png",
            "text/uri-list",
            format!("# one file\r\nfile://localhost{folder}local.png\r\n"),
        ),
        (b"text.png", "text/plain", format!("file://{folder}text.png")),
        (b"50%25.png", "text/plain", format!("{folder}50%25.png\n")),
    ] {
        let file = desk.home.path("").join(OsStr::from_bytes(name));
        std::fs::copy(desk.home.path("photo.png"), &file).unwrap();
        drop_on_window(&desk, kind, &content);
        desk.until(&content, |screen| screen["picture"] == file.display().to_string());
    }
    drop_on_window(&desk, "text/uri-list", "https://example.org/photo.png\r\n");
    let says_why = |message: &str| message.contains("not a file on this computer");
    desk.until("the reason", |screen| screen["message"].as_str().is_some_and(says_why));
}

#[test]
fn a_file_dropped_on_the_attract_screen_opens() {
    let desk = Desk::new();
    let _game = desk.start("--idle 2");
    desk.until("the attract screen", |screen| screen["screen"] == "attract");
    drop_on_window(
        &desk,
        "text/uri-list",
        &format!("file://{}", desk.home.path("photo.png").display()),
    );
    desk.until("the puzzle", |screen| screen["screen"] == "puzzle");
}
