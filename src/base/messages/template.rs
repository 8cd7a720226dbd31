//! The placeholders in a sentence.
//!
//! | Placeholder | Becomes |
//! |---|---|
//! | `{rows}` | the field `rows` |
//! | `{rows:row\|rows}`, in English | the first word if the field is 1, and otherwise the second |
//! | `{rows:이\|가}`, in Korean | the particle that fits the field's last sound |
//!
//! Braces around anything else stay as they are. A field's own text is never searched for
//! placeholders, so users' text stays text.

use super::{Language, particle};

/// The template of `language` from an English and a Korean one, with its fields filled in.
pub(crate) fn fill(templates: [&str; 2], language: Language, fields: &[(&str, String)]) -> String {
    let mut rest = templates[language as usize];
    let mut text = String::new();
    while let Some((before, placeholder, after)) = next_placeholder(rest) {
        text.push_str(before);
        let field = fields.iter().find(|(name, _)| *name == placeholder.name);
        match (field.map(|(_, value)| value), placeholder.choice, language) {
            (None, ..) => text.push_str(&rest[before.len()..rest.len() - after.len()]),
            (Some(value), None, _) => text.push_str(value),
            (Some(value), Some([one, many]), Language::En) => {
                text.push_str(if value == "1" { one } else { many });
            }
            (Some(value), Some(pair), Language::Ko) => {
                text.push_str(&particle::after(value, pair));
            }
        }
        rest = after;
    }
    text + rest
}

struct Placeholder<'a> {
    name: &'a str,
    choice: Option<[&'a str; 2]>,
}

/// The first placeholder, between the text before it and the text after it.
fn next_placeholder(template: &str) -> Option<(&str, Placeholder<'_>, &str)> {
    template.match_indices('{').find_map(|(start, _)| {
        let (inside, after) = template[start + 1..].split_once('}')?;
        let (name, choice) = match inside.split_once(':') {
            Some((name, choice)) => (name, Some(choice.split_once('|')?.into())),
            None => (inside, None),
        };
        let is_name = name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '.'));
        is_name.then_some((&template[..start], Placeholder { name, choice }, after))
    })
}

/// Panics unless each language has its own sentence, both use exactly `fields`, and the Korean
/// one leaves every particle after a field to be chosen.
#[cfg(test)]
pub(crate) fn assert_complete([en, ko]: [&str; 2], fields: &[&str]) {
    use std::collections::BTreeSet;

    fn placeholders(template: &str) -> impl Iterator<Item = (&str, Placeholder<'_>, &str)> {
        std::iter::successors(next_placeholder(template), |(.., after)| next_placeholder(after))
    }
    let has_hangul = |text: &str| text.contains(|c| ('가'..='힣').contains(&c));
    let own_words: String = en.split('{').map(|part| part.rsplit('}').next().unwrap()).collect();
    let needs_translation = own_words.split(' ').filter(|word| word.len() > 3).count() > 1;
    assert!(!en.is_empty() && !ko.is_empty() && !has_hangul(en), "{en}");
    assert!(has_hangul(ko) || !needs_translation, "no Korean for: {en}");
    for template in [en, ko] {
        let used: BTreeSet<_> = placeholders(template).map(|(_, found, _)| found.name).collect();
        assert_eq!(used, fields.iter().copied().collect(), "{template}");
    }
    for (_, placeholder, after) in placeholders(ko) {
        let word = after.trim_start_matches(['`', '\'', '”', '’']).split([' ', ',', '.']).next();
        let is_fixed = particle::PAIRS.as_flattened().contains(&word.unwrap());
        assert!(placeholder.choice.is_some() || !is_fixed, "a fixed particle in: {ko}");
        assert!(placeholder.choice.is_none_or(|pair| particle::PAIRS.contains(&pair)), "{ko}");
    }
}

#[cfg(test)]
mod tests {
    use std::panic::catch_unwind;

    use super::*;

    const ROWS: [&str; 2] = ["{n} {n:row|rows} in {{1, 0}}", "행의 수는 {n}{n:이|가} 맞습니다"];

    #[test]
    fn fields_choose_their_plural_and_their_particle() {
        assert_eq!(fill(ROWS, Language::En, &[("n", "1".into())]), "1 row in {{1, 0}}");
        assert_eq!(fill(ROWS, Language::En, &[("n", "21".into())]), "21 rows in {{1, 0}}");
        assert_eq!(fill(ROWS, Language::Ko, &[("n", "1".into())]), "행의 수는 1이 맞습니다");
        assert_eq!(fill(ROWS, Language::Ko, &[("n", "2".into())]), "행의 수는 2가 맞습니다");
    }

    #[test]
    fn a_field_is_never_read_as_a_template() {
        let fields = [("a", "{b}".into()), ("b", "{a}".into())];
        assert_eq!(fill(["{a} {b} {c}", ""], Language::En, &fields), "{b} {a} {c}");
    }

    #[test]
    fn an_incomplete_message_fails_its_test() {
        assert_complete(ROWS, &["n"]);
        for korean in ["행이 없습니다", "{m}개 행", "{n} rows", "`{n}`은 틀립니다", "{n:가|이}"]
        {
            let outcome = catch_unwind(|| assert_complete(["there were {n} rows", korean], &["n"]));
            assert!(outcome.is_err(), "{korean}");
        }
    }
}
