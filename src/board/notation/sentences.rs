//! Positions as plain mode says them: `The board is 5x5. X is on a1, c3. O is on b2.`

use crate::board::{Mark, PositionError, Rules};

use super::{Written, moves};

/// Where nothing gives the size it is that of `rules`, unless those are the classic ones.
pub(super) fn read(text: &str, rules: Rules) -> Result<Written, PositionError> {
    let after =
        |lead: &str| text.split('.').find_map(|sentence| sentence.trim().strip_prefix(lead));
    let mut held = Vec::new();
    for mark in Mark::ALL {
        let list = after(&format!("{mark} is on"));
        if list.is_none() && after(&format!("{mark} has no marks")).is_none() {
            return Err(PositionError::Doubt("where the marks of both sides are"));
        }
        held.extend(
            list.into_iter().flat_map(|list| list.split(',')).map(|name| (mark, name.trim())),
        );
    }
    let has_spot_numbers = after("Free:").is_some() || held.iter().any(|(_, name)| name.len() == 1);
    let size = match after("The board is ") {
        Some(size) => read_size(size).ok_or(PositionError::Size)?,
        None if has_spot_numbers => Rules::default(),
        None if !rules.has_spot_numbers() => rules.usual(),
        None => {
            return Err(PositionError::Doubt("how big the board is: begin with The board is 5x5."));
        }
    };
    let mut marks = vec![None; size.area()];
    for (mark, name) in held {
        if marks[size.index(moves::cell(name, size)?)].replace(mark).is_some() {
            return Err(PositionError::Move(format!("{} is named twice", name.escape_default())));
        }
    }
    Ok(Written { size, marks })
}

fn read_size(text: &str) -> Option<Rules> {
    let (cols, rows) = text.split_once('x')?;
    Rules::new(cols.parse().ok()?, rows.parse().ok()?).ok()
}
