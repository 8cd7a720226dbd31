//! How a source file is built, by the command and in the page alike: as it is, then mended, then
//! under each other standard of its language. The flags follow Baekjoon's.

mod mend;
mod notes;

use self::mend::Mended;
pub(crate) use self::mend::mend;
pub(crate) use self::notes::BuildNote;
use super::edit::Dialect;

/// A version of a language, and its flags.
pub(crate) type Standard = (&'static str, &'static [&'static str]);

pub(crate) const ONE_STANDARD: &[Standard] = &[("", &[])];
pub(crate) const C_STANDARDS: &[Standard] =
    &[("C11", &["-std=gnu11"]), ("C2x", &["-std=gnu2x"]), ("C90", &["-std=gnu90"])];
pub(crate) const CPP_STANDARDS: &[Standard] = &[
    ("C++20", &["-std=gnu++20"]),
    ("C++17", &["-std=gnu++17"]),
    ("C++14", &["-std=gnu++14"]),
    ("C++11", &["-std=gnu++11"]),
    ("C++23", &["-std=gnu++2b"]),
];
/// For a file that was taken for C++, and may be C.
pub(crate) const AS_C: Standard = ("C11", &["-x", "c", "-std=gnu11"]);

pub(crate) const C_FLAGS: [&str; 3] = ["-O2", "-DONLINE_JUDGE", "-DBOJ"];

/// Newer compilers refuse what Baekjoon's only warns of, such as `memset` without its header. The
/// first flag is for GCC, the last four for Clang.
pub(crate) const LENIENT_C: [&str; 6] = [
    "-fpermissive",
    "-w",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
];

/// What `bits/stdc++.h` stands for, which only GCC's library has.
const STANDARD_HEADERS: &str = "algorithm any array atomic bit bitset cassert cctype cerrno cfenv \
    cfloat charconv chrono cinttypes climits clocale cmath compare complex concepts \
    condition_variable csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar \
    cwctype deque exception forward_list fstream functional future initializer_list iomanip ios \
    iostream istream iterator limits list locale map memory mutex new numbers numeric optional \
    ostream queue random ranges ratio regex set span sstream stack stdexcept streambuf string \
    string_view thread tuple type_traits typeindex typeinfo unordered_map unordered_set utility \
    valarray variant vector";

/// The text of `bits/stdc++.h`.
pub(crate) fn all_headers(but: &[&str]) -> String {
    let names = STANDARD_HEADERS.split_whitespace().filter(|name| !but.contains(name));
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    names.map(include).collect::<Vec<_>>().concat()
}

/// The flags that make a build quick, and not the program.
pub(crate) fn unoptimized(dialect: Dialect) -> &'static [&'static str] {
    match dialect {
        // In C, an `inline` function has no body of its own, and links only if it is inlined.
        Dialect::C => &["-O0", "-w", "-Dinline="],
        Dialect::Cpp => &["-O0", "-w"],
        Dialect::Python | Dialect::Java => &[],
    }
}

pub(crate) struct Attempts<P> {
    /// The program and its standard, or else the compiler's words under each standard.
    pub(crate) result: Result<(P, Standard), Vec<String>>,
    /// What had to be done, or what may have stood in the way.
    pub(crate) notes: Vec<BuildNote>,
}

/// `attempt` gives the program or the compiler's words, or an error that ends all attempts.
pub(crate) fn try_standards<P, E>(
    source: &[u8],
    standards: &[Standard],
    mut attempt: impl FnMut(&[u8], Standard) -> Result<Result<P, String>, E>,
) -> Result<Attempts<P>, E> {
    let Mended { text, changes, suspects } = mend(source);
    let (mut source, mut notes, mut rejections) = (source, Vec::new(), Vec::new());
    for &standard in standards {
        let mut result = attempt(source, standard)?;
        if result.is_err() && notes != changes {
            (source, notes) = (text.as_bytes(), changes.clone());
            result = attempt(source, standard)?;
        }
        match result {
            Ok(program) => {
                let other =
                    BuildNote::OtherStandard { usual: standards[0].0, standard: standard.0 };
                notes.extend((!rejections.is_empty()).then_some(other));
                return Ok(Attempts { result: Ok((program, standard)), notes });
            }
            Err(output) => rejections.push(output),
        }
    }
    let named = suspects.into_iter().filter(|(line, note)| {
        rejections.iter().any(|output| match note {
            // The linker is the one to miss it, and names no line.
            BuildNote::ScanfWithSizes { .. } => output.contains("scanf_s"),
            _ => names_line(output, *line),
        })
    });
    notes.extend(named.map(|(_, note)| note).take(3));
    Ok(Attempts { result: Err(rejections), notes })
}

/// Whether a compiler's message is about this line, in any of the usual spellings.
fn names_line(output: &str, line: usize) -> bool {
    let spellings =
        [format!(":{line}:"), format!(":{line}\n"), format!("({line},"), format!("line {line}\n")];
    let output = output.replace('\r', "");
    spellings.iter().any(|spelling| output.contains(spelling))
}
