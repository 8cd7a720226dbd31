//! A count of work, which says so when it is only a lower bound.

use serde::{Serialize, Serializer};

use crate::base::messages::{Language, Say, Text, messages};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Amount {
    pub(crate) count: u128,
    /// The count was stopped here, or has outgrown its type.
    pub(crate) is_lower_bound: bool,
}

impl Amount {
    /// The result of saturating arithmetic.
    pub(crate) fn counted(count: impl Into<u128>) -> Self {
        let count = count.into();
        Self { count, is_lower_bound: count == u128::MAX }
    }

    pub(crate) fn at_least(count: impl Into<u128>) -> Self {
        Self { count: count.into(), is_lower_bound: true }
    }

    pub(crate) fn text(self) -> Text {
        Text::of(&self)
    }
}

impl Say for Amount {
    fn say(&self, language: Language) -> String {
        let number = with_commas(&self.count.to_string());
        if self.is_lower_bound { Bound::AtLeast { number }.say(language) } else { number }
    }
}

/// The count is a string, since it outgrows the integers of JSON parsers.
impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (count, exact) = (self.count.to_string(), !self.is_lower_bound);
        serde_json::json!({ "count": count, "exact": exact, "text": self.text() })
            .serialize(serializer)
    }
}

pub(crate) fn with_commas(digits: &str) -> String {
    match digits.len().checked_sub(3) {
        Some(split @ 1..) => format!("{},{}", with_commas(&digits[..split]), &digits[split..]),
        _ => digits.into(),
    }
}

messages!(
    Bound {
        AtLeast { number: String } => "at least {number}", "최소 {number}";
    }
);
