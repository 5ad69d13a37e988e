//! What the page can ask for. A book is named by an id that this run has handed out, and never by its path.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, RawQuery, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::{Instant, timeout};

use super::board::Board;
use super::desk::{Desk, id_of};
use super::editor::Change;
use super::gallery::Gallery;
use super::library::Library;
use super::reply::{Refusal, Reply, json, off_thread, parameter, parse_body, png};
use crate::book::{Edit, PuzzleName, Starter, Theme, key_catalog};
use crate::diagnostic::Severity;
use crate::language::{Language, Moment, Narrator, Symbols};
use crate::model::{Level, Variant};
use crate::project::Preview;
use crate::{files, site};

/// A font is the largest file that a book takes.
const BODY_LIMIT_MIB: usize = 200;
/// Browsers and proxies give up on a request that is silent for much longer.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
/// How often the book's files are looked at, while a page waits for news of them.
const LOOK_INTERVAL: Duration = Duration::from_millis(250);
const MOST_PIXELS: u32 = 4000;

pub(super) struct Server {
    library: Library,
    gallery: Gallery,
    /// The books that the page may name, by id.
    books: Mutex<HashMap<String, KnownBook>>,
}

struct KnownBook {
    path: PathBuf,
    /// It gets one when it is first shown.
    desk: Option<Arc<Desk>>,
}

type Shared = State<Arc<Server>>;

impl Server {
    pub fn new(library: Library) -> Self {
        Self { library, gallery: Gallery::default(), books: Mutex::default() }
    }

    /// Lets the page name this book file, and returns its id.
    pub fn admit(&self, path: PathBuf) -> String {
        let id = id_of(&path);
        self.books().entry(id.clone()).or_insert(KnownBook { path, desk: None });
        id
    }

    fn books(&self) -> MutexGuard<'_, HashMap<String, KnownBook>> {
        self.books.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn desk(&self, id: &str) -> Result<Arc<Desk>, Refusal> {
        let mut books = self.books();
        let KnownBook { path, desk } = books.get_mut(id).ok_or(Refusal::not_found("book"))?;
        if let Some(desk) = desk {
            return Ok(Arc::clone(desk));
        }
        self.library.note_opened(path);
        Ok(Arc::clone(desk.insert(Desk::open(path)?)))
    }
}

pub(super) fn router(server: Arc<Server>) -> Router {
    Router::new()
        .route("/catalog", get(catalog))
        .route("/pictures/{*path}", get(picture))
        .route("/books", get(recent).post(open))
        .route("/books/{id}", get(state))
        .route("/books/{id}/changes", post(change))
        .route("/books/{id}/files", post(add_file))
        .route("/books/{id}/undo", post(undo))
        .route("/books/{id}/view", post(view))
        .route("/books/{id}/pages/{page}", get(page))
        .route("/books/{id}/pages/{page}/puzzles", get(spots))
        .route("/books/{id}/puzzles/{number}", get(puzzle))
        .route("/books/{id}/edits", post(edit))
        .route("/books/{id}/finish", post(finish))
        .route("/books/{id}/reveal", post(reveal))
        .route("/books/{id}/next-volume", post(next_volume))
        .layer(DefaultBodyLimit::max(BODY_LIMIT_MIB << 20))
        .with_state(server)
}

async fn catalog() -> Reply {
    let variant = |&variant: &Variant| {
        let (words, (rows, columns)) = (Language::English.phrases(), variant.figure().shape().grid_lengths());
        json!({
            "name": variant,
            "title": words.variant(variant),
            "summary": variant.summary(),
            "levels": Vec::from_iter(variant.levels().map(Level::name)),
            "family": words.get(&format!("variant.{}", variant.family())),
            "size": format!("{rows}×{columns}"),
            "usual": variant.family().parse() == Ok(variant),
        })
    };
    let starter = |starter: &Starter| json!({ "name": starter, "title": starter.title(), "about": starter.about() });
    let mut catalog = key_catalog();
    catalog["variants"] = Variant::ALL.iter().map(variant).collect();
    catalog["themes"] = json!(Theme::ALL);
    catalog["starters"] = Starter::ALL.iter().map(starter).collect();
    Ok(json(&catalog))
}

async fn picture(State(server): Shared, Path(path): Path<String>) -> Reply {
    server.gallery.picture(path).await.map(png)
}

async fn recent(State(server): Shared) -> Reply {
    let listing = off_thread(move || {
        let books = server.library.recent().into_iter();
        let books = books
            .map(|it| json!({ "title": it.title, "path": it.path.to_string_lossy(), "id": server.admit(it.path) }));
        Ok(json!({ "folder": server.library.folder().to_string_lossy(), "recent": Vec::from_iter(books) }))
    });
    Ok(json(&listing.await?))
}

