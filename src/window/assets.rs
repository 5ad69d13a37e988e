//! The files of the page and of the player. They are all embedded, so no address leads to the disk.

use axum::http::{Uri, header};
use axum::response::IntoResponse;
use include_dir::{Dir, include_dir};

use super::reply::{Refusal, Reply};
use crate::{render, site};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/window");

pub(super) async fn file(uri: Uri) -> Reply {
    let path = uri.path().trim_start_matches('/');
    let path = if path.is_empty() || path.ends_with('/') { format!("{path}index.html") } else { path.to_owned() };
    let bytes = match path.split_once('/') {
        Some(("play", name)) => site::player_file(name),
        Some(("fonts", name)) => render::embedded_font(name),
        _ => PAGE.get_file(&path).map(|file| file.contents()),
    };
    let kind = match path.rsplit_once('.').map(|(_, extension)| extension) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    Ok(([(header::CONTENT_TYPE, kind)], bytes.ok_or(Refusal::not_found("file"))?).into_response())
}
