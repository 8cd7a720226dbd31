//! Small files and the boards in them.

use super::read;
use crate::board::Piece;
use crate::formats::Problem;
use crate::formats::read::{Format, Reader};

fn assert_reads(reader: &Reader, cases: &[(&str, &str)]) {
    let wrong: Vec<_> = cases
        .iter()
        .map(|&(text, boards)| (text, boards, read(reader, text)))
        .filter(|(_, boards, found)| found.as_deref() != Ok(boards))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_ordinary_form_gives_the_same_board() {
    let forms = [
        "3\n1 1 0\n0 1 0\n1 0 1\n",
        "3 3\r\n1 1 0\r\n0 1 0\r\n1 0 1",
        "3\r1 1 0\r0 1 0\r1 0 1\r",
        "110\r\r\n010\r\r\n101\r\r\n",
        "3\r\n110\r\n010\r\n101\r\n\x1a",
        "\n\n  3 \n\n 1 1 0  \n\n\n0  1 0\t\n1 0 1\n\n",
        "110\n\n010\n\n101\n",
        "\u{feff}3\n1\u{a0}1\u{a0}0\n0\u{3000}1\u{3000}0\n1 0 1\u{200b}\n",
        "1\t1\t0\n0\t1\t0\n1\t0\t1\n",
        "3,,,\n1,1,0,\n0,1,0,\n1,0,1,\n,,,\n,,,\n",
        "Data,,\n,,\n1,1,0\n0,1,0\n1,0,1\n,,\n,,\n",
        "1; 1; 0\n0; 1; 0\n1; 0; 1\n",
        "\"1\",\"1\",\"0\"\n\"0\",\"1\",\"0\"\n\"1\",\"0\",\"1\"\n",
        "1.0 1.0 0.0\n0.0 1.0 0.0\n1.0 0.0 1.0\n",
        "# 3\n1.000e+00 1.000e+00 0.000e+00\n0.000e+00 1.000e+00 0.000e+00\n1.000e+00 0.000e+00 1.000e+00\n",
        "1E+00,1,0\n0,1e+0,0\n1,0,1.\n",
        "[[1,1,0],[0,1,0],[1,0,1]]",
        "'''\n3\n1 1 0\n0 1 0\n1 0 1\n'''",
        "\"\"\"\n110\n010\n101\n\"\"\"",
        "\t1\t1\t0\n\t0\t1\t0\n\t1\t0\t1\n",
        "```\nforbidden 3 3\n0 2\n1 0\n1 2\n2 1\n```",
        "array([[1, 1, 0], [0, 1, 0], [1, 0, 1]], dtype=int8)",
        "expected: 3\n110\n010\n101",
        "Output\n3\nInput\n110\n010\n101",
        "# forbidden 3 3\n0 2\n1 0\n1 2\n2 1",
        "[\n  [\n    1,\n    1,\n    0\n  ],\n  [0, 1, 0],\n  [1, 0, 1],\n]\n",
        "[[1. 1. 0.]\n [0. 1. 0.]\n [1. 0. 1.]]\n",
        "array([[ True,  True, False],\n       [False,  True, False],\n       [ True, False,  True]], dtype=bool)",
        "int board[3][3] = {{1, 1, 0}, {0, 1, 0}, {1, 0, 1}};",
        "[1, 1, 0]\n[0, 1, 0]\n[1, 0, 1]\n",
        "board = [\"..#\", \"#.#\", \".#.\"]",
        "[['.', '.', '#'], ['#', '.', '#'], ['.', '#', '.']]",
        "..#\nx.X\n.*.\n",
        "3\n. . #\n# . #\n. # .\n",
        "3 1 1 0 0 1 0 1 0 1",
        "O O X\nX O X\nO X O",
        "OoX\nxOX\nOxo",
        "3\noox\nxox\noxo",
        "[['○', '○', '×'], ['×', '○', '×'], ['○', '×', '○']]",
        "OX\n3\n110\n010\n101\nO",
        "((1,1,0),(0,1,0),(1,0,1))",
        "board = (\n  (1, 1, 0),\n  (0, 1, 0),\n  (1, 0, 1),\n)",
        "np.array([(1, 1, 0), (0, 1, 0), (1, 0, 1)])",
        "3\n110\n010\n101\n[(0, 0), (0, 1)]",
        "     1\t3\n     2\t1 1 0\n     3\t0 1 0\n     4\t1 0 1\n",
        "# allowed = 1\n110\n010\n101",
        "Forbidden\n3\n110\n010\n101",
        "Allowance 2024\n3 3\n110\n010\n101",
        "allowed cells are 1\n1 1 0\n0 1 0\n1 0 1",
        "3 . . # # . # . # .",
        "예제 입력 1\n3\n1 1 0\n0 1 0\n1 0 1\n예제 출력 1\n3\n",
        "Input:\n```text\n1 1 0\n0 1 0\n1 0 1\n```\nOutput:\n```\n3\n```\n",
        "/*\n3\n1 1 0\n0 1 0\n1 0 1\n*/\n",
        "/* 3\n1 1 0\n0 1 0\n1 0 1 */\n",
        "/**\n * 3\n * 1 1 0\n * 0 1 0\n * 1 0 1\n */\n",
        "/*\n..#\n#.#\n.#.\n*/",
        "// test\n// 3\n// 1 1 0\n// 0 1 0\n// 1 0 1\n// ans: 3\n",
        "#\n# 1 1 0\n# 0 1 0\n# 1 0 1\n#\n",
        "# 3\n# ..#\n# #.#\n# .#.\n",
        "# my board\n110\n010\n101\n",
        "#1\n3\n110\n010\n101\n",
        "[BOJ] 1799\n-----\n110\n010\n101\n-----\n->3\n",
        "Case 1\n1 1 0\n0 1 0\n1 0 1\nans: 3\n",
        "allowed 3 3\n0 0\n0 1\n1 1\n2 0\n2 2\n0 0\n",
        "```\nforbidden,3,3\r\nrow,col\r\n0,2\r\n1\t0\r\n1, 2\r\n\r\n2 1",
        "%%MatrixMarket matrix coordinate pattern general\n% note\n3 3 5\n1 1\n1 2\n2 2\n3 1\n3 3\n",
        "%%MatrixMarket matrix coordinate real general\n3 3 6\n1 1 1\n1 2 1\n1 3 -0.0e5\n2 2 1e-400\n3 1 -2\n3 3 -2\n",
        "%%MatrixMarket matrix array integer general\n3 3\n1\n0\n7\n1\n1\n0\n0\n0\n1\n",
    ];
    assert_reads(&Reader::new(), &forms.map(|text| (text, "110/010/101")));
}

#[test]
fn comments_are_never_read() {
    let forms = [
        "1 1 0 // 1 1 1\n0 1 0 # middle\n1 0 1 /* last */ % 3\n",
        "1 1 0\n// the middle row\n0 1 0\n/* and\nthe last */ 1 0 1\n",
        "3 // size\n1 1 0\n// 1 1 1\n0 1 0\n/*\n1 1 1\n*/\n1 0 1\n",
        ". . # # top\n# remark\n# . #\n. # . // end\n",
        "// 2\n// 1 1\n// 1 1\n3\n110\n010\n101\n# 2\n# 11\n# 11\n",
        "/*\n2\n11\n11\n*/\n<!--\n1\n1\n-->\n3\n110\n010\n101\n",
        "int a[3][3] = {\n  {1, 1, 0},  // top\n  /* {1, 1, 1}, */\n  {0, 1, 0},\n  // {0, 0, 0},\n  {1, /* 1, */ 0, 1},\n};\n",
        "int[][] a = new int[][] { // [rows]\n  {1, 1, 0},\n  {0, 1, 0},\n  {1, 0, 1}\n};\n",
        "n = 3\nboard = [  # {\n    [1, 1, 0],  # ]\n    # [1, 1, 1],\n    [0, 1, 0],\n    [1, 0, 1],\n]\n",
        "grid = [\n  '..#',  # top\n  # '...',\n  '#.#',\n  '.#.',\n]\n",
        "// 3\n// 1 1 0 // top\n// // 1 1 1\n// 0 1 0\n// 1 0 1\n",
        "/* 1 1 0 */\n/* 0 1 0 */\n/* 1 0 1 */\n",
        "# 3\n# . . #\n# # . #\n# . # .\n",
        "forbidden 3 3 // holes\n0 2 # corner\n# 0 0\n1 0\n/*\n1 1\n*/\n1 2\n2 1\n",
    ];
    assert_reads(&Reader::new(), &forms.map(|text| (text, "110/010/101")));
}

#[test]
fn tables_lose_their_titles_and_labels() {
    let forms = [
        ",0,1,2\n0,1,1,0\n1,0,1,0\n2,1,0,1\n",
        "0,1,2\n1,1,0\n0,1,0\n1,0,1\n",
        "\t0\t1\t2\n0\t1\t1\t0\n1\t0\t1\t0\n2\t1\t0\t1\n",
        "   0  1  2\n0  1  1  0\n1  0  1  0\n2  1  0  1\n\n[3 rows x 3 columns]\n",
        "       a      b      c\n0   True   True  False\n1  False   True  False\n2   True  False   True\n",
        "id,left,middle,right\n1,1,1,0\n2,0,1,0\n3,1,0,1\n",
        ",x,y,z\ntop,1,1,0\nmid,0,1,0\nlow,1,0,1\n",
        "x,y,z\n1,1,0\n0,1,0\n1,0,1\n",
        "col 1\tcol 2\tcol 3\n1\t1\t0\n0\t1\t0\n1\t0\t1\n",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,1,0\n\"2\",0,1,0\n\"3\",1,0,1\n",
        "\"V1\" \"V2\" \"V3\"\n\"1\" TRUE TRUE FALSE\n\"2\" FALSE TRUE FALSE\n\"3\" TRUE FALSE TRUE\n",
        "     [,1] [,2] [,3]\n[1,]    1    1    0\n[2,]    0    1    0\n[3,]    1    0    1\n",
        "Board,,,\n,A,B,C\n1,1,1,0\n2,0,1,0\n3,1,0,1\n",
        "3\n,A,B,C\n1,1,1,0\n2,0,1,0\n3,1,0,1\n",
        "TRUE,TRUE,FALSE\nFALSE,TRUE,FALSE\nTRUE,FALSE,TRUE\n",
        "1,0;1,0;0,0\n0,0;1,0;0,0\n1,0;0,0;1,0\n",
        "| 1 | 1 | 0 |\n|---|---|---|\n| 0 | 1 | 0 |\n| 1 | 0 | 1 |\n",
        "|    |   0 |   1 |   2 |\n|---:|----:|----:|----:|\n|  0 |   1 |   1 |   0 |\n|  1 |   0 |   1 |   0 |\n|  2 |   1 |   0 |   1 |\n",
        "\nH1 H2 H3\n-- -- --\n 1  1  0\n 0  1  0\n 1  0  1\n",
        " a | b | c\n---+---+---\n 1 | 1 | 0\n 0 | 1 | 0\n 1 | 0 | 1\n(3 rows)\n",
        "   a  b  c\n3  1  1  0\n2  0  1  0\n1  1  0  1\n",
        "3 . . x\n2 x . x\n1 . x .\n  a b c\n",
        "| | | |\n|---|---|---|\n| 1 | 1 | 0 |\n| 0 | 1 | 0 |\n| 1 | 0 | 1 |\n",
        ",,,\n,1,1,0\n,0,1,0\n,1,0,1\n",
        "Board;;;;\n;;;;\n;;1;1;0\n;;0;1;0\n;;1;0;1\n;;;;\n",
        "1,0\t1,0\t0,0\n0,0\t1,0\t0,0\n1,0\t0,0\t1,0\n",
        "\"1,0\",\"1,0\",\"0,0\"\n\"0,0\",\"1,0\",\"0,0\"\n\"1,0\",\"0,0\",\"1,0\"\n",
        "sep=|\n1|1|0\n0|1|0\n1|0|1\n",
        "A = [1 1 0; 0 1 0; 1 0 1];\n",
        "A = [1, 1, 0; % top\n     0, 1, 0;\n     1, 0, 1;];\n",
        "   0 1 2\n0  B . x\n1  x . x\n2  B x B\n3 bishops\n",
    ];
    assert_reads(&Reader::new(), &forms.map(|text| (text, "110/010/101")));
    assert_reads(
        &Reader::new(),
        &[
            (",0,1,2,3\n0,1,1,0,1\n1,0,1,1,0\n", "1101/0110"),
            ("   foo  bar\n0    1    0\n1    0    1\n", "10/01"),
            ("\tfoo\tbar\n0\t1\t0\n1\t0\t1\n", "10/01"),
            ("0 1\n1 0\n2 1\n3 0\n", "1/0/1/0"),
            ("0,1,0\n1,0,1\n2,1,1\n3,0,0\n", "10/01/11/00"),
            (",0,1,2\n1,1,1,0\n7,1,0,1\n", "110/101"),
            ("0,1\n0.0,0.0\n0.0,1.0\n", "00/01"),
            ("| 0 | 1 |\n|---|---|\n| 0 | 0 |\n| 0 | 0 |\n", "00/00"),
            ("Sample board\n0 1 1\n1 0 1\n", "011/101"),
            ("   0 1\n0  B #\n1  x .\n비숍 1개\n   0\n0  B\n1 bishop\n", "1W/01 1"),
        ],
    );
}

#[test]
fn a_drawing_keeps_its_piece_unless_another_is_asked_for() {
    let piece = |reader: Reader| {
        reader.read(&b"   0 1\n0  R .\n1  . R\n2 rooks"[..]).only().unwrap().piece()
    };
    assert_eq!(
        [Reader::new(), Reader::new().piece(Piece::Bishop)].map(piece),
        [Piece::Rook, Piece::Bishop]
    );
}

#[test]
fn titles_counts_and_sizes_stand_between_boards() {
    let between =
        |first: &str, second: &str| format!("{first}\n2\n1 1\n1 1\n{second}\n2\n1 0\n0 1\n");
    let ten = "1000000000\n".repeat(10);
    for text in [
        between("예제 9", "예제 10"),
        between("#9", "#10"),
        between("TC9", "TC10"),
        between("9)", "10)"),
        between("2", ""),
        between("2\nCase 1:", "Case 2: 1 1 is no row here"),
        between("#####", "*****"),
        between("N=2", "n = 2"),
        "N=2\n11\n11\n2 x 2\n10\n01".to_owned(),
        "크기: 2\n11\n11\nrows=2, cols=2\n[[1,0],[0,1]]".to_owned(),
    ] {
        assert_reads(&Reader::new(), &[(&text, "11/11 10/01")]);
    }
    assert_reads(
        &Reader::new(),
        &[
            ("N=2\nM=3\n101\n111", "101/111"),
            ("# 2 1\n1\n0", "1/0"),
            ("#1\n1\n0", "0"),
            ("Case #10\n10\n11\nTC11", "10/11"),
            (&format!("2\n10\n{ten}1\n1"), &format!("{} 1", ["1000000000"; 10].join("/"))),
        ],
    );
}

#[test]
fn competing_readings_are_settled() {
    let ten = format!("10\n{}", "1000000000\n".repeat(10));
    assert_reads(
        &Reader::new(),
        &[
            ("1\n1", "1"),
            ("1 1\n0", "0"),
            ("1 0", "0"),
            ("1 1\n1 1", "11/11"),
            ("1\n1\n1\n0", "1 0"),
            ("10\n11", "10/11"),
            (&ten, &["1000000000"; 10].join("/")),
            ("2 1 1 1 1", "11/11"),
            ("1 2\n1 0", "10"),
            ("2 1\n1\n0", "1/0"),
            ("..\n##\n..", "11/00/11"),
            ("###\n...\n***", "000/111/000"),
            ("# .\n# .", "01/01"),
            ("2\n11\n11\n\n1\n0\nans: 0\n2 1 0 0 1", "11/11 0 10/01"),
            ("1\n1\n답\n1\n\n1\n0\n답\n0", "1 0"),
            ("1\n1\nOutput\n1\nInput\n1\n0\nOutput\n0", "1 0"),
            ("%%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1", "01/10"),
            ("%MatrixMarket matrix coordinate pattern general\n2 2 2\n1 1\n1 2", "11/00"),
            ("%% matrixmarket matrix coordinate pattern\n2 2 2\n1 1 1\n1 2 1", "11/00"),
            (
                "%%MatrixMarket matrix coordinate real general\n2 2 1\n2.0e+00  1.0e+00  3 % last",
                "00/10",
            ),
            ("%%MatrixMarket matrix array real symmetric\n2 2\n0\n1\n1", "01/11"),
            ("%%MatrixMarket matrix array real skew-symmetric\n2 2\n5", "01/10"),
        ],
    );
}

#[test]
fn walls_are_all_forbidden_cells_or_the_named_ones() {
    assert_reads(&Reader::new().walls(), &[("10\n01", "1W/W1"), ("forbidden 1 2\n0 1", "1W")]);
    assert_reads(&Reader::new(), &[("--piece rook --walls='#'\n1 3\n.#x", "1W0")]);
    assert_reads(&Reader::new().wall_symbols("#").unwrap(), &[(".#x\n#..", "1W0/W11")]);
    assert_reads(&Reader::new().wall_symbols("W").unwrap(), &[("WW\nWW\n10", "WW/WW/10")]);
    assert_reads(
        &Reader::new().wall_symbols("2").unwrap(),
        &[
            ("2 2\n1 2\n0 1", "1W/01"),
            ("2 2\n1 2", "WW/1W"),
            ("2 2\n1 2\n0 1\n1 1", "WW/1W/01/11"),
            ("2\n1 2\n0 1", "1W/01"),
        ],
    );
}

#[test]
fn each_problem_has_its_format_and_piece() {
    for (problem, text, boards, piece) in [
        (Problem::Boj1799, "2\n1 0\n1 1", "10/11", Piece::Bishop),
        (Problem::Boj2570, "2\n1\n1 2\n", "1W/11", Piece::Bishop),
        (Problem::Boj1574, "2 3 1\n2 3\n", "111/110", Piece::Rook),
        (Problem::Boj1760, "2 3\n2 0 0\n0 1 2\n", "W11/10W", Piece::Rook),
        (Problem::Boj9525, "2\nX.\n..\n1\nX\n", "W1/11 W", Piece::Rook),
    ] {
        let reader = Reader::new().format(Format::Problem(problem));
        let behind =
            |mark: &str| format!("{mark}{}", text.trim_end().replace('\n', &format!("\n{mark}")));
        let saved = ["\r\n", "\r", " \n", "\n\n"].map(|ending| text.replace('\n', ending));
        let spaced = ["\t", "  "].map(|space| format!(" {}", text.replace(' ', space)));
        let copied = [text.to_owned(), behind("// "), behind("# "), format!("/*\n{text}\n*/")];
        for text in copied.into_iter().chain(saved).chain(spaced) {
            assert_reads(&reader, &[(&text, boards)]);
        }
        assert_eq!(reader.read(text.as_bytes()).next().unwrap().unwrap().piece(), piece);
    }
}

#[test]
fn a_line_longer_than_one_piece_is_read_whole() {
    let row = |separator| {
        ["1.000000000000000000e+00", "0.000000000000000000e+00"].repeat(210).join(separator)
    };
    let expected = vec!["10".repeat(210); 420].join("/");
    let one_line = format!("420 {}", vec![row(" "); 420].join(" "));
    let nested = format!("[[{}]]", vec![row(","); 420].join("],["));
    assert!(one_line.len() > 4 << 20);
    assert!(read(&Reader::new(), one_line).is_ok_and(|found| found == expected));
    assert!(read(&Reader::new(), nested).is_ok_and(|found| found == expected));
}

#[test]
fn skipped_text_is_noted_briefly() {
    let mut boards = Reader::new().read(&b"Input:\n\x1b[1m\n---\n11\n11\nans: 2\nbye"[..]);
    boards.next().unwrap().unwrap();
    let note = r"skipped line 1 `Input:`, line 2 `\u{1b}[1m`, line 3 `---` and 2 more lines";
    assert_eq!(boards.take_notes(), [note]);
    #[cfg(feature = "browser")]
    assert_eq!(boards.title(), Some("Input:"));
    assert!(boards.take_notes().is_empty());
}

#[test]
fn a_first_cell_of_a_list_that_is_like_titles_gets_a_note() {
    for (text, notes) in [("allowed 3 3\n0,1\n2,2", 1), ("allowed 3 3\n0 1\n2 2", 0)] {
        let mut boards = Reader::new().read(text.as_bytes());
        assert_eq!(boards.next().unwrap().unwrap().allowed_count(), 2);
        assert_eq!(boards.take_notes().len(), notes, "{text}");
    }
}

#[test]
fn any_two_symbols_are_read_once_the_allowed_one_is_named() {
    let reader = |symbol| Reader::new().allowed_symbol(symbol).unwrap();
    for (allowed, text, boards) in [
        ("255", "255 0 255\n0 255.0 255", "101/011"),
        ("255", ",0,1,2\n0,255,0,255\n1,0,255,255\n2,0,0,0", "101/011/000"),
        ("*", "2 4\n*.*.\n.***", "1010/0111"),
        ("*", "* . *\n* * .\n* . .", "101/110/100"),
        ("#", "# . #\n# # .", "101/110"),
        ("#", "#%#\n%%#", "101/001"),
        ("□", "Board\n□■□\n■□□", "101/011"),
        ("0", "2\n0 1\n1 1\n1\n0", "10/00 1"),
        ("0", "[[0, -1], [-1, 0]]", "10/01"),
        ("yes", "yes,no\nno,no", "10/00"),
        ("1", "2\n9 9\n9 9", "00/00"),
        ("a", "Title\n2\naa\naa", "11/11"),
    ] {
        assert_reads(&reader(allowed), &[(text, boards)]);
    }
    assert_reads(&reader("*").walls(), &[("*.\n.*", "1W/W1")]);
    assert_reads(&reader("0").wall_symbols("2").unwrap(), &[("2 3\n0 1 2\n2 0 0", "10W/W11")]);

    // The other symbol may first appear far down.
    let full = format!("{}\n", "@".repeat(400)).repeat(400);
    let board = format!("{}{}0", format!("{}/", "1".repeat(400)).repeat(400), "1".repeat(399));
    assert_reads(&reader("@"), &[(&format!("401 400\n{full}{}-", "@".repeat(399)), &board)]);
}
