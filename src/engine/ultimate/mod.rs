//! The engine for Ultimate tic-tac-toe.
//!
//! Start at [`assess`], which combines the exact [`prover`], for short wins and endgames, with the
//! principal variation search in [`search`]. That search evaluates positions with the [`network`],
//! whose features are in [`inputs`], and orders moves with its policy head and the [`history`]
//! heuristic.

pub(super) mod assess;
mod history;
pub(crate) mod inputs;
pub(crate) mod network;
mod prover;
pub(crate) mod search;
