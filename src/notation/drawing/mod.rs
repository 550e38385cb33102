//! Positions that are drawn, or listed cell by cell.
//!
//! ```text
//! drawing = [ labels ] { row | rule } [ labels ]      rows end in a line break, "/", ";" or "]"
//! row     = [ label ] [ "|" ] cell { between cell } [ "|" ] [ label ]
//! cell    = a mark, a sign for an empty cell, its own spot's number, or a blank
//! between = the same in every row: nothing, spaces, a tab, "," or "|"
//! ```

mod grid;
mod marks;
mod rows;
mod symbols;
mod ultimate;

pub(super) use grid::read;
pub(super) use marks::Marks;