async fn open(State(server): Shared, body: Bytes) -> Reply {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Wanted {
        New { starter: Starter, title: String },
        Saved { path: PathBuf },
    }
    let wanted = parse_body(&body)?;
    let id = off_thread(move || {
        Ok(server.admit(match wanted {
            Wanted::New { starter, title } => server.library.create(starter, &title)?,
            Wanted::Saved { path } => server.library.find(&path)?,
        }))
    });
    Ok(json(&json!({ "id": id.await? })))
}

async fn look(desk: &Arc<Desk>) -> Result<(), Refusal> {
    let desk = Arc::clone(desk);
    off_thread(move || {
        desk.look();
        Ok(())
    })
    .await
}

/// Answers as soon as there is something that the page has not seen.
async fn state(State(server): Shared, Path(id): Path<String>, query: RawQuery) -> Reply {
    let (desk, seen, asked) = (server.desk(&id)?, parameter(&query, "after").unwrap_or(0), Instant::now());
    let mut board = desk.board();
    loop {
        look(&desk).await?;
        let has_news = timeout(LOOK_INTERVAL, board.wait_for(|board| board.seq > seen)).await.is_ok();
        if has_news || asked.elapsed() >= LONGEST_WAIT {
            return Ok(json(&board.borrow().to_json()));
        }
    }
}

async fn change(State(server): Shared, Path(id): Path<String>, body: Bytes) -> Reply {
    #[derive(Deserialize)]
    struct Changes {
        revision: String,
        changes: Vec<Change>,
    }
    let (desk, Changes { revision, changes }) = (server.desk(&id)?, parse_body(&body)?);
    let (revision, _) = off_thread(move || desk.act(|editor, _| editor.change(&revision, changes))).await?;
    Ok(json(&json!({ "revision": revision })))
}

async fn add_file(State(server): Shared, Path(id): Path<String>, query: RawQuery, body: Bytes) -> Reply {
    let (desk, name) = (server.desk(&id)?, parameter::<String>(&query, "name").unwrap_or_default());
    let path = off_thread(move || desk.consult(|editor| editor.add_file(&name, &body))).await?;
    Ok(json(&json!({ "path": path })))
}

async fn undo(State(server): Shared, Path(id): Path<String>) -> Reply {
    let desk = server.desk(&id)?;
    off_thread(move || desk.act(|editor, reporter| editor.undo(reporter))).await?;
    Ok(json(&json!({})))
}

async fn view(State(server): Shared, Path(id): Path<String>, body: Bytes) -> Reply {
    #[derive(Deserialize)]
    struct View {
        edition: Option<String>,
        page: usize,
    }
    let (desk, View { edition, page }) = (server.desk(&id)?, parse_body(&body)?);
    off_thread(move || {
        desk.view(edition, page);
        Ok(())
    })
    .await?;
    Ok(json(&json!({})))
}

/// The preview, once it `has` what is wanted, or once nothing more is to come of it.
async fn preview_with(desk: &Desk, has: impl Fn(&Preview) -> bool) -> Result<Preview, Refusal> {
    let is_ready = |board: &Board| board.preview.as_ref().is_some_and(&has) || board.work.is_none();
    let preview = desk.board().wait_for(is_ready).await.ok().and_then(|board| board.preview.clone());
    preview.filter(has).ok_or(Refusal::not_found("page"))
}

async fn page(State(server): Shared, Path((id, page)): Path<(String, String)>, query: RawQuery) -> Reply {
    let (desk, pixels) = (server.desk(&id)?, parameter(&query, "width").unwrap_or(800).clamp(16, MOST_PIXELS));
    let picture = if let Ok(number) = page.parse() {
        let preview = preview_with(&desk, |preview| preview.interior.is_whole(number)).await?;
        off_thread(move || preview.interior.document.page_png(number, pixels).transpose()).await?
    } else if page == "cover" || page == "front" {
        let Preview { wrap, cover, .. } = preview_with(&desk, |preview| preview.is_cover_settled).await?;
        let draw = move || wrap.zip(cover).map(|(wrap, cover)| cover.cut_cover_png(&wrap, page == "front", pixels));
        off_thread(move || draw().transpose()).await?
    } else {
        None
    };
    picture.map(png).ok_or(Refusal::not_found("page"))
}

async fn spots(State(server): Shared, Path((id, page)): Path<(String, usize)>) -> Reply {
    let preview = preview_with(&*server.desk(&id)?, |_| true).await?;
    Ok(json(&Vec::from_iter(preview.interior.spots(page))))
}

