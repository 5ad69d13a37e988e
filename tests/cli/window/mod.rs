//! `gridpress open`, asked over HTTP as its page asks it.

mod guards;
mod pages;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use serde_json::{Value, json};

use crate::support::Folder;

const BOOK: &str =
    "# Mine\ntitle = 'Moon'\ntrim = '6x9'\n[pages]\nlessons = false\n[[section]]\nvariant = '6x6'\ncount = 4\n";

struct Window {
    folder: Folder,
    process: Child,
    /// Such as `127.0.0.1:1234`.
    host: String,
    token: String,
    book: String,
}

struct Answer {
    status: u16,
    /// In small letters.
    headers: String,
    body: Vec<u8>,
}

impl Window {
    fn open(book_file: &str) -> Self {
        let folder = Folder::new();
        folder.write("mine/book.toml", book_file);
        Self::start(folder, "open mine --no-browser")
    }

    fn start(folder: Folder, words: &str) -> Self {
        let mut command = folder.command(words);
        command.env("HOME", folder.path("home")).env("XDG_DATA_HOME", folder.path("home/data"));
        command.env("PATH", folder.path("bin"));
        let (mut process, mut address) = (command.spawn().unwrap(), String::new());
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut address).unwrap();
        let (host, fragment) = address.trim().strip_prefix("http://").unwrap().split_once("/#token=").unwrap();
        let (token, book) = fragment.split_once("&book=").unwrap();
        Self { folder, process, host: host.into(), token: token.into(), book: book.into() }
    }

    /// Sends exactly these `headers`.
    fn send(&self, request: &str, headers: &[(&str, &str)], body: &str) -> Answer {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let headers: String = headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        write!(stream, "{request} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len()).unwrap();
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").unwrap();
        let headers = String::from_utf8_lossy(&bytes[..end]).to_lowercase();
        Answer { status: headers[9..12].parse().unwrap(), headers, body: bytes.split_off(end + 4) }
    }

    /// A request of the page's own about the book, such as `GET /pages/1`.
    fn ask(&self, request: &str, body: &Value) -> Answer {
        let (method, rest) = request.split_once(' ').unwrap();
        let (token, origin) = (format!("Bearer {}", self.token), format!("http://{}", self.host));
        let headers = [("Host", &*self.host), ("Authorization", &token), ("Origin", &origin)];
        self.send(&format!("{method} /api/books/{}{rest}", self.book), &headers, &body.to_string())
    }

    fn get(&self, rest: &str) -> Answer {
        self.ask(&format!("GET {rest}"), &Value::Null)
    }

    /// The state, once it is as `wanted`. It fails if the server is silent for as long as it ever waits.
    #[track_caller]
    fn state_when(&self, wanted: impl Fn(&Value) -> bool) -> Value {
        let mut state = self.get("").json();
        while !wanted(&state) {
            let next = self.get(&format!("?after={}", state["seq"])).json();
            assert!(next["seq"] != state["seq"] || !state["work"].is_null(), "it stays at {state:#}");
            state = next;
        }
        state
    }

    fn at_rest(&self) -> Value {
        self.state_when(|state| state["work"].is_null())
    }

    fn set(&self, path: &[Value], value: impl Into<Value>) -> Answer {
        let state = self.get("").json();
        let step = |table: &Value, key: &Value| match key.as_str() {
            Some(name) => table[name].clone(),
            None => table[key.as_u64().unwrap() as usize].clone(),
        };
        let was = path.iter().fold(state["stated"].clone(), |table, key| step(&table, key));
        let change = json!({ "op": "set", "path": path, "value": value.into(), "was": was });
        self.ask("POST /changes", &json!({ "revision": state["revision"], "changes": [change] }))
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Answer {
    #[track_caller]
    fn is(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{}", String::from_utf8_lossy(&self.body));
        self
    }

    #[track_caller]
    fn json(self) -> Value {
        serde_json::from_slice(&self.is(200).body).unwrap()
    }
}
