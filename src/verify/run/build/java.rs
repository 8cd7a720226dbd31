//! Java, whose file must be named for its class, and whose `main` may be in any class.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path};

use super::workshop::{Built, Refusal, Workshop};
use crate::verify::cases::folder::files_under;

/// How a class file holds the name of `main`, and its usual type.
const NAME_OF_MAIN: &[u8] = b"\x01\x00\x04main";
const TAKES_STRINGS: &[u8] = b"([Ljava/lang/String;)V";
/// From this version of the class file on, `main` need not take anything.
const JAVA_25: u8 = 69;

pub(super) fn java(shop: &Workshop<'_>) -> Built {
    let java = shop.companion("java", "Java")?;
    let text = String::from_utf8_lossy(&shop.order.bytes);
    let name = public_class(&text).unwrap_or("Main");
    let file = format!("{name}.java");
    shop.copy_as(&file)?;
    let flags = ["-encoding", "UTF-8", "-d", ".", &file];
    shop.compile(shop.tool().current_dir(shop.directory).args(flags).args(shop.copy_helpers()?))?;
    let main = main_class(shop.directory, name)?.ok_or(Refusal::NoMain)?;
    Ok(vec![java.into(), "-cp".into(), "..".into(), main.into()])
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
            classes.push((!holds(TAKES_STRINGS), !is_wanted, name));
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
