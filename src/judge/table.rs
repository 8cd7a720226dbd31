//! One row for each submission: as text, as JSON lines, or as CSV for a spreadsheet.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::evidence::SEARCH;
use super::json::{NOT_JUDGED, Object};
use super::limits::{megabytes, seconds};
use super::report::Report;
use super::reruns::{SANITIZER, UNSTABLE};
use super::settings::Settings;
use super::verdict::Verdict;
use crate::messages::catalog::judge::{CantRun, Column};
use crate::messages::{Language, Say, printable};

/// Without this mark, Excel reads the file in the system's code page.
const BYTE_ORDER_MARK: char = '\u{feff}';
const MAX_COMPILER_CHARS: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// A report, or a table if there are several sources
    Text,
    /// One object on a line for each source
    Json,
    /// One row for each source, for a spreadsheet
    Csv,
}

pub(crate) struct Table {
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
    pub(crate) fn new(format: Format, sources: &[String], language: Language) -> Self {
        let title = Column::Source.say(language);
        let widths = sources.iter().chain([&title]).map(|source| printable(source).width());
        Self { format, language, source_width: widths.max().unwrap_or(0) }
    }

    pub(crate) fn titles(&self) -> String {
        match self.format {
            Format::Text => {
                let columns =
                    [Column::Source, Column::Verdict, Column::Time, Column::Memory, Column::Cause];
                self.aligned(&columns.map(|column| column.say(self.language)), Style::new())
            }
            Format::Json => String::new(),
            Format::Csv => {
                format!("{BYTE_ORDER_MARK}source,verdict,seconds,memory_mb,cause,detail\r\n")
            }
        }
    }

    pub(crate) fn row(&self, source: &str, report: &Report, settings: &Settings<'_>) -> String {
        if self.format == Format::Json {
            return Object::of(report, source, settings, self.language).line();
        }
        let (cause, detail) = cause(report, settings, self.language);
        let (time, memory) = (report.slowest.as_ref().map(|&(_, time)| time), report.most_memory);
        let (verdict, style) = (report.verdict.code(), report.verdict.style());
        self.written(source, &Row { verdict, style, time, memory, cause, detail })
    }

    /// The row of a file that could not be judged.
    pub(crate) fn error_row(&self, source: &str, why: &CantRun, seed: u64) -> String {
        let why = why.say(self.language);
        if self.format == Format::Json {
            return Object::not_judged(source, why, seed).line();
        }
        let detail = why.split_whitespace().collect::<Vec<_>>().join(" ");
        let style = AnsiColor::Yellow.on_default().bold();
        self.written(source, &Row { verdict: NOT_JUDGED, style, detail, ..Row::default() })
    }

    fn written(&self, source: &str, row: &Row) -> String {
        let Row { verdict, cause, detail, .. } = row;
        if self.format == Format::Csv {
            let time =
                row.time.map(|time| format!("{:.3}", time.as_secs_f64())).unwrap_or_default();
            let memory =
                row.memory.map(|bytes| bytes.div_ceil(1 << 20).to_string()).unwrap_or_default();
            let (source, detail) = (text_cell(source), text_cell(detail));
            return format!("{source},{verdict},{time},{memory},{cause},{detail}\r\n");
        }
        let [time, memory] = [row.time.map(seconds), row.memory.map(megabytes)]
            .map(|amount| amount.map_or("-".into(), |amount| amount.say(self.language)));
        let sentence = detail.split_inclusive(". ").next().unwrap_or_default();
        let cause = if cause.is_empty() { detail.clone() } else { format!("{cause}: {sentence}") };
        self.aligned(&[printable(source), (*verdict).into(), time, memory, cause], row.style)
    }

    fn aligned(
        &self,
        [source, verdict, time, memory, cause]: &[String; 5],
        style: Style,
    ) -> String {
        let gap = |text: &str, width: usize| " ".repeat(width.saturating_sub(text.width()));
        let line = format!(
            "{source}{}  {style}{verdict}{style:#}{}{}{time}{}{memory}  {cause}",
            gap(source, self.source_width),
            gap(verdict, 7),
            gap(time, 10),
            gap(memory, 9),
        );
        format!("{}\n", line.trim_end())
    }
}

/// The id and the text of the most exact thing that is known.
fn cause(report: &Report, settings: &Settings<'_>, language: Language) -> (&'static str, String) {
    let evidence = |id| report.evidence.iter().find(|finding| finding.id == id);
    let probed = report.evidence.iter().find(|finding| finding.id != SEARCH);
    let finding = (evidence(SANITIZER).or(report.diagnosis.as_ref()).or(evidence(UNSTABLE)))
        .or(probed.filter(|_| report.verdict == Verdict::WrongAnswer))
        .or(report.observation.as_ref());
    if let Some(finding) = finding {
        return (finding.id, finding.text().say(language));
    }
    let output = report.compiler_output.as_deref().unwrap_or_default();
    let error = output.lines().find(|line| line.to_lowercase().contains("error"));
    let error = error.or(output.lines().find(|line| !line.starts_with('#')));
    let error = error
        .map(|line| printable(&line.trim().chars().take(MAX_COMPILER_CHARS).collect::<String>()));
    let weakness = report.weakness(settings).map(|weakness| weakness.say(language));
    let notes = report.build_notes.iter().map(|note| note.say(language));
    ("", weakness.into_iter().chain(notes).chain(error).collect::<Vec<_>>().join(" "))
}

/// A spreadsheet would run a cell that starts like a formula, so that gets a `'` before it.
fn text_cell(text: &str) -> String {
    let text = printable(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let text = if is_formula { format!("'{text}") } else { text };
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
