//! Nothing but the window's own page gets at a book.

use serde_json::json;

use super::{BOOK, Window};

/// Each request that reads or writes a book, or tells of one.
fn private_requests(window: &Window) -> Vec<String> {
    let reads = ["", "/pages/1", "/pages/cover", "/pages/1/puzzles", "/puzzles/1"].map(|rest| ("GET", rest));
    let writes = ["/changes", "/files?name=a.png", "/undo", "/view", "/edits", "/finish", "/reveal", "/next-volume"];
    let of_book = reads.into_iter().chain(writes.map(|rest| ("POST", rest)));
    let of_book = of_book.map(|(method, rest)| format!("{method} /api/books/{}{rest}", window.book));
    of_book.chain(["GET /api/books", "POST /api/books", "GET /api/catalog"].map(String::from)).collect()
}

#[test]
fn it_listens_on_this_machine_alone_with_a_new_token_each_run() {
    let (one, other) = (Window::open(BOOK), Window::open(BOOK));
    assert!(one.host.starts_with("127.0.0.1:") && one.host != other.host);
    assert!(one.token.len() == 32 && one.token != other.token);
}

#[test]
fn every_request_about_a_book_needs_the_token_in_its_header() {
    let window = Window::open(BOOK);
    let (cookie, cut) = (format!("token={}", window.token), format!("Bearer {}", &window.token[1..]));
    for request in private_requests(&window) {
        for header in [("Accept", "*/*"), ("Authorization", "Bearer "), ("Authorization", &cut), ("Cookie", &cookie)] {
            window.send(&request, &[("Host", &window.host), header], "{}").is(401);
        }
    }
    assert_eq!(window.folder.list("mine"), ["book.toml"]);
    let page = window.send("GET /", &[("Host", &window.host)], "").is(200);
    assert!(!String::from_utf8_lossy(&page.body).contains(&window.token));
}

#[test]
fn another_host_or_origin_is_refused_even_with_the_token() {
    let window = Window::open(BOOK);
    let (token, port) = (format!("Bearer {}", window.token), window.host.split_once(':').unwrap().1);
    let hosts = [format!("example.org:{port}"), format!("127.0.0.1.example.org:{port}"), "127.0.0.1".into()];
    let origins =
        ["http://example.org".into(), "null".into(), "http://127.0.0.1:1".into(), format!("https://{}", window.host)];
    for request in private_requests(&window).iter().map(String::as_str).chain(["GET /", "GET /play/"]) {
        window.send(request, &[("Authorization", &token)], "{}").is(403);
        for host in &hosts {
            window.send(request, &[("Host", host), ("Authorization", &token)], "{}").is(403);
        }
        for origin in &origins {
            window
                .send(request, &[("Host", &window.host), ("Origin", origin), ("Authorization", &token)], "{}")
                .is(403);
        }
    }
    assert_eq!(window.folder.list("mine"), ["book.toml"]);
}

#[test]
fn no_answer_may_be_framed_or_read_by_another_site() {
    let window = Window::open(BOOK);
    let preflight =
        [("Host", &*window.host), ("Origin", "http://example.org"), ("Access-Control-Request-Method", "POST")];
    let plain = ["GET /", "GET /play/", "GET /none", "GET /api/books"].map(|it| window.send(it, &preflight[..1], ""));
    for answer in plain.into_iter().chain([window.get(""), window.send("OPTIONS /api/books", &preflight, "")]) {
        assert!(answer.headers.contains("x-frame-options: deny") && answer.headers.contains("frame-ancestors 'none'"));
        assert!(!answer.headers.contains("access-control-") && !answer.headers.contains("set-cookie"));
    }
}

#[test]
fn it_serves_and_takes_nothing_outside_the_book() {
    let window = Window::open(BOOK);
    window.folder.write("secret.md", "A secret.");
    let outside = window.folder.path("secret.md").display().to_string();
    for path in [
        "/secret.md",
        "/mine/book.toml",
        "/../secret.md",
        "/play/../../secret.md",
        "/fonts/%2e%2e/Cargo.toml",
        &outside,
    ] {
        window.send(&format!("GET {path}"), &[("Host", &window.host)], "").is(404);
    }
    for path in ["../secret.md", &outside] {
        window.set(&[json!("introduction_file")], path).is(422);
    }
    window.ask("POST /files?name=..%2Fout.md", &json!("text"));
    assert!(!window.folder.path("out.md").exists());
    assert_eq!(window.folder.text("mine/book.toml"), BOOK);
}

#[cfg(target_os = "linux")]
#[test]
fn the_address_that_starts_the_browser_works_once_and_lacks_the_token() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;

    let folder = crate::support::Folder::new();
    folder.write("book.toml", BOOK).write("bin/xdg-open", "#!/bin/sh\necho \"$1\" > visit");
    fs::set_permissions(folder.path("bin/xdg-open"), Permissions::from_mode(0o755)).unwrap();
    let window = Window::start(folder, "open book.toml");
    let read = |_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        fs::read_to_string(window.folder.path("visit")).ok().filter(|text| text.ends_with('\n'))
    };
    let address = (0..3000).find_map(read).expect("no browser was started");
    assert!(!address.contains(&window.token));
    let request = format!("GET {}", address.trim().split_once(&window.host).unwrap().1);
    let gives_token =
        |request: &str| window.send(request, &[("Host", &window.host)], "").headers.contains(&window.token);
    assert_eq!(["GET /visit/guess", &request, &request].map(gives_token), [false, true, false]);
}
