//! Java, whose file must be named for its class, and whose `main` may be in any class.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path};

use super::build_dir::{BuildDir, Product, Refusal};
use super::recipes::{Built, JVM_FOLDER, companion};
use crate::verify::cases::folder::files_under;
use crate::verify::run::warm::SERVE_JAVA;

/// How a class file holds the name of `main`, and its usual type.
const NAME_OF_MAIN: &[u8] = b"\x01\x00\x04main";
const TAKES_STRINGS: &[u8] = b"([Ljava/lang/String;)V";
/// From this version of the class file on, `main` need not take anything.
const JAVA_25: u8 = 69;
const SERVE: &str = "judged.warm.Serve";
/// A JVM that does only brief work gains nothing from its slower compiler.
const BRIEF_WORK: &str = "-XX:TieredStopAtLevel=1";

pub(super) fn java(dir: &BuildDir<'_>) -> Built {
    let (java, text) = (companion(dir)?, String::from_utf8_lossy(dir.order.main));
    let name = public_class(&text).unwrap_or("Main");
    let (source, classes) = (dir.copy_as(&format!("{name}.java"))?, dir.path("classes"));
    let serve = dir.order.is_original.then(|| dir.write("Serve.java", SERVE_JAVA)).transpose()?;
    fs::create_dir(&classes)?;
    let mut javac = dir.tool()?;
    javac.args([BRIEF_WORK, "-XX:+UseSerialGC", "-XX:-UsePerfData"].map(|it| format!("-J{it}")));
    javac.args(["-encoding", "UTF-8", "-proc:none", "-d", "../classes"]);
    dir.compile(javac.arg(source).args(dir.helpers()).args(&serve))?;

    let main = main_class(&classes, name)?.ok_or(Refusal::NoMain)?;
    let running = |flag: &str, main: &str| {
        vec![java.clone(), flag.into(), "-cp".into(), classes.clone().into(), main.into()]
    };
    let mut product = Product::command(running(JVM_FOLDER, &main));
    product.warm_words = serve.map(|_| running(BRIEF_WORK, SERVE));
    Ok(product)
}

/// The name of the least indented public class.
fn public_class(text: &str) -> Option<&str> {
    let declarations =
        text.lines().filter(|line| !line.trim_start().starts_with(['/', '*'])).filter_map(|line| {
            let words = line.split(|c: char| !c.is_alphanumeric() && !"_$".contains(c));
            let words: Vec<_> =
                words.filter(|word| !["", "final", "abstract"].contains(word)).collect();
            let found = words.windows(3).find(|three| three[..2] == ["public", "class"])?;
            Some((line.len() - line.trim_start().len(), found[2]))
        });
    declarations.min_by_key(|&(indent, _)| indent).map(|(_, name)| name)
}

/// Of the classes with a `main`, one where it takes strings, and of those the one called `wanted`.
fn main_class(root: &Path, wanted: &str) -> std::io::Result<Option<String>> {
    let mut classes = Vec::new();
    for path in files_under(root)? {
        let bytes = fs::read(&path)?;
        let holds = |mark| memchr::memmem::find(&bytes, mark).is_some();
        if holds(NAME_OF_MAIN) && (holds(TAKES_STRINGS) || bytes.get(7) >= Some(&JAVA_25)) {
            let name = path.strip_prefix(root).unwrap_or(&path).with_extension("");
            let is_wanted = name.ends_with(wanted);
            let name = name.to_string_lossy().replace(MAIN_SEPARATOR, ".");
            classes.extend((name != SERVE).then(|| (!holds(TAKES_STRINGS), !is_wanted, name)));
        }
    }
    Ok(classes.into_iter().min().map(|(.., name)| name))
}

#[cfg(test)]
mod tests {
    use super::public_class;

    #[test]
    fn the_file_is_named_for_the_outer_public_class() {
        let source = "// public class Old\nclass A {\n  public class Node {}\n}\npublic final class BOJ_1799{}";
        assert_eq!(public_class(source), Some("BOJ_1799"));
        assert_eq!(public_class("class Main { public static class Node {} }"), None);
    }
}
