//! The one kind of error that is not bad usage or input.

/// A check ran and found something wrong. The command line exits with 1 for this, and 2 for other errors.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Fault(pub String);
