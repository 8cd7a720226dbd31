//! The address and undefined behavior sanitizers of GCC and Clang: their flags, and their reports.

use crate::verify::judge::output::Violation;

pub(super) const FLAGS: [&str; 5] = [
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
    "-U_FORTIFY_SOURCE",
];

/// A leak does no harm here. An abort gets a stack trace, since that is how a failed bounds check
/// of the standard library ends.
pub(super) const ENVIRONMENT: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:quarantine_size_mb=16:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
];

/// What the report in `stderr` is about, and the innermost line of `file` that led to it.
pub(super) fn read_report(stderr: &str, file: &str) -> Option<Violation> {
    const UNDEFINED: &str = ": runtime error: ";
    const ADDRESS: &str = "ERROR: AddressSanitizer: ";
    let mut report =
        stderr.lines().skip_while(|line| !line.contains(UNDEFINED) && !line.contains(ADDRESS));
    let title = report.next()?;
    let what = match title.split_once(UNDEFINED) {
        Some((_, what)) => without_addresses(what),
        None => match title.split_once(ADDRESS)?.1.split(' ').next()? {
            // Any other abort is the program's own doing.
            "ABRT" => library_assertion(stderr)?,
            kind => kind.into(),
        },
    };
    // Later traces tell where the memory came from.
    let is_frame = |line: &&str| line.trim_start().starts_with('#');
    let trace = report.skip_while(|line| !is_frame(line)).take_while(is_frame);
    let line = std::iter::once(title).chain(trace).find_map(|text| line_in(text, file))?;
    Some(Violation { what, line })
}

fn library_assertion(stderr: &str) -> Option<String> {
    let line =
        stderr.lines().find(|line| line.contains("/c++/") && line.contains("Assertion '"))?;
    Some(line[line.find("Assertion '")?..].trim_end_matches('.').into())
}

/// They differ from run to run.
fn without_addresses(what: &str) -> String {
    let words = what.split(' ').map(|word| if word.starts_with("0x") { "0x…" } else { word });
    words.collect::<Vec<_>>().join(" ")
}

fn line_in(text: &str, file: &str) -> Option<usize> {
    let (before, after) = text.split_once(&format!("{file}:"))?;
    let is_whole_name = before.is_empty() || before.ends_with(['/', '\\', ' ']);
    after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok().filter(|_| is_whole_name)
}

#[cfg(test)]
mod tests {
    use super::read_report;

    #[test]
    fn the_innermost_line_of_the_users_file_is_found() {
        let read = |report| read_report(report, "a b.c").map(|it| (it.what, it.line));
        assert_eq!(
            read("debug\n/x/a b.c:7:9: runtime error: index 19 out of bounds\n"),
            Some(("index 19 out of bounds".into(), 7))
        );
        let heap = "==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1\nREAD\n    \
            #0 0x2 in memset lib/data b.c:3\n    #1 0x3 in f /x/a b.c:12\n\n    #0 0x4 in g /x/a b.c:5";
        assert_eq!(read(heap), Some(("heap-buffer-overflow".into(), 12)));
        assert_eq!(
            read("==1==ERROR: AddressSanitizer: ABRT on x\n    #0 0x3 in f /x/a b.c:2"),
            None
        );
    }
}
