//! Typst's errors and warnings, with their file and line.

use typst::diag::SourceDiagnostic;
use typst::syntax::DiagSpan;
use typst::{World as _, WorldExt};

use super::world::World;

/// How many of the calls that led to an error are shown.
const MOST_CALLERS: usize = 3;

pub(super) fn describe(world: &World, diagnostic: &SourceDiagnostic) -> String {
    let mut text = match place(world, diagnostic.span) {
        Some(place) => format!("{place}: {}", diagnostic.message),
        None => diagnostic.message.to_string(),
    };
    // Some hints name flags of Typst's own program.
    for hint in diagnostic.hints.iter().filter(|hint| !hint.v.contains("--root")) {
        text += &format!("\n  hint: {}", hint.v);
    }
    for caller in diagnostic.trace.iter().filter_map(|call| place(world, call.span.into())).take(MOST_CALLERS) {
        text += &format!("\n  from {caller}");
    }
    text
}

fn place(world: &World, span: DiagSpan) -> Option<String> {
    let id = span.id()?;
    let line = world.source(id).ok()?.lines().byte_to_line(world.range(span)?.start)?;
    Some(format!("{}, line {}", world.templates.describe(id.vpath().get_without_slash()), line + 1))
}
