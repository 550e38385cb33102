//! Splitting a drawing into cells, and removing its borders, dividers and coordinate labels.

use crate::notation::error::PositionError;

/// Splits `text`, which has one row per line, into the cells of each row. Fails if trailing commas
/// or outer bars are ambiguous.
pub(super) fn split_cells(text: &str) -> Result<Vec<Vec<&str>>, PositionError> {
    let mut lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    // If empty cells have their own character, a trailing comma does not add an empty cell.
    if text.contains(['.', '_', '-']) {
        lines =
            lines.iter().map(|line| line.trim_end().strip_suffix(',').unwrap_or(line)).collect();
    } else if lines.len() > 1 && lines.iter().all(|line| is_full_but_for_a_last_comma(line)) {
        return Err(PositionError::Uncertainty(
            "whether the last commas are empty cells: write . there, or leave them out",
        ));
    }
    if let [line] = lines[..] {
        let parts = fields(line.trim().trim_matches('|'));
        let are_rows = parts.len() >= 3 && parts.iter().all(|part| part.len() >= 3);
        return Ok(if are_rows {
            parts.into_iter().map(cells).collect()
        } else {
            vec![cells(line)]
        });
    }
    let divider_indent =
        lines.iter().filter(|line| is_divider(line, &lines)).map(|line| indent(line)).min();
    lines = without_dividers(&lines);
    let columns = take_coordinates(&mut lines);
    if lines.iter().all(|line| is_boxed(line)) {
        return Ok(lines.iter().map(|line| cells(line.trim().trim_matches('|'))).collect());
    }
    let mut rows: Vec<_> = lines.iter().map(|line| cells(line)).collect();
    let (left, right) = borders(&lines, columns, divider_indent)?;
    for row in rows.iter_mut().filter(|row| row.len() > left + right) {
        *row = row[left..row.len() - right].to_vec();
    }
    Ok(rows)
}

fn is_full_but_for_a_last_comma(line: &str) -> bool {
    line.trim_end().strip_suffix(',').is_some_and(|row| !fields(row).contains(&""))
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Splits `line` at bars if it has any, otherwise at commas, otherwise at whitespace.
fn fields(line: &str) -> Vec<&str> {
    match ['|', ','].into_iter().find(|&separator| line.contains(separator)) {
        Some(separator) => line.split(separator).map(str::trim).collect(),
        None => line.split_whitespace().collect(),
    }
}

fn cells(line: &str) -> Vec<&str> {
    let fields = fields(line);
    if line.contains(['|', ',']) {
        // In `_X_|___` the underscores are the cells' bottom border.
        return fields
            .into_iter()
            .map(|field| if field.len() > 1 { field.trim_matches('_') } else { field })
            .collect();
    }
    let is_number =
        |word: &str| fields.len() >= 3 && word.len() <= 3 && word.parse::<i16>().is_ok();
    let symbols = |word| str::split(word, "").filter(|symbol| !symbol.is_empty()).collect();
    fields
        .iter()
        .flat_map(|&word| if is_number(word) { vec![word] } else { symbols(word) })
        .collect()
}

/// Returns whether `line` is a whole row between two bars with none inside, as in `| X . O |`.
fn is_boxed(line: &str) -> bool {
    line.contains('|')
        && fields(line)
            .iter()
            .filter(|field| !field.is_empty())
            .map(|field| field.len() >= 3)
            .eq([true])
        && !line.trim().trim_matches('|').contains('|')
}

/// Returns whether `line` is a horizontal divider. A line of dashes may instead be a row of empty
/// cells, so it is compared with the drawing's other `lines`.
fn is_divider(line: &str, lines: &[&str]) -> bool {
    let is_dashes =
        |line: &str| line.contains(['-', '=', '_']) && line.chars().all(|c| "-=_+| ".contains(c));
    let mut others = lines.iter().filter(|other| !is_dashes(other));
    if !is_dashes(line) || line.contains(['+', '=']) {
        return is_dashes(line);
    }
    if !line.contains('|') {
        let is_unlike =
            |other: &&str| other.contains('|') || cells(other).len() != cells(line).len();
        return others.next().is_some_and(|first| is_unlike(first) && others.all(is_unlike));
    }
    let has_underline = |other: &&str| other.contains("_X_") || other.contains("_O_");
    let has_blank = |other: &&str| cells(other.trim_matches('|')).contains(&"");
    line.contains("--") || !others.clone().any(has_underline) && others.any(has_blank)
}

/// Removes the horizontal dividers from a drawing's `lines`. If they split it into three or more
/// rows, also removes the lines of only bars and spaces that pad those rows.
fn without_dividers<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let groups: Vec<_> =
        lines.split(|line| is_divider(line, lines)).filter(|group| !group.is_empty()).collect();
    let rows_of = |group: &&[&'a str]| {
        let filled: Vec<_> =
            group.iter().copied().filter(|line| line.contains(|c| !"| ".contains(c))).collect();
        match filled.len() {
            _ if groups.len() < 3 => group.to_vec(),
            0 => vec![group[0]],
            _ => filled,
        }
    };
    groups.iter().flat_map(rows_of).collect()
}

