//! One row for each submission: as text, as JSON lines, or as CSV for a spreadsheet.

use anstyle::{AnsiColor, Style};
use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::submission::Submission;
use crate::base::messages::{Language, Say, Text, messages, printable};
use crate::formats::write::text::Column::{Left, Right};
use crate::formats::write::text::{aligned, display_width};
use crate::verify::judge::limits::{megabytes, seconds};
use crate::verify::judge::report::json::{NOT_JUDGED, not_judged};
use crate::verify::judge::{Report, Settings};

/// Without this mark, Excel reads the file in the system's code page.
const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    /// A report, or a table if there are several sources
    Text,
    /// One object on a line for each source
    Json,
    /// One row for each source, for a spreadsheet
    Csv,
}

pub(super) struct Table {
    format: Format,
    language: Language,
    source_width: usize,
}

/// What a submission's row says.
#[derive(Default)]
struct Row {
    verdict: &'static str,
    style: Style,
    time: Option<std::time::Duration>,
    memory: Option<u64>,
    cause: &'static str,
    detail: String,
}

impl Table {
    pub(super) fn new(format: Format, submissions: &[Submission], language: Language) -> Self {
        let names = submissions.iter().map(Submission::title).chain([Title::Source.say(language)]);
        let widths = names.map(|name| display_width(&name));
        Self { format, language, source_width: widths.max().unwrap_or(0) }
    }

    pub(super) fn titles(&self) -> String {
        match self.format {
            Format::Text => {
                let columns =
                    [Title::Source, Title::Verdict, Title::Time, Title::Memory, Title::Cause];
                self.aligned(&columns.map(|column| column.say(self.language)))
            }
            Format::Json => String::new(),
            Format::Csv => {
                let titles = csv_row([
                    "source",
                    "verdict",
                    "seconds",
                    "memory_mb",
                    "cause",
                    "detail",
                    "program",
                ]);
                format!("{BYTE_ORDER_MARK}{titles}")
            }
        }
    }

    pub(super) fn row(
        &self,
        source: &Submission,
        report: &Report,
        settings: &Settings<'_>,
    ) -> String {
        if self.format == Format::Json {
            let program = source.program();
            return format!(
                "{}\n",
                report.json(&source.name, program.as_deref(), settings, self.language)
            );
        }
        let (cause, detail) = report.cause(self.language);
        let (time, memory) = (report.slowest.as_ref().map(|&(_, time)| time), report.most_memory);
        let (verdict, style) = (report.verdict.code(), report.verdict.style());
        self.written(source, &Row { verdict, style, time, memory, cause, detail })
    }

    /// The row of a file that could not be judged.
    pub(super) fn error_row(
        &self,
        source: &Submission,
        why: &Text,
        settings: &Settings<'_>,
    ) -> String {
        let why = why.say(self.language);
        if self.format == Format::Json {
            return format!("{}\n", not_judged(&source.name, &why, settings));
        }
        let detail = why.split_whitespace().collect::<Vec<_>>().join(" ");
        let style = AnsiColor::Yellow.on_default().bold();
        self.written(source, &Row { verdict: NOT_JUDGED, style, detail, ..Row::default() })
    }

    fn written(&self, source: &Submission, row: &Row) -> String {
        let Row { verdict, style, cause, detail, .. } = row;
        if self.format == Format::Csv {
            let time =
                row.time.map(|time| format!("{:.3}", time.as_secs_f64())).unwrap_or_default();
            let memory =
                row.memory.map(|bytes| bytes.div_ceil(1 << 20).to_string()).unwrap_or_default();
            let program = source.program().filter(|_| *verdict != NOT_JUDGED).unwrap_or_default();
            let [name, detail, program] = [&source.name, detail, &program].map(|it| as_text(it));
            return csv_row([&name, verdict, &time, &memory, cause, &detail, &program]);
        }
        let [time, memory] = [row.time.map(seconds), row.memory.map(megabytes)]
            .map(|amount| amount.map_or("-".into(), |amount| amount.say(self.language)));
        // The failing board, and the first sentence about it.
        let cause = detail.split_inclusive(". ").take(2).collect();
        self.aligned(&[source.title(), format!("{style}{verdict}{style:#}"), time, memory, cause])
    }

    fn aligned(&self, entries: &[String; 5]) -> String {
        let columns = [Left(self.source_width), Left(7), Right(8), Right(7), Left(0)];
        aligned(entries, &columns) + "\n"
    }
}

/// A spreadsheet would run a cell that starts like a formula, so that gets a `'` before it.
fn as_text(text: &str) -> String {
    let text = printable(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text }
}

fn csv_row(cells: [&str; 7]) -> String {
    // Some spreadsheets part cells at a `;` too, unless it is in quotes.
    let has_semicolon = cells.iter().any(|cell| cell.contains(';'));
    let quotes = if has_semicolon { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };
    let mut row = WriterBuilder::new()
        .quote_style(quotes)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::new());
    row.write_record(cells).expect("memory takes any text");
    String::from_utf8_lossy(&row.into_inner().expect("memory takes any text")).into()
}

messages!(
    /// The titles of the table of several sources.
    Title {
        Source => "source", "소스";
        Verdict => "verdict", "결과";
        Time => "time", "시간";
        Memory => "memory", "메모리";
        Cause => "cause", "원인";
    }
);
