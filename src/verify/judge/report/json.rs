//! The judge's report as one JSON object.

use serde_json::{Value, json};

use super::Report;
use crate::base::messages::{Language, Say};
use crate::verify::judge::evidence::{Evidence, Exhibit};
use crate::verify::judge::run::Run;
use crate::verify::judge::runner::Settings;
use crate::verify::judge::trace::Trace;

/// The verdict of a file that could not be judged.
pub(crate) const NOT_JUDGED: &str = "ERROR";
/// So much of each end of a program's output is given.
const KEPT_CHARS: usize = 16 << 10;

impl Report {
    /// `program` is the file that was run.
    pub(crate) fn json(
        &self,
        source: &str,
        program: Option<&str>,
        settings: &Settings<'_>,
        language: Language,
    ) -> Value {
        let limits = settings.limits.get();
        let found = |evidence: &Evidence| {
            let mut found = json!({"id": evidence.id, "text": evidence.text.say(language)});
            if let Some(exhibit) = evidence.exhibit_text(limits.time, language) {
                found["exhibit"] = anstream::adapter::strip_str(&exhibit).to_string().into();
            }
            evidence.line.inspect(|&line| found["line"] = line.into());
            match &evidence.exhibit {
                Some(Exhibit::Edit { new, .. }) => found["patched"] = json!(new),
                Some(Exhibit::Growth(points)) => {
                    let points = points
                        .iter()
                        .map(|it| json!({"size": it.0, "seconds": it.1.as_secs_f64()}));
                    found["points"] = points.collect();
                }
                _ => {}
            }
            found
        };
        let examples = self.counterexample.iter().map(|example| {
            let Run { input, output, verdict, .. } = &example.run;
            json!({
                "board": input.text(),
                "expected": input.expected,
                "got": ends(output.stdout.trim()),
                "verdict": verdict.code(),
                "stderr": ends(&output.stderr),
                "placement": example.placement,
                "shrinking_stopped_early": !example.is_smallest,
            })
        });
        let slowest = self.slowest.as_ref().map(|(case, time)| {
            json!({"case": case.name, "size": case.side, "seconds": time.as_secs_f64()})
        });
        json!({
            "source": source,
            "program": program,
            "verdict": self.verdict.code(),
            "cases_run": self.cases_run,
            "cases_planned": self.cases_planned,
            "failed_case": self.failed_case,
            "seed": settings.plan.seed,
            "limits": {"seconds": limits.time.as_secs_f64(), "memory_bytes": limits.memory},
            "counterexamples": examples.collect::<Value>(),
            "evidence": self.evidence.iter().map(found).collect::<Value>(),
            "diagnosis": self.diagnosis.as_ref().map(found),
            "observation": self.observation().filter(|_| self.diagnosis.is_none()).as_ref().map(found),
            "advice": self.advice().map(|advice| advice.say(language)),
            "trace": self.trace.iter().flat_map(Trace::calls).collect::<Vec<_>>(),
            "slowest": slowest,
            "peak_memory_bytes": self.most_memory,
            "build_notes": self.build_notes.iter().map(|note| note.say(language)).collect::<Value>(),
            "compiler_output": self.compiler_output,
            "error": null,
        })
    }
}

/// The object of a source that could not be judged.
pub(crate) fn not_judged(source: &str, error: &str, settings: &Settings<'_>) -> Value {
    let mut object = Report::default().json(source, None, settings, Language::En);
    (object["verdict"], object["error"], object["limits"]) =
        (NOT_JUDGED.into(), error.into(), Value::Null);
    object
}

fn ends(text: &str) -> String {
    let head = text.char_indices().nth(KEPT_CHARS).map_or(text.len(), |(at, _)| at);
    match text.char_indices().nth_back(KEPT_CHARS) {
        Some((tail, _)) if tail > head => format!("{}\n…\n{}", &text[..head], &text[tail..]),
        _ => text.into(),
    }
}
