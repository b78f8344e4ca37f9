//! The source's side of a drag and drop, as a file manager does it.

use std::path::Path;

use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::*;
use x11rb::wrapper::ConnectionExt as _;

use super::x11::{Window, eventually};

const VERSION: u32 = 5;

pub fn drop_file(window: &Window, path: &Path) {
    let x = &window.desktop.connection;
    let atom = |name: &str| x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let (source, root) = (x.generate_id().unwrap(), x.setup().roots[0].root);
    x.create_window(
        0,
        source,
        root,
        0,
        0,
        1,
        1,
        0,
        WindowClass::INPUT_ONLY,
        0,
        &Default::default(),
    )
    .unwrap();
    x.set_selection_owner(source, atom("XdndSelection"), CURRENT_TIME).unwrap();
    let tell = |name: &str, data: [u32; 4]| {
        let data = [source, data[0], data[1], data[2], data[3]];
        let message = ClientMessageEvent::new(32, window.id, atom(name), data);
        x.send_event(false, window.id, EventMask::NO_EVENT, message).unwrap();
        x.flush().unwrap();
    };
    tell("XdndEnter", [VERSION << 24, atom("text/uri-list"), 0, 0]);
    tell("XdndPosition", [0, 20 << 16 | 20, CURRENT_TIME, atom("XdndActionCopy")]);

    let request =
        eventually("a request for the file's name", || match x.poll_for_event().unwrap()? {
            Event::SelectionRequest(request) => Some(request),
            _ => None,
        });
    let SelectionRequestEvent { time, requestor, selection, target, property, .. } = request;
    let list = format!("file://{}\r\n", path.display()).replace(' ', "%20");
    x.change_property8(PropMode::REPLACE, requestor, property, target, list.as_bytes()).unwrap();
    let response_type = SELECTION_NOTIFY_EVENT;
    let answer = SelectionNotifyEvent {
        response_type,
        sequence: 0,
        time,
        requestor,
        selection,
        target,
        property,
    };
    x.send_event(false, requestor, EventMask::NO_EVENT, answer).unwrap();
    tell("XdndDrop", [0, CURRENT_TIME, 0, 0]);
}
