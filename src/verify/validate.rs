//! Whether a file is, byte for byte, an input that a Baekjoon problem allows.

use std::ops::RangeInclusive;

use super::strict::{Scanner, Thing, Violation};
use crate::base::messages::{messages, shortened};
use crate::formats::Problem;

/// No valid input with sides up to `max_side` is longer. A list takes the most for a cell.
pub(crate) fn most_bytes(max_side: u32) -> u64 {
    4096 + u64::from(max_side).pow(2) * "10000 10000\n".len() as u64
}

pub(crate) fn validate(problem: Problem, max_side: u32, bytes: &[u8]) -> Result<(), Violation> {
    let mut input = Scanner::new(bytes);
    let side = 1..=u64::from(max_side);
    match problem {
        Problem::Boj1799 => {
            let [side] = input.numbers([("N", side)])?;
            (0..side).try_for_each(|_| input.row(side, "01", Some(b' ')))?;
        }
        Problem::Boj2570 => {
            let [side] = input.numbers([("N", side)])?;
            let [walls] = input.numbers([("M", 0..=side * side)])?;
            cells(&mut input, walls, [side, side])?;
        }
        Problem::Boj1574 => {
            let listed = 0..=problem.max_listed();
            let [rows, cols, holes] =
                input.numbers([("R", side.clone()), ("C", side), ("N", listed)])?;
            cells(&mut input, holes, [rows, cols])?;
        }
        Problem::Boj1760 => {
            let [rows, cols] = input.numbers([("M", side.clone()), ("N", side)])?;
            (0..rows).try_for_each(|_| input.row(cols, "012", Some(b' ')))?;
        }
        Problem::Boj9525 => {
            let [side] = input.numbers([("N", side)])?;
            (0..side).try_for_each(|_| input.row(side, ".X", None))?;
        }
    }
    input.end()
}

fn cells(input: &mut Scanner<'_>, count: u64, [rows, cols]: [u64; 2]) -> Result<(), Violation> {
    let mut seen = vec![false; (rows * cols) as usize];
    for _ in 0..count {
        let start = input.clone();
        let [row, col] = input.numbers([("row", 1..=rows), ("col", 1..=cols)])?;
        if std::mem::replace(&mut seen[((row - 1) * cols + col - 1) as usize], true) {
            return Err(start.violation(Breach::Repeated { row, col }));
        }
    }
    Ok(())
}

impl Scanner<'_> {
    /// A line of numbers, each with its name and its range.
    fn numbers<const N: usize>(
        &mut self,
        fields: [(&'static str, RangeInclusive<u64>); N],
    ) -> Result<[u64; N], Violation> {
        let mut values = [0; N];
        for (index, (name, range)) in fields.into_iter().enumerate() {
            values[index] = self.number(name, &range)?;
            self.byte(if index + 1 < N { b' ' } else { b'\n' })?;
        }
        Ok(values)
    }

    fn number(
        &mut self,
        name: &'static str,
        range: &RangeInclusive<u64>,
    ) -> Result<u64, Violation> {
        let digits = self.rest().iter().take_while(|byte| byte.is_ascii_digit());
        let digits: String = digits.map(|&digit| char::from(digit)).collect();
        let breach = match digits.parse() {
            _ if digits.is_empty() => return Err(self.unexpected(Breach::Number { name })),
            _ if digits.len() > 1 && digits.starts_with('0') => Breach::LeadingZero { name },
            Ok(value) if range.contains(&value) => {
                self.at += digits.len();
                return Ok(value);
            }
            _ => Breach::OutOfRange {
                name,
                value: shortened(&digits),
                least: *range.start(),
                most: *range.end(),
            },
        };
        Err(self.violation(breach))
    }

    fn end(&self) -> Result<(), Violation> {
        if self.rest().is_empty() { Ok(()) } else { Err(self.unexpected(Thing::EndOfFile)) }
    }
}

messages!(
    Breach {
        Number { name: &'static str } => "the number {name}", "{name} 값";
        LeadingZero { name: &'static str } => "{name} has a leading zero", "{name} 값이 0으로 시작합니다";
        OutOfRange { name: &'static str, value: String, least: u64, most: u64 } =>
            "{name} is {value}, but must be from {least} to {most}",
            "{name} 값은 {least} 이상 {most} 이하여야 하는데 {value}입니다";
        Repeated { row: u64, col: u64 } => "the cell `{row} {col}` is listed twice",
            "`{row} {col}` 칸이 두 번 나옵니다";
    }
);
