//! Laying out a skeleton or a batch, pass after pass, until its templates have been told the truth about the book.

use typst::World;
use typst::comemo::{Constraint, Track};
use typst::diag::{At, SourceResult, Warned, bail};
use typst::ecow::EcoVec;
use typst::engine::{Engine, Route, Sink, Traced};
use typst::foundations::{StyleChain, Target, TargetElem};
use typst::introspection::{Introspector, MAX_ITERS};
use typst::model::DocumentInfo;
use typst::syntax::Span;
use typst::utils::Protected;
use typst_layout::PagedDocument;

use super::placed::Placed;

/// Does what `typst::compile` does, except that the templates' questions go to the document as `place` has placed it.
pub(super) fn lay_out<'a>(
    world: &dyn World,
    place: impl Fn(PagedDocument) -> Placed<'a>,
) -> Warned<SourceResult<Placed<'a>>> {
    let mut sink = Sink::new();
    let output = passes(world, place, &mut sink);
    Warned { output, warnings: sink.warnings() }
}

fn passes<'a>(
    world: &dyn World,
    place: impl Fn(PagedDocument) -> Placed<'a>,
    sink: &mut Sink,
) -> SourceResult<Placed<'a>> {
    let (library, traced, route) = (world.library(), Traced::default(), Route::default());
    let main = world.source(world.main()).at(Span::detached())?;
    let content =
        typst_eval::eval(world.track(), library, traced.track(), sink.track_mut(), route.track(), &main)?.content();
    let (base, target) = (StyleChain::new(&library.styles), TargetElem::target.set(Target::Paged).wrap());

    let mut placed = place(PagedDocument::new(EcoVec::new(), DocumentInfo::default()));
    // Each pass is told where things stood in the one before.
    for _ in 0..MAX_ITERS {
        let (told, mut findings) = (Constraint::new(), Sink::new());
        let mut engine = Engine {
            library,
            world: world.track(),
            introspector: Protected::new((&placed as &dyn Introspector).track_with(&told)),
            traced: traced.track(),
            sink: findings.track_mut(),
            route: Route::default(),
        };
        let document = typst_layout::layout_document(&mut engine, &content, base.chain(&target))?;
        placed = place(document);
        if told.validate(&placed as &dyn Introspector) {
            sink.extend_from_sink(findings);
            let errors = sink.delayed();
            return if errors.is_empty() { Ok(placed) } else { Err(errors) };
        }
    }
    bail!(Span::detached(), "the pages change each time that they are laid out")
}
