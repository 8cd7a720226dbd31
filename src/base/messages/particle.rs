//! Korean particles, whose form depends on the last sound of the word before them.

/// Each particle as it is after a consonant, and after a vowel.
#[cfg(test)]
pub(super) const PAIRS: [[&str; 2]; 9] = [
    ["이", "가"],
    ["은", "는"],
    ["을", "를"],
    ["과", "와"],
    ["으로", "로"],
    ["이나", "나"],
    ["이라고", "라고"],
    ["이라는", "라는"],
    ["이라서", "라서"],
];

#[derive(PartialEq)]
enum Ending {
    Vowel,
    /// ㄹ is a consonant, except that it takes 로.
    Rieul,
    Consonant,
}

/// The form of a particle that follows `word`, or both forms if its sound can't be told.
pub(super) fn after(word: &str, [after_consonant, after_vowel]: [&str; 2]) -> String {
    match ending(word) {
        Some(Ending::Vowel) => after_vowel.to_owned(),
        Some(Ending::Rieul) if after_vowel == "로" => after_vowel.to_owned(),
        Some(_) => after_consonant.to_owned(),
        None => match after_consonant.strip_suffix(after_vowel) {
            Some(optional) => format!("({optional}){after_vowel}"),
            None => format!("{after_consonant}({after_vowel})"),
        },
    }
}

fn ending(word: &str) -> Option<Ending> {
    /// Unicode orders the syllables by their final consonant last: none, ㄱ, … and ㄹ as the 8th.
    const FINALS: u32 = 28;
    const RIEUL: u32 = 8;

    let mut letters = word.trim_end_matches([')', ']', '`', '\'', '"']).chars().rev();
    let last = letters.next()?;
    let is_spelled = last.is_ascii_uppercase() || !letters.next().is_some_and(char::is_alphabetic);
    Some(match last.to_ascii_lowercase() {
        '가'..='힣' => match (u32::from(last) - u32::from('가')) % FINALS {
            0 => Ending::Vowel,
            RIEUL => Ending::Rieul,
            _ => Ending::Consonant,
        },
        '1' | '7' | '8' => Ending::Rieul,
        '0' | '3' | '6' | '′' => Ending::Consonant,
        '2' | '4' | '5' | '9' => Ending::Vowel,
        'l' | 'r' if is_spelled => Ending::Rieul,
        'm' | 'n' if is_spelled => Ending::Consonant,
        'a'..='z' if is_spelled => Ending::Vowel,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::after;

    #[test]
    fn particles_follow_the_sound_of_syllables_numbers_and_letters() {
        let with = |word: &str, pair| format!("{word}{}", after(word, pair));
        let subjects = ["비숍", "칸 3개", "10", "(3, 4)", "A4a", "N", "O", "nan", "#"];
        assert_eq!(
            subjects.map(|word| with(word, ["이", "가"])).join(" "),
            "비숍이 칸 3개가 10이 (3, 4)가 A4a가 N이 O가 nan이(가) #이(가)"
        );
        assert_eq!(
            ["열", "행", "7", "3", "2", "?"].map(|word| with(word, ["으로", "로"])).join(" "),
            "열로 행으로 7로 3으로 2로 ?(으)로"
        );
    }
}
