//! The lesson for a terminal. Symbols carry the meaning, so it reads the same without color.

mod figures;
mod key;
mod search;
mod tables;

use anstyle::Style;

use self::key::Key;
use super::lesson::Lesson;
use crate::base::messages::{Language, Say, printable};
use crate::formats::write::text::{display_width, wrapped};

/// The text of each step, with the heading of its chapter before the first.
pub(crate) fn pages(lesson: &Lesson) -> Vec<String> {
    let (bold, language) = (Style::new().bold(), lesson.outline.language);
    let mut pages = Vec::new();
    for (chapter, number) in lesson.chapters.iter().zip(1..) {
        let title = format!("{number}. {}", chapter.title.get(language));
        let mut page = format!("{bold}{title}{bold:#}\n{}\n\n", "=".repeat(display_width(&title)));
        // A table stands for all the steps of a summary's phases but the first.
        let has_table = chapter.id == "phases" && !lesson.table.is_empty();
        let steps = if has_table { &chapter.steps[..1] } else { &chapter.steps };
        // Questions are answered by clicking, so they are for the page.
        for step in steps.iter().filter(|step| step.question.is_none()) {
            page += &wrapped(step.text.get(language), "");
            let table = has_table.then(|| tables::summary(lesson));
            if let Some(figure) = table.or_else(|| figures::draw(lesson, step)) {
                page.extend(["\n\n", &figure]);
            }
            pages.push(std::mem::take(&mut page) + "\n\n");
        }
    }
    if let Some(title) = &lesson.outline.title {
        pages[0].insert_str(0, &(wrapped(&printable(title), "") + "\n\n"));
    }
    pages
}

/// What `--step` shows while it waits.
pub(crate) fn prompt(language: Language) -> String {
    Key::Wait.say(language)
}
