//! Which symbol stands for which kind of cell.

use super::error::ReadError;
use super::wording::{Fault, Legend};
use crate::base::messages::{Say, Text, printable};
use crate::board::Square;

/// The sets of symbols. A grid keeps to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Alphabet {
    Digits,
    Characters,
    /// `TRUE` and `FALSE`, which mean what `1` and `0` do.
    Words,
}

impl Alphabet {
    /// `None` for a wall symbol of the user's own, which goes with any.
    fn of(symbol: u8) -> Option<Self> {
        match symbol {
            b'0'..=b'9' => Some(Self::Digits),
            b'.' | b'x' | b'X' | b'#' | b'*' => Some(Self::Characters),
            _ => None,
        }
    }
}

/// The meaning of each ASCII byte.
#[derive(Clone, Debug)]
pub(super) struct Symbols {
    squares: [Option<Square>; 128],
}

impl Default for Symbols {
    fn default() -> Self {
        Self::new("1.", Self::FORBIDDEN, "")
    }
}

impl Symbols {
    const FORBIDDEN: &str = "0xX#*";
    /// How `--format board` draws a bishop and a rook.
    pub(super) const PIECES: &str = "BR";

    pub(super) fn new(allowed: &str, forbidden: &str, walls: &str) -> Self {
        let none = Self { squares: [None; 128] };
        none.with(allowed, Square::Allowed)
            .with(forbidden, Square::Forbidden)
            .with(walls, Square::Wall)
    }

    fn with(mut self, symbols: &str, square: Square) -> Self {
        symbols.bytes().for_each(|symbol| self.squares[usize::from(symbol)] = Some(square));
        self
    }

    pub(super) fn all_walls() -> Self {
        Self::new("1.", "", Self::FORBIDDEN)
    }

    pub(super) fn with_walls(walls: &str) -> Result<Self, ReadError> {
        let can_be_wall =
            |c: char| c != '1' && (c.is_ascii_alphanumeric() || "#*@$&+^~".contains(c));
        Err(ReadError::from(match walls.chars().find(|&c| !can_be_wall(c)) {
            None if walls.is_empty() => Fault::NoWallSymbol,
            None => return Ok(Self::default().with(walls, Square::Wall)),
            Some(symbol @ ('1' | '.')) => Fault::AllowedAsWall { symbol },
            Some(c) => Fault::BadWallSymbol { symbol: printable(&c.to_string()) },
        }))
    }

    /// These symbols as our own drawings use them.
    pub(super) fn in_drawing(&self) -> Self {
        self.clone().with(Self::PIECES, Square::Allowed).with("#", Square::Wall)
    }

    /// The meaning of one symbol, and its alphabet.
    pub(super) fn symbol(&self, symbol: char) -> Option<(Square, Option<Alphabet>)> {
        let square = self.squares.get(symbol as usize).copied().flatten()?;
        Some((square, Alphabet::of(symbol as u8)))
    }

    /// The meaning of a field that is one cell: a symbol, `TRUE`, or a digit such as `1.0e+00`.
    pub(super) fn cell(&self, text: &str) -> Option<(Square, Option<Alphabet>)> {
        match text.as_bytes() {
            [symbol] => self.symbol(char::from(*symbol)),
            [digit @ b'0'..=b'9', rest @ ..] if is_zero_fraction(rest) => {
                self.symbol(char::from(*digit))
            }
            _ if self.symbol('1')?.0 != Square::Allowed => None,
            _ => {
                let words = [("true", '1'), ("false", '0')];
                let (_, digit) =
                    words.into_iter().find(|(word, _)| word.eq_ignore_ascii_case(text))?;
                Some((self.symbol(digit)?.0, Some(Alphabet::Words)))
            }
        }
    }

    /// The symbols of one kind of cell that go with `alphabet`.
    pub(super) fn of(
        &self,
        square: Square,
        alphabet: Option<Alphabet>,
    ) -> impl Iterator<Item = u8> {
        (0..128).filter(move |&symbol| {
            self.squares[usize::from(symbol)] == Some(square)
                && Alphabet::of(symbol).is_none_or(|own| Some(own) == alphabet)
        })
    }

    /// All the symbols that go with `alphabet`.
    pub(super) fn all(&self, alphabet: Option<Alphabet>) -> impl Iterator<Item = u8> {
        let squares = [Square::Allowed, Square::Forbidden, Square::Wall];
        squares.into_iter().flat_map(move |square| self.of(square, alphabet))
    }

    /// Such as "`1` is allowed, `0` is forbidden".
    pub(super) fn legend(&self, alphabet: Option<Alphabet>) -> Text {
        let meaning = |square, alphabet| {
            let written = |symbol| match (alphabet, symbol) {
                (Alphabet::Words, b'1') => "`TRUE`".to_owned(),
                (Alphabet::Words, b'0') => "`FALSE`".to_owned(),
                _ => format!("`{}`", char::from(symbol)),
            };
            let listed = if alphabet == Alphabet::Words { Alphabet::Digits } else { alphabet };
            let symbols = self.of(square, Some(listed)).map(written).collect::<Vec<_>>().join(" ");
            (!symbols.is_empty()).then_some(match square {
                Square::Allowed => Legend::Allowed { symbols },
                Square::Forbidden => Legend::Forbidden { symbols },
                Square::Wall => Legend::Wall { symbols },
            })
        };
        Text::from_fn(|language| {
            let alphabets =
                alphabet.map_or(vec![Alphabet::Digits, Alphabet::Characters], |one| vec![one]);
            let legends = alphabets.into_iter().map(|alphabet| {
                let squares = [Square::Allowed, Square::Forbidden, Square::Wall].into_iter();
                let meanings = squares.filter_map(|square| meaning(square, alphabet));
                meanings.map(|meaning| meaning.say(language)).collect::<Vec<_>>().join(", ")
            });
            let legends: Vec<_> = legends.filter(|legend| !legend.is_empty()).collect();
            legends.join(&Legend::OrElse.say(language))
        })
    }
}

/// What may follow a digit without changing it: `.`, `.0`, `,0`, `.000000e+00`.
fn is_zero_fraction(rest: &[u8]) -> bool {
    let exponent = match rest {
        [b'.', digits @ ..] | [b',', b'0', digits @ ..] => {
            &digits[digits.iter().take_while(|&&digit| digit == b'0').count()..]
        }
        _ => rest,
    };
    matches!(
        exponent,
        [] | [b'e' | b'E', b'+' | b'-', b'0'] | [b'e' | b'E', b'+' | b'-', b'0', b'0']
    )
}
