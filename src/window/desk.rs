//! One open book: its file, the thread that keeps its preview up to date, and the board on which both are shown.

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use tokio::sync::watch;

use super::board::{Board, FileFacts, Work};
use super::editor::Editor;
use crate::book::{Blame, BookFile, Overrides, Section};
use crate::cancellation::Cancellation;
use crate::diagnostic::{Collector, Diagnostic, Reporter};
use crate::files;
use crate::project::{Inputs, Preview, Previewer, Stamps, Viewer};
use crate::render::{self, Document};

/// The pages of a book that no tab has shown for so long are dropped, and made again when one does.
const IDLE: Duration = Duration::from_secs(120);
/// How long a draft's pictures get the machine to themselves, before the whole book is laid out.
const SETTLING: Duration = Duration::from_millis(400);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

pub(super) struct Desk {
    editor: Mutex<Editor>,
    board: watch::Sender<Board>,
    /// Each order asks the thread for the preview of one version.
    orders: Sender<(u64, Cancellation)>,
    /// It cancels the latest order.
    latest: Mutex<Cancellation>,
    /// The files that the book was last read from, as they then were. Without them, it must be read.
    inputs: Mutex<Option<(Inputs, Stamps)>>,
    page: AtomicUsize,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Desk {
    pub fn open(path: &Path) -> Result<Arc<Self>> {
        let (orders, inbox) = mpsc::channel();
        let desk = Arc::new(Self {
            editor: Mutex::new(Editor::open(path)),
            board: watch::Sender::default(),
            orders,
            latest: Mutex::default(),
            inputs: Mutex::default(),
            page: AtomicUsize::new(1),
        });
        let worker = Arc::clone(&desk);
        thread::Builder::new().stack_size(render::STACK_BYTES).spawn(move || worker.work(&inbox))?;
        Ok(desk)
    }

    pub fn board(&self) -> watch::Receiver<Board> {
        self.board.subscribe()
    }

    /// Reads the book again if an editor, or a command, has changed one of its files.
    pub fn look(&self) {
        let has_changed = || locked(&self.inputs).as_ref().is_none_or(|(inputs, stamps)| inputs.stamps() != *stamps);
        // While the window writes them itself, it reads them afterwards anyway.
        if let Ok(editor) = self.editor.try_lock()
            && has_changed()
        {
            self.refresh(&editor);
        }
    }

    pub fn view(&self, edition: Option<String>, page: usize) {
        self.page.store(page, Ordering::Relaxed);
        if self.board.borrow().edition != edition {
            let editor = locked(&self.editor);
            self.post(|board| board.edition = edition);
            self.refresh(&editor);
        }
    }

    /// Reads, or adds a file that the book does not use yet.
    pub fn consult<T>(&self, ask: impl FnOnce(&Editor) -> T) -> T {
        ask(&locked(&self.editor))
    }

    /// Changes the book's files. It returns all that there was to say on the way, besides the result.
    pub fn act<T>(&self, action: impl FnOnce(&mut Editor, &dyn Reporter) -> Result<T>) -> Result<(T, Vec<Diagnostic>)> {
        let mut editor = locked(&self.editor);
        locked(&self.latest).cancel();
        // Work that writes files is never cancelled.
        let progress = Progress::new(self, Cancellation::default());
        let collector = Collector::new(&progress);
        let result = action(&mut editor, &collector);
        self.refresh(&editor);
        Ok((result?, collector.into_diagnostics()))
    }

    /// Shows the file as it is now, and orders its preview in place of any that is being made.
    fn refresh(&self, editor: &Editor) {
        // The files are stamped before they are read, so that a change in between is not missed.
        let manifest = BookFile::read(editor.path()).map(|file| file.manifest());
        let inputs = Inputs::of(editor.path(), &Overrides::default(), &[]).with(manifest);
        let stamps = inputs.stamps();
        *locked(&self.inputs) = Some((inputs, stamps));
        let saved = editor.text().ok();
        let (stated, inherited) = (saved.as_ref().and_then(|saved| saved.stated()), editor.inherited());
        let named =
            [stated.as_ref(), Some(&inherited)].into_iter().filter_map(|keys| keys?.get("edition")?.as_object());
        let mut editions = Vec::from_iter(named.flat_map(|editions| editions.keys().cloned()));
        editions.sort();
        editions.dedup();
        let file = saved.as_ref().and_then(|saved| BookFile::parse(editor.path(), saved.text.clone()).ok());
        let revision = saved.map(|saved| saved.revision).unwrap_or_default();
        let (path, undo) = (editor.path().to_owned(), editor.next_undo());

        let cancellation = Cancellation::default();
        std::mem::replace(&mut *locked(&self.latest), cancellation.clone()).cancel();
        self.post(|board| {
            board.edition.take_if(|name| stated.is_some() && !editions.contains(name));
            board.blame = file.map(|file| Blame::new(&file, board.edition.as_deref())).unwrap_or_default();
            board.file = FileFacts { path, revision, stated, inherited, undo, editions };
            board.version += 1;
            (board.fault, board.work) = (None, Some(Work { task: "Reading the book", done: 0, total: None }));
            // The thread lives as long as the desk does.
            self.orders.send((board.version, cancellation)).ok();
        });
    }

    fn post(&self, change: impl FnOnce(&mut Board)) {
        self.board.send_modify(|board| {
            change(board);
            board.seq += 1;
        });
    }

    fn work(&self, inbox: &Receiver<(u64, Cancellation)>) {
        let mut previewer = Previewer::default();
        loop {
            let (version, cancellation) = match inbox.recv_timeout(IDLE) {
                Ok(order) => inbox.try_iter().last().unwrap_or(order),
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    if self.board.receiver_count() == 0 && locked(&self.inputs).take().is_some() {
                        previewer = Previewer::default();
                        self.post(|board| board.preview = None);
                        Document::forget_all();
                    }
                    continue;
                }
            };
            let progress = Progress { version, ..Progress::new(self, cancellation) };
            let update = || Cancellation::catch(|| self.update(&mut previewer, &progress));
            let outcome = panic::catch_unwind(AssertUnwindSafe(update)).unwrap_or_else(|_| {
                Some(Err(anyhow!("gridpress has a fault of its own, and could not set this book")))
            });
            if let Some(Err(error)) = &outcome {
                progress.post(|board| board.fault = Some(Diagnostic::of(error)));
                Cancellation::catch(|| self.complete_last_good(&progress));
            }
            progress.post(|board| board.work = None);
            Document::forget_unused();
        }
    }

