//! A size that is spelled out: `N=4`, `size: 4`, `rows=3, cols=4`, `3 x 4`.

/// The rows and the columns, as far as they are given.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spelled {
    pub(super) rows: Option<u64>,
    pub(super) cols: Option<u64>,
}

const SIDE: [&str; 4] = ["n", "size", "side", "크기"];
const ROWS: [&str; 5] = ["rows", "r", "h", "height", "행"];
const COLS: [&str; 7] = ["cols", "columns", "m", "c", "w", "width", "열"];
const FILLERS: [&str; 10] =
    ["board", "chessboard", "grid", "int", "const", "final", "let", "var", "판", "체스판"];

impl Spelled {
    /// These sides with those that `text` gives, if it is a size and nothing else.
    pub(super) fn and(mut self, text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let kind = |a: char| (a.is_ascii_digit(), a.is_alphabetic());
        let chars: Vec<char> = text.chars().take(100).collect();
        let tokens: Vec<String> = chars
            .chunk_by(|&a, &b| kind(a) == kind(b) && a.is_alphanumeric())
            .map(String::from_iter)
            .filter(|token| !token.trim_matches([',', ';', '(', ')']).trim().is_empty())
            .filter(|token| !FILLERS.contains(&token.as_str()))
            .collect();
        let tokens: Vec<&str> = tokens.iter().map(String::as_str).collect();
        let number = |token: &str| token.parse::<u64>().ok();

        let mut rest = &tokens[..];
        while let [first, after @ ..] = rest {
            rest = match after {
                ["x" | "×" | "*" | "by", cols, after @ ..] => {
                    (self.rows, self.cols) = (Some(number(first)?), Some(number(cols)?));
                    after
                }
                [] if *first == ":" && tokens.len() > 1 => after,
                // `size: 3x4`
                [":" | "=", _, "x" | "×", ..] | [_, "x" | "×", ..] if SIDE.contains(first) => {
                    after.strip_prefix(&[":"]).or(after.strip_prefix(&["="])).unwrap_or(after)
                }
                [":" | "=", value, after @ ..] => {
                    self.set(first, number(value)?).map(|()| after)?
                }
                [value, after @ ..] if first.len() > 1 || *first == "n" => {
                    self.set(first, number(value)?).map(|()| after)?
                }
                _ => return None,
            };
        }
        (!tokens.is_empty()).then_some(self)
    }

    fn set(&mut self, name: &str, value: u64) -> Option<()> {
        match name {
            _ if SIDE.contains(&name) => {
                (self.rows, self.cols) = (Some(value), self.cols.or(Some(value)));
            }
            _ if ROWS.contains(&name) => self.rows = Some(value),
            _ if COLS.contains(&name) => self.cols = Some(value),
            _ => return None,
        }
        Some(())
    }
}
