//! From the text of an output to its claims.

use super::claim::{Claim, number};
use super::drawing;
use super::wording::{Malformed, Unreadable};
use crate::base::messages::{printable, shortened};

const MAX_QUOTED_CHARS: usize = 240;

/// The claims in `text`, one for each board.
pub(crate) fn parse(text: &str, boards: usize) -> Result<Vec<Claim>, Unreadable> {
    // An answer has no titles or comments, so every replaced byte matters.
    if let Some(above) = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)) {
        return Err(Unreadable::OnLine { line: above + 1, why: Malformed::NotUtf8 });
    }
    let claims = if text.trim_start().starts_with('{') {
        from_json(text, boards)
    } else if let Some(claims) = drawing::parse(text) {
        claims
    } else {
        from_numbers(text, boards)
    }?;
    match claims.len() {
        0 => Err(Unreadable::Empty),
        answers if answers > boards => Err(Unreadable::TooMany { boards }),
        answers if answers < boards => Err(Unreadable::TooFew { answers, boards }),
        _ => Ok(claims),
    }
}

fn from_json(text: &str, boards: usize) -> Result<Vec<Claim>, Unreadable> {
    let objects = serde_json::Deserializer::from_str(text).into_iter::<Claim>();
    let checked = objects.take(boards + 1).map(|claim| match claim {
        Ok(Claim { count: None, placement: None, .. }) => Err(Unreadable::NoAnswerInJson),
        Ok(claim) => Ok(claim),
        Err(error) => {
            // serde quotes the key or the value that it did not expect, however long that is.
            let why: String = error.to_string().chars().take(MAX_QUOTED_CHARS).collect();
            Err(Unreadable::NotOurJson { why: printable(&why) })
        }
    });
    checked.collect()
}

/// A line with an odd number of values starts with a count. All other values pair up as cells.
fn from_numbers(text: &str, boards: usize) -> Result<Vec<Claim>, Unreadable> {
    let mut claims: Vec<Claim> = Vec::new();
    for (text, line) in text.lines().zip(1..) {
        if claims.len() > boards {
            break;
        }
        let words = text.split(|c: char| c.is_whitespace() || "()[],".contains(c));
        let values = words.filter(|word| !word.is_empty()).map(|word| {
            number(word).ok_or_else(|| Unreadable::At {
                line,
                column: text[..word.as_ptr().addr() - text.as_ptr().addr()].chars().count() + 1,
                why: Malformed::NotANumber { word: shortened(word) },
            })
        });
        let values = values.collect::<Result<Vec<_>, _>>()?;
        let (count, cells) = values.split_at(values.len() % 2);
        if !count.is_empty() || claims.is_empty() && !cells.is_empty() {
            let mut claim = Claim::default();
            claim.count = count.first().copied();
            claims.push(claim);
        }
        if let Some(claim) = claims.last_mut().filter(|_| !cells.is_empty()) {
            claim.placement.get_or_insert_default().extend(cells.as_chunks().0);
        }
    }
    Ok(claims)
}
