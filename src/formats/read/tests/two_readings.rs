//! Files whose first line or first column may or may not be cells.

use super::read;
use crate::formats::read::Reader;

fn with_walls() -> Reader {
    Reader::new().wall_symbols("2").unwrap()
}

/// `text` is refused on `line` for a cause with `word` in it, and each remedy gives its board.
#[track_caller]
fn assert_remedied(
    reader: &Reader,
    text: &str,
    (line, word): (u32, &str),
    remedies: &[(&str, &str)],
) {
    let error = read(reader, text).unwrap_err();
    let cause = error.split(" (").next().unwrap();
    assert!(cause.starts_with(&format!("{line}:")) && cause.contains(word), "{text}: {error}");
    for &(mended, board) in remedies {
        assert_eq!(read(reader, mended).as_deref(), Ok(board), "{mended}");
    }
}

#[test]
fn titles_that_are_also_a_row_are_refused_until_the_file_decides() {
    for separator in [",", ";", "\t", "  ", "|"] {
        let [titles, rows] = ["0 1\n", "0 0\n1 0\n"].map(|text| text.replace(' ', separator));
        let text = format!("{titles}{rows}");
        let sized = ["3 2", "3x2", "# 3 2"].map(|size| format!("{size}\n{text}"));
        let mut remedies = Vec::from(sized.each_ref().map(|text| (text.as_str(), "01/00/10")));
        remedies.push((&rows, "00/10"));
        assert_remedied(&Reader::new(), &text, (1, "titles"), &remedies);
    }
    assert_remedied(
        &with_walls(),
        "0,1,2\n1,2,0",
        (1, "titles"),
        &[("2 3\n0,1,2\n1,2,0", "01W/1W0")],
    );
    assert_remedied(&with_walls(), "0,1\n0,0\n1,1\n2,0", (1, "titles"), &[]);
    let ruled = "| 1 | 0 |\n|---|---|\n| 0 | 0 |";
    assert_remedied(&Reader::new(), ruled, (1, "titles"), &[(&format!("2\n{ruled}"), "10/00")]);
    assert_eq!(read(&Reader::new(), "0 1\n1 0").as_deref(), Ok("01/10"));
}

#[test]
fn a_rule_shows_titles_unless_the_size_counts_them() {
    let table = "|   0 |   1 |\n|----:|----:|\n|   0 |   0 |\n|   1 |   0 |\n";
    for (size, board) in [("", "00/10"), ("2\n", "00/10"), ("3 2\n", "01/00/10")] {
        assert_eq!(read(&Reader::new(), format!("{size}{table}")).as_deref(), Ok(board));
    }
}

#[test]
fn a_size_that_is_also_a_row_is_refused_until_the_file_decides() {
    let remedies = [("1x2\n1 0", "10"), ("2x2\n1 2\n1 0", "1W/10"), ("1 2\n1 0\n1\n1", "10 1")];
    assert_remedied(&with_walls(), "1 2\n1 0", (1, "size"), &remedies);
    let twos = Reader::new().allowed_symbol("2").unwrap();
    let remedies = [("2x2\n2 0\n0 2", "10/01"), ("3x2\n2 2\n2 0\n0 2", "11/10/01")];
    assert_remedied(&twos, "2 2\n2 0\n0 2", (1, "size"), &remedies);
}

#[test]
fn a_first_column_that_may_be_labels_is_named() {
    for (text, line) in [
        ("     c0  c1\nrow        \n0     0   0\n1     0   0\n", 3),
        ("col  c0  c1\nrow\n0     0   0\n1     0   0\n", 3),
        ("\"1\" 1 1 0\n\"2\" 1 0 0\n\"3\" 0 0 1\n", 3),
        ("      c0\nrow\n0    0.0\n1    0.0\n", 3),
        ("0,1,1\n1,1,0\n2,0,0\n", 3),
    ] {
        assert_remedied(&Reader::new(), text, (line, "labels"), &[]);
    }
    let longer = "     c0  c1\nrow\n0     0   1\n1     0   0\n2     1   1\n3     1   0\n";
    assert_eq!(read(&Reader::new(), longer).as_deref(), Ok("01/00/11/10"));
}

/// Every board of up to six cells and three columns.
#[test]
fn a_board_under_its_size_is_always_read() {
    for (rows, cols) in [(1, 1), (1, 2), (1, 3), (2, 1), (3, 1), (2, 2), (3, 2), (2, 3)] {
        for code in 0..3_u32.pow(rows * cols) {
            let cell = |at| (code / 3_u32.pow(at) % 3).to_string();
            let row = |row, separator| {
                (row * cols..(row + 1) * cols).map(cell).collect::<Vec<_>>().join(separator)
            };
            let lines = |separator| (0..rows).map(|at| row(at, separator)).collect::<Vec<_>>();
            let board = lines("").join("/").replace('2', "W");
            // `1 2` is itself a row here, and one that counts.
            let plain = ((rows, cols) != (1, 2)).then(|| format!("{rows} {cols}"));
            let side = (rows == cols).then(|| rows.to_string());
            for size in plain.into_iter().chain(side).chain([format!("{rows}x{cols}")]) {
                for separator in [" ", ","] {
                    let text = format!("{size}\n{}", lines(separator).join("\n"));
                    assert_eq!(read(&with_walls(), &text).as_ref(), Ok(&board), "{text}");
                }
            }
        }
    }
}

#[test]
fn the_only_row_with_circles_is_not_dropped_for_what_is_glued_to_it() {
    let glue = [
        ("<pre id=\"sample-input-1\">", ""),
        ("", "<br>"),
        ("<b>", "</b>"),
        ("`", "`"),
        ("Input:", ""),
        ("", "."),
    ];
    for (row, crosses) in [("OOO", "XXX"), ("oxo", "xxx"), ("O X", "X X"), ("XO", "XX")] {
        for (before, after) in glue {
            let glued = format!("{before}{row}{after}");
            for text in
                [format!("{glued}\n{crosses}\n{crosses}"), format!("{crosses}\n{crosses}\n{glued}")]
            {
                let found = read(&Reader::new(), &text);
                assert!(found.is_err(), "{text}: {found:?}");
            }
        }
    }
}
