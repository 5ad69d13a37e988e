//! Keeps everything but our own page away from the user's files.
//!
//! Any site in the browser can send requests to this machine, and any user of the machine can connect to the port.

use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::reply::Refusal;
use crate::files;

/// Every answer has these. No CORS header is ever sent, so no other site may read one.
const HEADERS: [(HeaderName, &str); 5] = [
    (header::X_FRAME_OPTIONS, "DENY"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];
const POLICY: &str =
    "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// The player's page states the rest of its own.
const PLAYERS_POLICY: &str = "frame-ancestors 'none'";

pub(super) struct Guard {
    port: u16,
    /// New for each run. It is not a cookie, since those are shared between the ports of a machine.
    token: String,
    /// Other users can read the command that starts a browser, so that carries this in place of the token. It works once.
    ticket: Mutex<Option<String>>,
}

impl Guard {
    pub fn new(port: u16) -> Result<Self> {
        Ok(Self { port, token: secret()?, ticket: Mutex::default() })
    }

    pub fn origin(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// The path and the fragment of the page, for this book or else for the start.
    pub fn page(&self, book: Option<&str>) -> String {
        format!("/#token={}{}", self.token, book.map(|id| format!("&book={id}")).unwrap_or_default())
    }

    pub fn new_ticket(&self) -> Result<String> {
        Ok(self.ticket.lock().unwrap_or_else(PoisonError::into_inner).insert(secret()?).clone())
    }

    /// Whether this is the ticket, which is then used up.
    pub fn redeem(&self, ticket: &str) -> bool {
        self.ticket.lock().unwrap_or_else(PoisonError::into_inner).take_if(|ours| is_same(ours, ticket)).is_some()
    }

    /// Why a request with these headers may not have anything at all, if it may not.
    fn objection(&self, headers: &HeaderMap) -> Option<&'static str> {
        let text = |name| headers.get(name).map(|value: &HeaderValue| value.to_str().unwrap_or_default());
        // A site can have its own name resolved to this machine, and is then its own origin.
        let is_ours =
            |host: &str| ["127.0.0.1", "localhost"].iter().any(|name| host == format!("{name}:{}", self.port));
        let Some(host) = text(header::HOST).filter(|host| is_ours(host)) else {
            return Some("gridpress answers only at the address that it printed");
        };
        let is_foreign = text(header::ORIGIN).is_some_and(|origin| origin.strip_prefix("http://") != Some(host));
        is_foreign.then_some("gridpress takes requests only from its own page")
    }
}

/// Stands before every route.
pub(super) async fn check_origin(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    let policy = if request.uri().path().starts_with("/play/") { PLAYERS_POLICY } else { POLICY };
    let mut response = match guard.objection(request.headers()) {
        Some(objection) => Refusal::new(StatusCode::FORBIDDEN, objection).into_response(),
        None => next.run(request).await,
    };
    let headers = HEADERS.into_iter().chain([(header::CONTENT_SECURITY_POLICY, policy)]);
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// Stands before every route that reads or writes a book.
pub(super) async fn check_token(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    let given = request.headers().get(header::AUTHORIZATION).and_then(|it| it.to_str().ok()?.strip_prefix("Bearer "));
    if given.is_some_and(|token| is_same(token, &guard.token)) {
        return next.run(request).await;
    }
    let cause = "this page is not from the gridpress that is running; open the address that it printed";
    Refusal::new(StatusCode::UNAUTHORIZED, cause).into_response()
}

fn secret() -> Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes)?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

/// Digests are compared, so the time that it takes tells nothing of how much of a guess was right.
fn is_same(one: &str, other: &str) -> bool {
    files::digest(one.as_bytes()) == files::digest(other.as_bytes())
}