async fn puzzle(State(server): Shared, Path((id, number)): Path<(String, usize)>) -> Reply {
    let preview = preview_with(&*server.desk(&id)?, |_| true).await?;
    let facts = off_thread(move || Ok(puzzle_facts(&preview, number))).await?;
    Ok(json(&facts.ok_or(Refusal::not_found("puzzle"))?))
}

fn puzzle_facts(preview: &Preview, number: usize) -> Option<Value> {
    let (book, mut first) = (&preview.book, 1);
    let section = preview.sections.iter().find(|section| {
        let is_later = number >= first + section.records.len();
        first += if is_later { section.records.len() } else { 0 };
        !is_later
    })?;
    let place = number.checked_sub(first)?;
    let (record, pages, words) = (&section.records[place], preview.interior.page_map[number - 1], book.phrases());
    // Pictures cannot stand in a sentence here.
    let symbols = if book.symbols.pictures().is_empty() { &book.symbols } else { Symbols::NUMBERS };
    let narrator = Narrator { words, figure: record.puzzle().figure(), symbols };
    Some(json!({
        "number": number,
        "id": record.id().map(|id| id.to_string()),
        "variant": words.variant(record.variant()),
        "level": preview.level_names[number - 1],
        "date": section.dates.get(place).map(ToString::to_string),
        "page": pages.puzzle,
        "answer_page": pages.answer.filter(|_| !book.separate_key),
        "hardest": words.get(&format!("technique.{}", record.rating.hardest)),
        "section": [first, first + section.records.len() - 1],
        "play": site::address("/play/", &PuzzleName::of(record).to_string(), book.language, symbols),
        "steps": Vec::from_iter(Moment::path(&record.verified).iter().map(|moment| narrator.name_and_tell(moment))),
    }))
}

async fn edit(State(server): Shared, Path(id): Path<String>, body: Bytes) -> Reply {
    #[derive(Deserialize)]
    struct Order {
        /// That of the preview in which the user saw the puzzle.
        version: u64,
        number: usize,
        #[serde(flatten)]
        action: Action,
    }
    #[derive(Deserialize)]
    #[serde(tag = "action", rename_all = "lowercase")]
    enum Action {
        Replace,
        Drop,
        Move { to: usize },
    }
    let (desk, Order { version, number, action }) = (server.desk(&id)?, parse_body(&body)?);
    look(&desk).await?;
    let is_known = |board: &Board| board.is_current() || board.fault.is_some();
    let checked =
        desk.board().wait_for(is_known).await.ok().map(|board| (board.puzzles_since, board.file.revision.clone()));
    let Some((_, revision)) = checked.filter(|(puzzles_since, _)| *puzzles_since <= version) else {
        return Err(Refusal::new(StatusCode::CONFLICT, "the book's puzzles have changed; look at this one again"));
    };
    let edit = match action {
        Action::Replace => Edit::Reject { replace: vec![number], drop: Vec::new() },
        Action::Drop => Edit::Reject { replace: Vec::new(), drop: vec![number] },
        Action::Move { to } => Edit::Move { number, to },
    };
    let apply = move || {
        desk.act(|editor, reporter| {
            ensure!(editor.text()?.revision == revision, "the book has changed; look at this puzzle again");
            editor.edit(edit, reporter)
        })
    };
    off_thread(apply).await?;
    Ok(json(&json!({})))
}

async fn finish(State(server): Shared, Path(id): Path<String>) -> Reply {
    let desk = server.desk(&id)?;
    let board = desk.board();
    let (editions, diagnostics) = off_thread(move || desk.act(|editor, reporter| editor.finish(reporter))).await?;
    let board = board.borrow();
    let mut warnings = Vec::from_iter(diagnostics.iter().filter(|it| it.severity > Severity::Note));
    warnings.sort();
    warnings.dedup();
    Ok(json(&json!({
        "editions": editions,
        "folder": files::folder_of(&board.file.path).to_string_lossy(),
        "messages": Vec::from_iter(warnings.into_iter().map(|it| board.finding(it, false))),
    })))
}

async fn reveal(State(server): Shared, Path(id): Path<String>) -> Reply {
    let desk = server.desk(&id)?;
    let show = move || {
        let folder = desk.consult(|editor| files::folder_of(editor.path()).to_owned());
        open::that_detached(&folder)
            .with_context(|| format!("no file manager could be started; look in {}", folder.display()))
    };
    off_thread(show).await?;
    Ok(json(&json!({})))
}

async fn next_volume(State(server): Shared, Path(id): Path<String>) -> Reply {
    let desk = server.desk(&id)?;
    let path = off_thread(move || desk.consult(|editor| editor.next_volume())).await?;
    Ok(json(&json!({ "id": server.admit(path) })))
}
