//! Small files that are refused, with the place and the cause.

use super::read;
use crate::base::messages::{Language, Say};
use crate::board::Board;
use crate::formats::Problem;
use crate::formats::read::{Format, Reader};

/// Each case is a text with `|` for a line break, a place, and words from the message.
fn assert_refuses(reader: &Reader, cases: &[(&str, &str, &str)]) {
    let wrong: Vec<_> = cases
        .iter()
        .map(|&(text, place, words)| (text, place, words, read(reader, text.replace('|', "\n"))))
        .filter(|(_, place, words, found)| {
            !found.as_ref().is_err_and(|error| {
                error.starts_with(&format!("{place}: ")) && error.contains(words)
            })
        })
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn broken_grids() {
    assert_refuses(
        &Reader::new(),
        &[
            ("", "1:1", "empty"),
            (" | |", "1:1", "empty"),
            ("hello|world", "1:1", "no board found"),
            ("N=3", "1:1", "ends before any row"),
            ("1799|3|1 0 1|0 1 1|1 1 1", "1:1", "neither the size"),
            (",0,1|0,1,0|1,0,1", "1:1", "look like cells"),
            (r#"{"n": 2, "board": [[1,0],[0,1]]}"#, "1:1", "a JSON object"),
            ("{|  \"board\": [[1,0],[0,1]]|}", "2:3", "a JSON object"),
            (",1,1|,1,0|1,1,1", "3:1", "empty column"),
            ("  a b c|4 1 0 1|3 0 1 1|2 1 1 1", "5:1", "should start with 1"),
            ("one 1 two|1 0 1|0 1 1", "1:1", "a board without a header"),
            ("3|1 1 1|1 1 1|", "4:1", "too few rows"),
            ("3|1 1 1|ans: 4", "3:1", "too few rows"),
            ("99999 99999|", "2:1", "too few rows"),
            ("2|1 1|1 1|1 1", "4:1", "a row too many"),
            ("2|11|11||10", "5:1", "a row too many"),
            ("오답 반례|3|1 1|1 1|1 1", "3:4", "header on line 2 says 3"),
            ("1|1|ans: 1|3", "4:1", "no rows follow"),
            ("1|1|1", "3:1", "a row too many"),
            ("2|11|11|2", "4:1", "no rows follow"),
            ("2|1 1|1 1 1", "3:5", "has 3 cells, but the header on line 1 says 2"),
            ("111|11|111", "2:3", "has 2 cells, but the first row has 3"),
            ("10|111111111", "2:10", "header on line 1 says 10"),
            ("1,1,1|1,,1|1,1,1", "2:3", "empty"),
            ("1\t1\t1|1\t\t1|1\t1\t1", "2:3", "empty"),
            ("1\t1\t|1\t1\t|\t1\t1", "3:2", "a cell is empty"),
            ("1\t0\t0|\t\t|0\t0\t1", "2:1", "this row is empty"),
            ("1,0|0,1|,|0,1", "3:1", "this row is empty"),
            (",,|1,1,|,,", "1:1", "this row is empty"),
            ("1\t\t1|1\t\t|\t\t1", "1:3", "this cell is empty"),
            ("1,0|0,1|,", "3:1", "this row is empty"),
            ("1,0|,|,|0,1", "2:1", "this row is empty"),
            (",0,1|0,1,1|1,0,1|2,1,1|3,0,0|5,0,0", "6:1", "should start with 4"),
            ("1 0|#if 0|1 1|#endif|0 1", "2:1", "`#if`"),
            ("1 0|/* 1 1 */|0 1", "2:4", "comment may be a row"),
            ("2|11|11|/* 2|10|01", "4:1", "has no `*/`"),
            ("{{1, 0},|#if 0|{1, 1},|#endif|{0, 1}}", "2:1", "`#if`"),
            ("[1, 0]|[0, 1]||[1, 1]|[1, 1]", "4:1", "one board or two"),
            ("N=4|1 1 1 1|1 0 0 1|1 0 0 0", "5:1", "too few rows"),
            ("N=3|2|11|11", "2:1", "is 2 × 2, but line 1 says 3 × 3"),
            ("n = 3|[[1, 0], [0, 1]]", "2:1", "is 2 × 2, but line 1 says 3 × 3"),
            ("3|1|1|1|0", "1:1", "neither the size of a board nor the number of boards"),
            ("1|2|11|11|2|11|11", "5:1", "a board too many"),
            ("0 3|2 5|7 1|4 4", "1:1", "size"),
            ("1,,1|,1,|1,,1", "1:3", "empty"),
            ("1 #|1 0", "1:3", "size"),
            ("forbiden 8 8|0 0|1 1", "1:1", "a list starts with"),
            ("# 1 0 1|1 1 1|1 1 1", "1:3", "comment may be a row"),
            ("0", "1:1", "can't be a board's size"),
            ("-3|1", "1:1", "can't be a board's size"),
            ("2.5|1", "1:1", "can't be a board's size"),
            ("100001|1", "1:1", "past the limit of 100000"),
            ("2 99999999999999999999999|1", "1:3", "past the limit"),
            ("1000", "1:1", "one row needs a header"),
            (".|.", "1:1", "one column needs a header"),
            ("11|11||11|11", "4:1", "one board or two"),
            (&format!("11|11|11||11{}", "|".repeat(200)), "5:1", "one board or two"),
            ("11|11|---|11|11", "4:1", "alone in its file"),
            ("2 1 1 1", "1:8", "needs 4 cells, but this has 3"),
            ("2 1 1 1 1 1", "1:12", "has 5"),
            ("// 2|// 1 1|1 1", "3:1", "this one does not"),
            ("2|1 1|1\0", "3:2", "binary"),
        ],
    );
}

#[test]
fn broken_cells() {
    assert_refuses(
        &Reader::new(),
        &[
            ("My board|□ ■ □ □ ■|■ □ □ ■ □", "2:1", "`□` is not a cell"),
            ("2|1 2|1 1", "2:3", "`2` is not a cell"),
            ("1 2 1|1 1 1", "1:3", "`2` is not a cell"),
            ("1 1|1 1|1 2", "3:3", "`2` is not a cell"),
            ("2|1 0.5|1 1", "2:3", "`0.5` is not a cell"),
            ("3|1 11|1 1 1|1 1 1", "2:3", "not one cell"),
            ("1O|11|11", "1:2", "`O` is not a cell"),
            ("11|11|1O", "3:2", "`O` is not a cell"),
            ("11|1O|11", "2:2", "`O` is not a cell"),
            ("1 l 1|1 1 1|1 1 1", "1:3", "`l` is not a cell"),
            ("1,1,0|0,1,0|nan,nan,1", "3:1", "`nan` is not a cell"),
            ("1,0,1|0,1,1|#N/A,1,0", "3:1", "`#N/A` is not a cell"),
            ("yes,no|1,0|0,1", "1:1", "`yes` is not a cell"),
            ("TRUE,FALSE|1,0", "2:1", "mixes"),
            ("3|#?.|...|...", "2:2", "`?` is not a cell"),
            ("1 0|1 0   <- this is the last row", "2:7", "`<-` is not a cell"),
            ("<pre id=\"sample-input-1\">1 1 1|0 0 0|1 1 0|</pre>", "1:1", "not a cell"),
            (". .|. .|# ?", "3:3", "`?` is not a cell"),
            ("2 2|0 2|1 0", "2:3", "`2` is not a cell"),
            ("1 1 0 1 1|0 1 0 0 0|1 O 1 1", "3:3", "`O` is not a cell"),
            ("O 1 O O O|1 0 1 0 1|1 0 0 0 0", "1:1", "`O` is not a cell"),
            ("2|. .|O O", "2:1", "`.` is not a cell"),
            ("XX|XO|0.5O", "3:1", "is not a cell"),
            ("#XO|XOO|OOX", "1:1", "`#` is not a cell"),
            ("1 0|1 #", "2:3", "mixes"),
            ("2|11|OO", "2:1", "`1` is not a cell"),
            ("O O O|O - O|- O O", "2:3", "`-` is not a cell"),
            ("1 0|1 1|１ ０", "3:1", "`１` is not a cell"),
            ("x…|x.x.|.x..", "1:2", "`…` is not a cell"),
            ("NaN,1,0|0,1,0|1,0,1", "1:1", "`NaN` is not a cell"),
            ("1 0|0 1|inf 1", "3:1", "`inf` is not a cell"),
            ("1 0 0|0 1 1|1 n/a 1", "3:3", "`n/a` is not a cell"),
            ("Input: 1 1 1|1 1 1|1 1 1", "1:1", "not a cell"),
            ("1 1 1 is the first row|1 1 1|1 1 1", "1:7", "not a cell"),
            ("10|.#", "2:1", "mixes"),
            ("2|1 .|1 1", "2:3", "mixes"),
            ("2|1 1|1 \x1b[2J", "3:3", r"`\u{1b}[2J` is not a cell"),
        ],
    );
}

#[test]
fn broken_nested_lists() {
    assert_refuses(
        &Reader::new(),
        &[
            ("[[1,0],[1]]", "1:10", "has 1 cell"),
            ("[[1,,0],[1,1]]", "1:5", "empty"),
            ("[[1,0],[1,1]", "1:13", "not closed"),
            ("[[[[[[[[[[", "1:3", "does not belong"),
            ("[]", "1:1", "no board found"),
            ("[[]]", "1:3", "does not belong"),
            ("[1, 0, 1]", "1:1", "list of rows"),
            ("[[1 0 ... 1]|[1 0 ... 1]]", "1:7", "left out"),
            ("[[1]] [[1]]", "1:7", "does not belong"),
        ],
    );
}

#[test]
fn broken_lists_and_matrices() {
    let banner = "%%MatrixMarket matrix coordinate real";
    assert_refuses(
        &Reader::new(),
        &[
            ("allowed 3|0 0", "1:10", "expected `allowed ROWS COLS`"),
            ("forbidden 5x5|0 0|1 1", "1:14", "expected `forbidden ROWS COLS`"),
            ("allowed: 5 5|0 0|1 1", "1:1", "a list starts with"),
            ("forbidden 10000001 1", "1:11", "past the limit of 10000000"),
            ("allowed 3 3|0 0|3 1", "3:1", "from 0 to 2"),
            ("allowed 3 3|0 0|1 9", "3:3", "column 9 is off the board"),
            ("allowed 3 3|-1 0", "2:1", "not a row number"),
            ("allowed 3 3|col,row|0,1", "2:1", "not a row number"),
            ("allowed 3 3|0 0 1", "2:5", "expected `row col`"),
            (&format!("{banner} odd|1 1 0"), "1:39", "only `general`"),
            ("%%MatrixMarket matrix coordinate pattern general|2 2 1|1 1 0", "3:5", "is zero"),
            (&format!("{banner} general|"), "2:1", "no size line"),
            (&format!("{banner} general|2 1|3 1"), "2:1", "no size line"),
            ("%%MatrixMarket matrix array real symmetric|2 2|0|2|2|0", "6:1", "one triangle"),
            (&format!("{banner} symmetric|2 3 0"), "2:1", "must be square"),
            (&format!("{banner} general|2 2 2|1 1 1|"), "4:1", "ends after 1"),
            (&format!("{banner} general|2 2 1|1 1 1|2 2 1|"), "4:1", "a line too many"),
            (&format!("{banner} general|2 2 1|0 1 1"), "3:1", "from 1 to 2"),
            (&format!("{banner} general|2 2 1|1 1 one"), "3:5", "not a number"),
            (&format!("{banner} general|2 2 1|1 1"), "3:4", "expected `row col value`"),
        ],
    );
    assert_refuses(
        &Reader::new().format(Format::List),
        &[("2|11|11", "1:1", "a list starts with")],
    );
    let named = Reader::new().wall_symbols("#").unwrap();
    assert_refuses(&named, &[("allowed 1 1", "1:1", "only a grid")]);
}

#[test]
fn the_problems_name_their_faults() {
    let reader = |problem| Reader::new().format(Format::Problem(problem));
    assert_refuses(
        &reader(Problem::Boj2570),
        &[
            ("3", "2:1", "walls is missing"),
            ("3|2|1 1|", "4:1", "ends after 1"),
            ("3|1|0 1", "3:1", "from 1 to 3"),
        ],
    );
    assert_refuses(
        &reader(Problem::Boj1799),
        &[
            ("1 1|1", "1:3", "expected `N`"),
            ("1|.", "2:1", "not a cell"),
            ("1|1|1|1", "3:1", "a line too many"),
        ],
    );
    assert_refuses(&reader(Problem::Boj1574), &[("3 3 0|1 1", "2:1", "a line too many")]);
    assert_refuses(&reader(Problem::Boj1760), &[("1 2|0 3", "2:3", "`2` is a wall")]);
    assert_refuses(&reader(Problem::Boj9525), &[("1|.|.", "3:1", "a line too many")]);
}

#[test]
fn endless_input_is_refused_without_reading_it_all() {
    for (byte, words) in
        [(b'[', "does not belong"), (0, "binary"), (b'a', "too long"), (b'1', "past the limit")]
    {
        let error = Reader::new().read(std::io::repeat(byte)).next().unwrap().unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn text_full_of_comment_marks_is_refused() {
    for (start, piece) in [("1", " # 1"), ("1 O", "/**/"), ("1 ", "a/*a"), ("0 1", "\n#if")] {
        assert!((start.to_owned() + &piece.repeat(50_000)).parse::<Board>().is_err(), "{piece}");
    }
}

#[test]
fn parsing_wants_exactly_one_board() {
    let error = "1\n1\n1\n0".parse::<Board>().unwrap_err();
    assert!(error.to_string().starts_with("line 3, column 1: a second board"));
}

#[test]
fn a_wall_symbol_must_be_free() {
    for symbols in ["", "1", "#.", ",", "벽"] {
        assert!(Reader::new().wall_symbols(symbols).is_err(), "{symbols}");
    }
}

#[cfg(feature = "cli")]
#[test]
fn the_excerpt_of_a_long_line_is_short() {
    let half = "1 ".repeat(49_999);
    let error = format!("1 99999\n{half}가 {half}").parse::<Board>().unwrap_err();
    let expected = "\
big.txt:2:99999: `가` is not a cell
 2 | …1 1 1 1 1 1 1 1 1 1 1 1 가 1 1 1 1 1 1 1 1 1 1 1 …
   |                          ^";
    assert_eq!(error.report("big.txt", Language::En), expected);
}

#[test]
fn an_error_and_its_advice_come_in_korean_too() {
    let error = "1 2 1\n1 1 1".parse::<Board>().unwrap_err();
    for text in [&error.say(Language::Ko), error.advice(Language::Ko).unwrap()] {
        assert!(text.contains('`') && text.contains('칸'), "{text}");
    }
}

#[test]
fn a_line_that_names_a_format_is_never_skipped() {
    assert_refuses(
        &Reader::new(),
        &[
            ("2|11|11|allowed 3 3", "4:1", "starts a list"),
            ("Output|3|forbidden 9 9|0 0|1 1|0 1", "3:1", "starts a list"),
            ("Output|3|Input|# forbidden 9 9|0 0|1 1", "4:3", "starts a list"),
            ("2|11|11|%%MatrixMarket matrix array real general", "4:3", "or a matrix"),
            ("Forbidden|0 0|1 1", "1:10", "ROWS COLS"),
            ("# forbiden 9 9|0 0|1 1", "1:3", "a list starts with"),
        ],
    );
}

#[test]
fn a_third_symbol_is_refused() {
    let reader = Reader::new().allowed_symbol("255").unwrap();
    assert_refuses(
        &reader,
        &[("255 0 0|0 1 255", "2:3", "`0` is forbidden"), ("allowed 3 3", "1:1", "only a grid")],
    );
    assert_refuses(&Reader::new(), &[("O X X|X . O", "2:3", "not a cell")]);
    for symbol in ["", "a b", "1,0", "[", "'"] {
        assert!(Reader::new().allowed_symbol(symbol).is_err(), "{symbol}");
    }
}
