//! What the routes answer with, and how they read a request.

use std::fmt::Display;
use std::str::FromStr;

use anyhow::anyhow;
use axum::extract::RawQuery;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use super::editor::Conflict;
use crate::diagnostic::Diagnostic;

pub(super) type Reply = Result<Response, Refusal>;

pub(super) struct Refusal {
    status: StatusCode,
    message: String,
    /// The setting that mends it.
    key: Option<String>,
}

impl Refusal {
    pub fn new(status: StatusCode, message: impl Display) -> Self {
        Self { status, message: message.to_string(), key: None }
    }

    pub fn not_found(what: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, format!("there is no such {what}"))
    }
}

impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Self {
        let status = if error.is::<Conflict>() { StatusCode::CONFLICT } else { StatusCode::UNPROCESSABLE_ENTITY };
        Self { status, message: format!("{error:#}"), key: Diagnostic::of(&error).key }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, json(&json!({ "message": self.message, "key": self.key }))).into_response()
    }
}

pub(super) fn json(value: &impl Serialize) -> Response {
    let body = serde_json::to_vec(value).expect("answers have only text for keys");
    ([(header::CONTENT_TYPE, "application/json")], body).into_response()
}

pub(super) fn png(bytes: Vec<u8>) -> Response {
    ([(header::CONTENT_TYPE, "image/png")], bytes).into_response()
}

pub(super) fn parse_body<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body).map_err(|error| Refusal::new(StatusCode::BAD_REQUEST, error))
}

/// The value that the query gives this name, if it can be read.
pub(super) fn parameter<T: FromStr>(RawQuery(query): &RawQuery, name: &str) -> Option<T> {
    let (_, value) = form_urlencoded::parse(query.as_ref()?.as_bytes()).find(|(key, _)| key == name)?;
    value.parse().ok()
}

/// Does work that takes time, or waits for the disk, off the thread that answers requests.
pub(super) async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> anyhow::Result<T> + Send + 'static,
) -> Result<T, Refusal> {
    Ok(tokio::task::spawn_blocking(work).await.map_err(|error| anyhow!("gridpress has a fault: {error}"))??)
}