/// Returns the value of a coordinate label: a number, or a letter's one-based position in the
/// alphabet. Returns `None` if `label` is neither a number nor a letter from a to w.
fn ordinal(label: &str) -> Option<i32> {
    match label.to_ascii_lowercase().as_bytes() {
        &[letter @ b'a'..=b'w'] => Some(i32::from(letter - b'a') + 1),
        _ => label.parse().ok(),
    }
}

/// Removes the row labels and the lines of column labels from `lines`. Returns the number of
/// columns, or `None` if they are not labelled.
fn take_coordinates(lines: &mut Vec<&str>) -> Option<usize> {
    let heading = |line: &str| {
        let labels = cells(line)
            .into_iter()
            .filter(|cell| !cell.is_empty())
            .map(ordinal)
            .collect::<Option<Vec<_>>>()?;
        // Go and gomoku boards often skip the letter I.
        let ascends = labels.windows(2).all(|pair| pair[1] == pair[0] + 1 || pair == [8, 10]);
        (labels.len() >= 3 && labels[0] <= 1 && ascends).then_some(labels.len())
    };
    let columns = [lines.first(), lines.last()].map(|line| line.and_then(|line| heading(line)));
    let body = lines
        .get(usize::from(columns[0].is_some())..lines.len() - usize::from(columns[1].is_some()))?;
    match without_labels(body) {
        Some(rows) => *lines = rows,
        // With no row labels, only lettered column labels are removed, because a line of numbers is
        // then a row of numbered spots.
        None if lines.iter().any(|line| line.contains(['a', 'A'])) => *lines = body.to_vec(),
        None => return None,
    }
    columns[0].or(columns[1])
}

/// Returns `lines` without their row labels. Returns `None` unless there are at least three lines,
/// each starts with a label, and the labels count up or down by one.
fn without_labels<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let split = |line: &&'a str| {
        let line = line.trim_start_matches([' ', '|']);
        let digits = line.bytes().take_while(u8::is_ascii_digit).count();
        let (label, row) = line.split_at_checked(digits.max(1))?;
        let unlabelled = row
            .trim_end()
            .strip_suffix(label)
            .filter(|row| row.ends_with([' ', '|']) && label != "o" && label != "O");
        let row = unlabelled.unwrap_or(row);
        Some((ordinal(label)?, row.strip_prefix(',').unwrap_or(row)))
    };
    let (labels, rows): (Vec<_>, Vec<_>) =
        lines.iter().map(split).collect::<Option<Vec<_>>>()?.into_iter().unzip();
    let counts = |step| labels.windows(2).all(|pair| pair[1] - pair[0] == step);
    (labels.len() >= 3 && (counts(1) || counts(-1))).then_some(rows)
}

/// Returns how many fields to drop from the left and right of each row because they lie outside its
/// border. `columns` is the number of labelled columns and `divider_indent` is the smallest indent
/// of a divider, where known.
fn borders(
    lines: &[&str],
    columns: Option<usize>,
    divider_indent: Option<usize>,
) -> Result<(usize, usize), PositionError> {
    let Some(last) = lines.last().filter(|_| lines.iter().all(|line| line.trim().starts_with('|')))
    else {
        return Ok((0, 0));
    };
    let fields = cells(last).len();
    let is_closed = lines.iter().all(|line| line.trim().ends_with('|'));
    // Decide whether the outer bars are a border. A row that starts and ends with an empty cell
    // looks just like one between borders.
    let is_bordered = match (columns, divider_indent) {
        (Some(columns), _) => {
            return Ok((
                usize::from(fields > columns),
                usize::from(is_closed && fields > columns + 1),
            ));
        }
        _ if !is_closed || fields < 5 => false,
        (_, Some(start)) => start >= indent(last),
        _ if fields == lines.len() + 2 => true,
        // An unindented bar is a border: if cells are padded with spaces, an empty first cell would
        // start the row with a space.
        _ if indent(last) == 0 && !lines.iter().any(|line| line.contains("||")) => true,
        _ if fields == lines.len() => false,
        _ => {
            return Err(PositionError::Uncertainty(
                "whether the outer bars are a border: write . in the empty cells",
            ));
        }
    };
    Ok((is_bordered.into(), is_bordered.into()))
}
