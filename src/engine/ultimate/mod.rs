//! Ultimate's search: an exact prover for short wins and endings, and alpha-beta for the rest.

pub(super) mod assess;
mod history;
pub(crate) mod inputs;
pub(crate) mod network;
mod prover;
pub(crate) mod search;
