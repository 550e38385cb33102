//! Parsing positions that are drawn as text, or listed cell by cell.
//!
//! Start with `read` in `grid.rs`. It normalises the characters (`symbols`), splits the text into
//! cells (`rows`, or `ultimate` for that game's grid), and returns `Marks`.
//!
//! ```text
//! drawing = [ labels ] { row | divider } [ labels ]   rows end in a line break, "/", ";" or "]"
//! row     = [ label ] [ "|" ] cell { between cell } [ "|" ] [ label ]
//! cell    = a mark, an empty-cell character, its own spot's number, or a blank
//! between = the same in every row: nothing, spaces, a tab, "," or "|"
//! ```

mod grid;
mod marks;
mod rows;
mod symbols;
mod ultimate;

pub(super) use grid::read;
pub(super) use marks::Marks;
