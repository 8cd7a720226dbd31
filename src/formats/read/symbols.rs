//! Which symbol stands for which kind of cell.

use super::text::REPLACED;
use super::wording::Legend;
use crate::base::messages::{Say, Text, shortened};
use crate::board::Square;

/// The alphabets that a symbol belongs to, or that a grid may still be written in. A grid
/// keeps to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Alphabets(u8);

impl Alphabets {
    pub(crate) const ANY: Self = Self(u8::MAX);
    pub(crate) const DIGITS: Self = Self(1);
    pub(crate) const CHARACTERS: Self = Self(2);
    pub(crate) const WORDS: Self = Self(4);
    /// Symbols that the user or a problem has chosen may be of either kind.
    const CHOSEN: Self = Self(Self::DIGITS.0 | Self::CHARACTERS.0);

    pub(crate) fn shared_with(self, other: Self) -> Option<Self> {
        Some(Self(self.0 & other.0)).filter(|shared| shared.0 != 0)
    }

    /// Whether some symbol has been seen that points to `one`.
    pub(crate) fn point_to(self, one: Self) -> bool {
        self != Self::ANY && self.shared_with(one).is_some()
    }
}

type Meaning = (Square, Alphabets);

#[derive(Clone, Debug)]
pub(crate) struct Symbols {
    all: Vec<(String, Meaning)>,
    /// The symbols of one byte again, to look up quickly.
    ascii: [Option<Meaning>; 128],
    /// What the symbol beside a chosen one will stand for, until it has been seen.
    unseen: Option<Square>,
}

impl Symbols {
    /// How `--format board` draws a bishop and a rook.
    pub(crate) const PIECES: [&str; 2] = ["B", "R"];
    pub(crate) const CIRCLES: [&str; 3] = ["O", "o", "○"];
    pub(crate) const CROSSES: [&str; 3] = ["X", "x", "×"];

    /// Every alphabet, with `forbidden` for the kind of its other cells.
    pub(crate) fn standard(forbidden: Square) -> Self {
        let mut symbols = Self::fixed(&[]);
        for (alphabet, allowed, others) in [
            (Alphabets::DIGITS, "1", "0"),
            (Alphabets::CHARACTERS, ".", "x X # *"),
            (Alphabets::WORDS, "TRUE", "FALSE"),
        ] {
            symbols.set(allowed, Square::Allowed, alphabet);
            others.split(' ').for_each(|other| symbols.set(other, forbidden, alphabet));
        }
        symbols
    }

    /// Circles for allowed cells and crosses for the others, as is common in Korea.
    pub(crate) fn circles(forbidden: Square) -> Self {
        let mut symbols = Self::fixed(&[]);
        for (marks, square) in [(Self::CIRCLES, Square::Allowed), (Self::CROSSES, forbidden)] {
            for mark in marks {
                symbols.set(mark, square, Alphabets::CHARACTERS);
            }
        }
        symbols
    }

    pub(crate) fn fixed(meanings: &[(&str, Square)]) -> Self {
        let mut symbols = Self { all: Vec::new(), ascii: [None; 128], unseen: None };
        for &(text, square) in meanings {
            symbols.set(text, square, Alphabets::CHOSEN);
        }
        symbols
    }

    /// `allowed`, and one other symbol that is yet to be seen.
    pub(crate) fn chosen(allowed: &str, other: Square) -> Self {
        Self { unseen: Some(other), ..Self::fixed(&[(plain(allowed), Square::Allowed)]) }
    }

    /// These symbols with `text` as the other one, if that is still open.
    pub(crate) fn with_other(&self, text: &str) -> Option<Self> {
        // Replaced bytes may have been any symbols, and any number of them.
        let square = self.unseen.filter(|_| !text.is_empty() && !text.contains(REPLACED))?;
        let mut symbols = Self { unseen: None, ..self.clone() };
        symbols.set(plain(text), square, Alphabets::CHOSEN);
        Some(symbols)
    }

