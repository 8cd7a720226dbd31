//! The lesson's tables of numbers, as text.

use unicode_width::UnicodeWidthStr;

use crate::lesson::Lesson;
use crate::messages::catalog::lesson::{CostedMethod, Key};
use crate::messages::{Say, Text};

pub(super) fn summary(lesson: &Lesson) -> String {
    aligned(lesson, &lesson.table)
}

pub(super) fn costs(lesson: &Lesson) -> String {
    let rows = lesson.costs.iter().map(|cost| vec![cost.method.clone(), cost.work.text()]);
    aligned(lesson, &rows.collect::<Vec<_>>())
}

pub(super) fn growth(lesson: &Lesson) -> String {
    let headings: [&dyn Say; 5] =
        [&"N", &Key::WholeColumn, &Key::SplitColumn, &Key::PrunedColumn, &CostedMethod::Matching];
    let mut rows = vec![headings.map(Text::of).to_vec()];
    let longest = &lesson.growth[lesson.growth.len() - 1].points;
    for (index, point) in longest.iter().enumerate() {
        let works = lesson.growth.iter().map(|curve| match curve.points.get(index) {
            Some(point) => point.work.text(),
            None => Text::of("-"),
        });
        rows.push(std::iter::once(Text::of(&point.size)).chain(works).collect());
    }
    format!("{}\n  {}", aligned(lesson, &rows), Key::NotCounted.say(lesson.outline.language))
}

/// The first column stands at the left, and the others at the right.
fn aligned(lesson: &Lesson, rows: &[Vec<Text>]) -> String {
    let language = lesson.outline.language;
    let width = |column: usize| rows.iter().map(|row| row[column].get(language).width()).max();
    let entry = |(column, text): (usize, &Text)| {
        let text = text.get(language);
        let padding = " ".repeat(width(column).unwrap_or(0) - text.width());
        if column == 0 { format!("  {text}{padding}") } else { format!("  {padding}{text}") }
    };
    let lines = rows.iter().map(|row| row.iter().enumerate().map(entry).collect::<String>());
    lines.collect::<Vec<_>>().join("\n")
}