    /// The last good pages stay on show while there is a fault, so a draft of them will not do.
    fn complete_last_good(&self, progress: &Progress) {
        let draft = self.board.borrow().preview.clone().filter(|preview| preview.interior.is_draft());
        if let Some(Ok(whole)) = draft.map(|draft| draft.completed(&progress.cancellation)) {
            progress.post(|board| board.preview = Some(whole));
        }
    }

    fn update(&self, previewer: &mut Previewer, progress: &Progress) -> Result<()> {
        let edition = self.board.borrow().edition.clone();
        let project = locked(&self.editor).project(edition.as_deref())?;
        previewer.update(&project, progress, &progress.cancellation)
    }
}

/// Puts the progress and the results of one piece of work on the board, until it is cancelled.
struct Progress<'a> {
    desk: &'a Desk,
    cancellation: Cancellation,
    /// The version of the book that a preview is made of.
    version: u64,
    done: AtomicU64,
    last_posted: Mutex<Instant>,
}

impl<'a> Progress<'a> {
    fn new(desk: &'a Desk, cancellation: Cancellation) -> Self {
        Self { desk, cancellation, version: 0, done: AtomicU64::new(0), last_posted: Mutex::new(Instant::now()) }
    }

    fn post(&self, change: impl FnOnce(&mut Board)) {
        self.desk.post(|board| {
            if !self.cancellation.is_cancelled() {
                change(board);
            }
        });
    }
}

impl Reporter for Progress<'_> {
    fn start(&self, task: &'static str, total: Option<u64>) {
        self.cancellation.check();
        self.done.store(0, Ordering::Relaxed);
        self.post(|board| board.work = Some(Work { task, done: 0, total }));
    }

    fn tick(&self) {
        self.cancellation.check();
        let (done, mut last_posted) = (self.done.fetch_add(1, Ordering::Relaxed) + 1, locked(&self.last_posted));
        if last_posted.elapsed() >= PROGRESS_INTERVAL {
            *last_posted = Instant::now();
            self.post(|board| board.work.iter_mut().for_each(|work| work.done = done));
        }
    }

    /// Whoever starts the work collects these.
    fn report(&self, _: Diagnostic) {}
}

impl Viewer for Progress<'_> {
    fn page(&self) -> usize {
        self.desk.page.load(Ordering::Relaxed)
    }

    fn show(&self, preview: &Preview) {
        // Freeing a large book takes a while, for which the board must not be locked.
        let mut replaced = None;
        self.post(|board| {
            let has_same_puzzles = |last: &Preview| {
                Arc::ptr_eq(&last.sections, &preview.sections)
                    || Section::names(&last.sections) == Section::names(&preview.sections)
            };
            if !board.preview.as_ref().is_some_and(has_same_puzzles) {
                board.puzzles_since = self.version;
            }
            if !preview.interior.is_draft() {
                board.checked = preview.interior.documents().flat_map(|it| it.diagnostics.iter().cloned()).collect();
            }
            (replaced, board.shown) = (board.preview.replace(preview.clone()), self.version);
        });
        rayon::spawn(move || drop(replaced));
    }

    fn settle(&self) {
        let started = Instant::now();
        while started.elapsed() < SETTLING {
            thread::sleep(Duration::from_millis(5));
            self.cancellation.check();
        }
    }
}

/// What names a book in addresses, without telling where it is.
pub(super) fn id_of(path: &Path) -> String {
    files::digest(files::place_of(path).as_os_str().as_encoded_bytes())[..16].to_owned()
}
