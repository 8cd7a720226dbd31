//! The lesson's tables of numbers, as text.

use super::key::Key;
use crate::base::messages::{Say, Text};
use crate::formats::write::text::{Column, aligned, display_width};
use crate::teach::lesson::Lesson;
use crate::teach::lesson::cost::CostedMethod;

pub(super) fn summary(lesson: &Lesson) -> String {
    table(lesson, &lesson.table)
}

pub(super) fn costs(lesson: &Lesson) -> String {
    let rows = lesson.costs.iter().map(|cost| vec![cost.method.clone(), cost.work.text()]);
    table(lesson, &rows.collect::<Vec<_>>())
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
    format!("{}\n  {}", table(lesson, &rows), Key::NotCounted.say(lesson.outline.language))
}

/// The first column stands at the left, and the others at the right.
fn table(lesson: &Lesson, rows: &[Vec<Text>]) -> String {
    let say = |row: &Vec<Text>| row.iter().map(|text| text.say(lesson.outline.language)).collect();
    let rows: Vec<Vec<String>> = rows.iter().map(say).collect();
    let width = |at: usize| rows.iter().map(|row| display_width(&row[at])).max().unwrap_or(0);
    let column = |at| if at == 0 { Column::Left(width(at)) } else { Column::Right(width(at)) };
    let columns: Vec<_> = (0..rows[0].len()).map(column).collect();
    rows.iter().map(|row| format!("  {}", aligned(row, &columns))).collect::<Vec<_>>().join("\n")
}
