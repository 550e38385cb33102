//! Parsing a drawing as a grid: its spacing, its size and what each cell holds.

use crate::board::{MAX_SIDE, Rules};
use crate::notation::error::PositionError;

use super::marks::Marks;
use super::{rows, symbols, ultimate};

/// The maximum number of non-blank lines in a drawing. It allows each row a divider and two lines
/// of padding, and the board a frame and labels.
const MAX_LINES: usize = 4 * MAX_SIDE + 6;

/// The meaning of the spaces and tabs in a drawing.
enum Spacing {
    /// A drawing style in which spaces and tabs only separate cells, and never stand for empty
    /// ones.
    Gaps,
    /// A drawing style in which each space is an empty cell.
    Blanks,
    /// A drawing style in which a tab ends each cell, which may be empty, as in a spreadsheet.
    Tabs,
}

/// Parses a drawing into its marks. If `is_ultimate_expected`, a grid nine cells high or wide is
/// taken as Ultimate even without bars between its small boards.
pub(in crate::notation) fn read(
    text: &str,
    is_ultimate_expected: bool,
) -> Result<Marks, PositionError> {
    let has_several_boards = has_several_boards(text);
    let text = symbols::normalize(text)?;
    if ultimate::is_grid(&text, is_ultimate_expected) {
        return Ok(Marks::Ultimate { marks: ultimate::marks(&text)?, are_counts_known: true });
    }
    if has_several_boards {
        return Err(PositionError::Uncertainty(
            "whether it is one board or several: give one at a time",
        ));
    }
    if text.lines().filter(|line| !line.trim().is_empty()).count() > MAX_LINES {
        return Err(PositionError::Size);
    }
    let text = match spacing(&text)? {
        Spacing::Gaps => text.replace('\t', " "),
        Spacing::Blanks => text.replace(' ', "."),
        Spacing::Tabs => text.replace('\t', ","),
    };
    grid(&rows::split_cells(&text)?)
}

/// Returns whether `text` seems to hold several boards: two lines of `/`-separated rows, or two
/// blocks of rows with an empty line between them.
fn has_several_boards(text: &str) -> bool {
    let lines =
        text.lines().filter(|line| line.trim_end().trim_end_matches('/').split('/').count() >= 3);
    let blocks = text.split("\n\n").filter(|block| block.trim().lines().count() >= 3);
    lines.count() > 1 || blocks.count() > 1
}

fn spacing(text: &str) -> Result<Spacing, PositionError> {
    let lines: Vec<_> = text.lines().filter(|line| !line.is_empty()).collect();
    let has_empty_character = text.contains(|c: char| "._-+".contains(c));
    if text.contains(['|', ',']) {
        return Ok(Spacing::Gaps);
    }
    if text.contains('\t') {
        // Find which tab-separated fields of a row are blank. If every row has the same pattern and
        // empty cells have their own character, the tabs are indentation and not cells.
        let gaps = |line: &str| -> Vec<_> {
            line.trim_end().split('\t').map(|field| field.trim().is_empty()).collect()
        };
        let is_regular = lines.windows(2).all(|pair| gaps(pair[0]) == gaps(pair[1]));
        let has_spaced_cells = text.split(['\t', '\n']).any(|field| field.trim().contains(' '));
        let are_gaps = has_empty_character && is_regular || has_spaced_cells;
        return Ok(if are_gaps { Spacing::Gaps } else { Spacing::Tabs });
    }
    if has_empty_character || text.contains(|c: char| c.is_ascii_digit()) {
        return Ok(Spacing::Gaps);
    }
    spacing_of_marks(&lines)
}

/// Infers whether spaces are separators or empty cells in `lines` that hold only marks and spaces.
/// Fails if either is plausible.
fn spacing_of_marks(lines: &[&str]) -> Result<Spacing, PositionError> {
    let columns = |line: &str| -> Vec<_> {
        line.chars()
            .enumerate()
            .filter(|&(_, character)| character != ' ')
            .map(|(at, _)| at)
            .collect()
    };
    let marks: Vec<_> = lines.iter().map(|line| columns(line)).collect();
    if let [only] = &marks[..] {
        let is_full = only.len() >= 9 && only.len().isqrt().pow(2) == only.len();
        return Ok(if is_full { Spacing::Gaps } else { Spacing::Blanks });
    }
    let is_full = marks.iter().all(|row| row.len() >= 3 && row.len() == marks[0].len());
    let is_even = |row: &Vec<usize>| row.windows(3).all(|at| at[1] - at[0] == at[2] - at[1]);
    let all = marks.concat();
    let is_alike = |row: &Vec<usize>| is_even(row) && row[1] - row[0] == all[1] - all[0];
    // If all rows have the same length but their first marks do not line up, the spaces around the
    // marks must be empty cells.
    let is_padded = lines.iter().all(|line| line.len() == lines[0].len())
        && marks.iter().any(|row| row.first() != marks[0].first());
    if is_full && marks.iter().all(is_alike) && !is_padded {
        return Ok(Spacing::Gaps);
    }
    let is_wide = lines.iter().any(|line| line.len() >= 5);
    if is_wide && all.iter().all(|at| at % 2 == all[0] % 2) {
        return Err(PositionError::Uncertainty("which spaces are empty cells: write . in those"));
    }
    Ok(Spacing::Blanks)
}

fn grid(rows: &[Vec<&str>]) -> Result<Marks, PositionError> {
    let cells = rows.concat();
    let marks = cells.iter().map(|cell| symbols::mark(cell)).collect::<Result<_, _>>()?;
    let size = size_of(rows);
    if !numbers_are_spots(&cells) {
        return Err(PositionError::Numbers);
    }
    Ok(Marks::Row(size?, marks))
}

fn size_of(rows: &[Vec<&str>]) -> Result<Rules, PositionError> {
    let cols = rows.first().map_or(0, Vec::len);
    if rows.len() <= 1 {
        let square = Rules::new(cols.isqrt(), cols.isqrt()).ok();
        return square.filter(|rules| rules.area() == cols).ok_or(PositionError::NotSquare(cols));
    }
    match rows.iter().position(|row| row.len() != cols) {
        Some(row) => Err(PositionError::Ragged(row + 1)),
        None => Rules::new(cols, rows.len()).map_err(|_| PositionError::Size),
    }
}

/// Returns whether every number in a drawing's `cells` labels its own spot, counting from 1, from
/// 0, or in numpad order. True if there are no numbers, and false if they are mixed with empty-cell
/// characters such as `.`.
fn numbers_are_spots(cells: &[&str]) -> bool {
    let numbered: Vec<(usize, usize)> = cells
        .iter()
        .enumerate()
        .filter_map(|(place, cell)| Some((place, cell.parse().ok()?)))
        .collect();
    let follow = |spot: &dyn Fn(usize) -> usize| {
        numbered.iter().all(|&(place, number)| number == spot(place))
    };
    let has_other_blank = cells.iter().any(|cell| matches!(*cell, "." | "_" | "-"));
    numbered.is_empty()
        || !has_other_blank
            && (follow(&|place| place + 1)
                // Spots may be numbered from 0, unless the only number is 0, which could be an O.
                || follow(&|place| place) && numbered != [(0, 0)]
                || cells.len() == 9 && follow(&|place| 7 - place / 3 * 3 + place % 3))
}
