//! Cutting a drawing into cells, and leaving out its borders and coordinates.

use crate::notation::error::PositionError;

/// The cells of each row. `text` has one row a line.
pub(super) fn cut(text: &str) -> Result<Vec<Vec<&str>>, PositionError> {
    let mut lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    // Where empty cells have a sign, a comma at the end of a row is not one of them.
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
    let rule_start =
        lines.iter().filter(|line| is_rule(line, &lines)).map(|line| indent(line)).min();
    lines = without_rules(&lines);
    let columns = take_coordinates(&mut lines);
    if lines.iter().all(|line| is_boxed(line)) {
        return Ok(lines.iter().map(|line| cells(line.trim().trim_matches('|'))).collect());
    }
    let mut rows: Vec<_> = lines.iter().map(|line| cells(line)).collect();
    let (left, right) = borders(&lines, columns, rule_start)?;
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

/// The parts of a line between bars, or else between commas, or else between spaces.
fn fields(line: &str) -> Vec<&str> {
    match ['|', ','].into_iter().find(|&separator| line.contains(separator)) {
        Some(separator) => line.split(separator).map(str::trim).collect(),
        None => line.split_whitespace().collect(),
    }
}

fn cells(line: &str) -> Vec<&str> {
    let fields = fields(line);
    if line.contains(['|', ',']) {
        // `_X_|___` is drawn with its floor.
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

/// A whole row between two bars, as in `| X . O |`.
fn is_boxed(line: &str) -> bool {
    line.contains('|')
        && fields(line)
            .iter()
            .filter(|field| !field.is_empty())
            .map(|field| field.len() >= 3)
            .eq([true])
        && !line.trim().trim_matches('|').contains('|')
}

/// Whether `line` is drawn between rows. Dashes may also be a row of empty cells.
fn is_rule(line: &str, lines: &[&str]) -> bool {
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
    let has_floor = |other: &&str| other.contains("_X_") || other.contains("_O_");
    let has_blank = |other: &&str| cells(other.trim_matches('|')).contains(&"");
    line.contains("--") || !others.clone().any(has_floor) && others.any(has_blank)
}

/// Where rules divide the rows, a row may be padded with blank lines of bars.
fn without_rules<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let groups: Vec<_> =
        lines.split(|line| is_rule(line, lines)).filter(|group| !group.is_empty()).collect();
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

/// The place that a coordinate gives: a number, or a letter's place in the alphabet.
fn ordinal(label: &str) -> Option<i32> {
    match label.to_ascii_lowercase().as_bytes() {
        &[letter @ b'a'..=b'w'] => Some(i32::from(letter - b'a') + 1),
        _ => label.parse().ok(),
    }
}

/// Takes off the rows' labels and the lines of column labels. Returns the number of columns, where
/// they were labelled.
fn take_coordinates(lines: &mut Vec<&str>) -> Option<usize> {
    let heading = |line: &str| {
        let labels = cells(line)
            .into_iter()
            .filter(|cell| !cell.is_empty())
            .map(ordinal)
            .collect::<Option<Vec<_>>>()?;
        // Boards for stones often skip the letter I.
        let ascends = labels.windows(2).all(|pair| pair[1] == pair[0] + 1 || pair == [8, 10]);
        (labels.len() >= 3 && labels[0] <= 1 && ascends).then_some(labels.len())
    };
    let columns = [lines.first(), lines.last()].map(|line| line.and_then(|line| heading(line)));
    let body = lines
        .get(usize::from(columns[0].is_some())..lines.len() - usize::from(columns[1].is_some()))?;
    match without_labels(body) {
        Some(rows) => *lines = rows,
        // With no labels beside the rows, a line of numbers is a row of numbered spots.
        None if lines.iter().any(|line| line.contains(['a', 'A'])) => *lines = body.to_vec(),
        None => return None,
    }
    columns[0].or(columns[1])
}

/// `None` unless every line starts with a label, and they count up or down.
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

/// How many of each row's fields, on the left and on the right, lie outside a border.
fn borders(
    lines: &[&str],
    columns: Option<usize>,
    rule_start: Option<usize>,
) -> Result<(usize, usize), PositionError> {
    let Some(last) = lines.last().filter(|_| lines.iter().all(|line| line.trim().starts_with('|')))
    else {
        return Ok((0, 0));
    };
    let fields = cells(last).len();
    let is_closed = lines.iter().all(|line| line.trim().ends_with('|'));
    // A row that starts and ends with an empty cell looks just like one between borders.
    let is_bordered = match (columns, rule_start) {
        (Some(columns), _) => {
            return Ok((
                usize::from(fields > columns),
                usize::from(is_closed && fields > columns + 1),
            ));
        }
        _ if !is_closed || fields < 5 => false,
        (_, Some(start)) => start >= indent(last),
        _ if fields == lines.len() + 2 => true,
        // An empty cell would have begun the row with a space, if the others are drawn so.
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
