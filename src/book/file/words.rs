//! `[words]`: the user's own wording of printed phrases.

use anyhow::Result;
use serde::Deserialize;

use crate::language::{Language, Phrases};

#[derive(Debug, Default, Deserialize)]
#[serde(transparent)]
pub(crate) struct Words(toml::Table);

impl Words {
    /// Called once the flags have settled the language.
    pub(super) fn resolve(&mut self, _language: Language) -> Result<()> {
        Ok(())
    }

    pub(super) fn phrases(&self, language: Language) -> &Phrases {
        language.phrases()
    }
}
