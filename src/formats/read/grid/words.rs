//! The words that the reader knows, in English and Korean.

use std::collections::BTreeSet;

use crate::formats::read::text::{self, REPLACED, is_space};

/// Korean joins particles to its words, so its words match at the start of longer ones.
const ANSWERS: &str = "out output ans answer result expected correct 출력 답 정답 오답 결과";
const HEADINGS: &str = "input example ex sample case test testcase tc board chessboard chess grid \
    map maze matrix table sheet figure puzzle problem data boj baekjoon bishop bishops rook rooks \
    end eof 입력 예제 예시 반례 테스트 케이스 문제 판 체스 보드 백준 비숍 룩";
/// What programs and people write where a cell should be.
const STAND_INS: &str = "nan na n/a #n/a <na> nat null none nil inf -inf undefined error missing \
    unknown empty blank void yes no on off one zero true false open free wall blocked ? ?? - _ ... \
    … ⋮ 없음 빈칸 참 거짓 예 아니오";
const ARROWS: [&str; 4] = ["->", "=>", "→", "= "];

fn lists(list: &str, word: &str) -> bool {
    let matches = |known: &str| {
        known.eq_ignore_ascii_case(word) || !known.is_ascii() && word.starts_with(known)
    };
    list.split(' ').any(matches)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

fn is_heading(word: &str) -> bool {
    lists(HEADINGS, word) || lists(ANSWERS, word)
}

/// Whether it starts as titles and answers do: `Case …`, `[BOJ] …`, `-> …`.
pub(super) fn starts_with_heading(text: &str) -> bool {
    let start = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    ARROWS.iter().any(|arrow| text.starts_with(arrow))
        || start.starts_with(char::is_alphabetic) && words(start).next().is_some_and(is_heading)
}

pub(super) fn has_heading(text: &str) -> bool {
    words(text).any(is_heading) || text::words(text).any(is_illegible)
}

/// Whether it is a word in another encoding, and so may be any of ours. A `○` is no such word: it
/// has only two bytes, or stands among crosses.
pub(super) fn is_illegible(word: &str) -> bool {
    let foreign = word.chars().take_while(|c| !c.is_ascii()).count();
    word.contains(REPLACED) && foreign > 2 && !word.contains(['O', 'o', 'X', 'x'])
}

/// Whether it has a heading's word, starts with a name, or is a sentence: `the answer is 1`,
/// `Week 1`, `free cells are 1`.
pub(super) fn reads_like_title(text: &str) -> bool {
    let first = text.split(is_space).next().unwrap_or_default();
    let is_name = first.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
    let is_sentence = first.starts_with(char::is_alphabetic)
        && words(text).filter(|word| word.len() > 1).collect::<BTreeSet<_>>().len() >= 3;
    is_name && first.chars().count() > 1 && !is_stand_in(first) || is_sentence || has_heading(text)
}

/// Whether no row could look like this: `예제 입력 1`, `Case #10`, `10)`, `7 bishops`, a code fence.
pub(super) fn is_plainly_text(text: &str) -> bool {
    let is_fence = ["```", "'''", "\"\"\"", "~~~"].iter().any(|fence| {
        text.strip_prefix(fence)
            .is_some_and(|rest| rest.chars().all(|c| c.is_ascii_alphabetic() || "`+".contains(c)))
    });
    let is_digit = |c: char| c.is_ascii_digit();
    let is_caption = text.starts_with(is_digit)
        && [" bishop", " rook"].contains(&text.trim_start_matches(is_digit).trim_end_matches('s'));

    let numbered = text.trim_end_matches([':', ')']);
    let name = numbered.trim_end_matches(is_digit);
    let is_numbered = (1..=2).contains(&(numbered.len() - name.len()))
        && name.chars().all(|c| c.is_alphabetic() || is_space(c) || c == '#')
        && words(name).all(is_heading)
        && (starts_with_heading(name) || name.is_empty() && text.ends_with(')'));
    is_fence || is_caption || is_numbered
}

/// Whether a word may have taken the place of a cell: `NaN`, `?`, or a look-alike such as `O`.
pub(super) fn is_stand_in(word: &str) -> bool {
    let repeats = |known: &str| {
        word.len().is_multiple_of(known.len())
            && word
                .as_bytes()
                .chunks(known.len())
                .all(|part| part.eq_ignore_ascii_case(known.as_bytes()))
    };
    // A run of signs is a rule, not a run of cells.
    let is_known =
        |known: &str| repeats(known) && (word == known || word.contains(char::is_alphabetic));
    !word.is_empty()
        && (STAND_INS.split(' ').any(is_known) || word.chars().all(|c| "OolI０１".contains(c)))
}

/// Whether the text announces an answer, as `예제 출력 1`, `ans: 4` and `->4` do. Replaced
/// bytes may have.
pub(super) fn is_answer_label(text: &str) -> bool {
    let is_korean_label = |known: &str| !known.is_ascii() && text.contains(known);
    ARROWS.iter().any(|arrow| text.starts_with(arrow))
        || ANSWERS.split(' ').any(is_korean_label)
        || words(text).any(|word| lists(ANSWERS, word))
        || text.contains(REPLACED)
}

/// Whether a label holds its answer, as `ans: 4` does. In `Output 4`, the 4 numbers the example.
pub(super) fn gives_its_number(label: &str) -> bool {
    label
        .rsplit_once([':', '=', '>', '→'])
        .is_some_and(|(_, rest)| rest.contains(|c: char| c.is_ascii_digit()))
}