    /// Makes each character of `walls` a wall. One that is new goes with any alphabet.
    pub(crate) fn with_walls(mut self, walls: &str) -> Self {
        let false_too = self.cell("FALSE").filter(|_| walls.contains('0')).map(|_| "FALSE");
        for wall in walls.split_inclusive(|_| true).chain(false_too) {
            let alphabets = match self.cell(wall) {
                Some((Square::Forbidden | Square::Wall, known)) => known,
                _ if wall.as_bytes()[0].is_ascii_digit() => Alphabets::DIGITS,
                _ => Alphabets::ANY,
            };
            self.set(wall, Square::Wall, alphabets);
        }
        self
    }

    /// These symbols as our own drawings use them.
    pub(crate) fn in_drawing(&self) -> Self {
        let mut symbols = self.clone().with_walls("#");
        for piece in Self::PIECES {
            symbols.set(piece, Square::Allowed, Alphabets::ANY);
        }
        symbols
    }

    fn set(&mut self, text: &str, square: Square, alphabets: Alphabets) {
        self.all.retain(|(other, _)| other != text);
        self.all.push((text.to_owned(), (square, alphabets)));
        if let [byte] = *text.as_bytes() {
            self.ascii[usize::from(byte)] = Some((square, alphabets));
        }
    }

    /// The meaning of a field that is one cell.
    pub(crate) fn cell(&self, text: &str) -> Option<Meaning> {
        let text = if text.len() == 1 { text } else { plain(text) };
        match *text.as_bytes() {
            [byte] => self.ascii[usize::from(byte)],
            _ => self.all.iter().find(|(known, _)| known.eq_ignore_ascii_case(text)).map(|it| it.1),
        }
    }

    /// Whether `text` is a cell that may stand in a grid of `alphabets`.
    pub(crate) fn is_cell(&self, text: &str, alphabets: Alphabets) -> bool {
        self.cell(text).is_some_and(|(_, own)| own.shared_with(alphabets).is_some())
    }

    pub(crate) fn is_symbol(&self, symbol: char, alphabets: Alphabets) -> bool {
        self.is_cell(symbol.encode_utf8(&mut [0; 4]), alphabets)
    }

    /// The symbols that belong to every one of `alphabets`.
    pub(crate) fn within(&self, alphabets: Alphabets) -> impl Iterator<Item = (&str, Square)> {
        let fitting =
            self.all.iter().filter(move |(_, (_, own))| own.0 & alphabets.0 == alphabets.0);
        fitting.map(|(text, (square, _))| (text.as_str(), *square))
    }

    /// Whether these are the alphabets that are read when no symbol is chosen.
    pub(crate) fn are_standard(&self) -> bool {
        self.cell("TRUE") == Some((Square::Allowed, Alphabets::WORDS))
    }

    /// Such as "`1` is allowed, `0` is forbidden", for the first of `alphabets`.
    pub(crate) fn legend(&self, alphabets: Alphabets) -> Text {
        let first = Alphabets(1 << alphabets.0.trailing_zeros());
        let meanings = [Square::Allowed, Square::Forbidden, Square::Wall].map(|square| {
            let symbols = self.within(first).filter(|&(_, own)| own == square);
            let symbols: Vec<_> =
                symbols.map(|(text, _)| format!("`{}`", shortened(text))).collect();
            Some(symbols.join(" ")).filter(|all| !all.is_empty()).map(|symbols| match square {
                Square::Allowed => Legend::Allowed { symbols },
                Square::Forbidden => Legend::Forbidden { symbols },
                Square::Wall => Legend::Wall { symbols },
            })
        });
        Text::from_fn(|language| {
            meanings.iter().flatten().map(|it| it.say(language)).collect::<Vec<_>>().join(", ")
        })
    }
}

/// A number without what does not change it: `.`, `.0`, `,0`, `.000000e+00`. Other text is kept.
pub(crate) fn plain(text: &str) -> &str {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let fraction = rest.strip_prefix('.').or(rest.strip_prefix(",0"));
    let exponent = fraction.map_or(rest, |zeros| zeros.trim_start_matches('0')).as_bytes();
    let is_zero = matches!(
        exponent,
        [] | [b'e' | b'E', b'+' | b'-', b'0'] | [b'e' | b'E', b'+' | b'-', b'0', b'0']
    );
    if is_zero && !digits.is_empty() { digits } else { text }
}
