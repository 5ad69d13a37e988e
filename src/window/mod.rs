//! The window: a page on this machine, in which a book is started, set, seen, proofread and finished.
//!
//! ```text
//! page ── guard ── routes ── desk ─┬─ editor     changes the book's files
//!                                  └─ previewer  keeps its pages up to date, on the board
//! ```

mod assets;
mod board;
mod desk;
mod editor;
mod gallery;
mod guard;
mod library;
mod reply;
mod routes;

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::response::Redirect;
use axum::routing::get;
use axum::serve::ListenerExt;
use axum::{Router, extract, middleware};

use self::guard::Guard;
use self::library::Library;
use self::routes::Server;
use crate::render;

/// A server that has its port, and answers once it is run.
pub(crate) struct Window {
    listener: TcpListener,
    guard: Arc<Guard>,
    server: Arc<Server>,
    /// The id of the book that it opens with.
    book: Option<String>,
}

impl Window {
    /// `book` is a book file, or the folder of one.
    pub fn new(book: Option<&Path>) -> Result<Self> {
        let library = Library::open()?;
        let path = book.map(|book| library.find(book)).transpose()?;
        let server = Arc::new(Server::new(library));
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).context("cannot open a port on this machine")?;
        let guard = Arc::new(Guard::new(listener.local_addr()?.port())?);
        Ok(Self { listener, guard, book: path.map(|path| server.admit(path)), server })
    }

    /// The page's address, with the token that lets it at the user's books.
    pub fn address(&self) -> String {
        self.guard.origin() + &self.guard.page(self.book.as_deref())
    }

    /// An address that leads to the page once, and is of no use to whoever reads it later.
    pub fn address_for_one_visit(&self) -> Result<String> {
        Ok(format!("{}/visit/{}", self.guard.origin(), self.guard.new_ticket()?))
    }

    /// Answers until the process is stopped.
    pub fn run(self) -> Result<()> {
        let Self { listener, guard, server, book } = self;
        let keeper = Arc::clone(&guard);
        let visit = move |extract::Path(ticket): extract::Path<String>| async move {
            Redirect::to(&if keeper.redeem(&ticket) { keeper.page(book.as_deref()) } else { "/".to_owned() })
        };
        let api = routes::router(server).layer(middleware::from_fn_with_state(Arc::clone(&guard), guard::check_token));
        let router = Router::new()
            .nest("/api", api)
            .route("/visit/{ticket}", get(visit))
            .fallback(get(assets::file))
            .layer(middleware::from_fn_with_state(guard, guard::check_origin));

        let mut builder = tokio::runtime::Builder::new_current_thread();
        builder.enable_all().thread_stack_size(render::STACK_BYTES).build()?.block_on(async {
            listener.set_nonblocking(true)?;
            // Without this, the end of a small answer may wait for the acknowledgement of its start.
            let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|it| drop(it.set_nodelay(true)));
            Ok(axum::serve(listener, router).await?)
        })
    }
}
