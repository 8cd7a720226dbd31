//! Files that are not plain UTF-8.

use super::{gzip, read, utf16};
use crate::formats::read::Reader;

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into_owned()
}

#[test]
fn byte_order_marks_and_gzip_are_undone() {
    let text = "예제 입력 1\r\n2\r\n1 0\r\n1 1\r\n";
    let files = [
        format!("\u{feff}{text}").into_bytes(),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        gzip(&utf16(text, u16::to_le_bytes)),
        [gzip(b"2\n1 0\n"), gzip(b"1 1\n")].concat(),
    ];
    for file in files {
        assert_eq!(read(&Reader::new(), &file).as_deref(), Ok("10/11"), "{file:?}");
    }
}

#[test]
fn a_damaged_gzip_file_gives_no_board() {
    let whole = gzip(b"2\n1 1\n1 1\n");
    let changed = |at: usize| {
        let mut damaged = whole.clone();
        damaged[at] ^= 0x06;
        damaged
    };
    let cut = (2..whole.len()).map(|len| whole[..len].to_vec());
    let damaged = [2, 10, whole.len() - 5].map(changed);
    for file in cut.chain(damaged).chain([[&whole[..], &[0; 20]].concat()]) {
        let first = Reader::new().read(&file[..]).next().unwrap();
        assert!(first.unwrap_err().to_string().contains("gzip"), "{file:?}");
    }
}

#[test]
fn titles_and_comments_in_cp949_change_nothing() {
    let boards = [
        "1 0\n1 1",
        "10\n11",
        "1,0,1\n1,1,0",
        "1 0 1\n0 0 1",
        "1010\n0110",
        ". . #\n# . .",
        "OXO\nXOO",
    ];
    let titles = [
        "예제 입력 1",
        "예제 입력",
        "예제1",
        "반례",
        "체스판",
        "[백준] 1799 비숍",
        "# 예제",
        "// 나의 체스판",
        "/* 테스트 1 */",
    ];
    let ends = ["", " // 마지막 행", "\n예제 출력 1\n3", "\n정답: 4", "\n\n답\n2"];
    for board in boards {
        let expected = read(&Reader::new(), board);
        assert!(expected.is_ok());
        for (title, end) in titles.into_iter().flat_map(|title| ends.map(|end| (title, end))) {
            let text = format!("{title}\n{board}{end}\n");
            if read(&Reader::new(), &text).is_ok() {
                assert_eq!(read(&Reader::new(), cp949(&text)), expected, "{text}");
            }
        }
    }
    for table in [
        "첫째,둘째\n1,0\n1,1",
        "열1,열2\n1,0\n1,1",
        ",왼쪽,오른쪽\n0,1,0\n1,1,1",
        "2\n1 0 # 첫 행\n1 1",
    ] {
        assert_eq!(read(&Reader::new(), cp949(table)).as_deref(), Ok("10/11"), "{table}");
    }
}

#[test]
fn where_replaced_bytes_matter_the_advice_is_utf_8() {
    let unmarked = utf16("2\n10\n11", u16::to_le_bytes).split_off(2);
    let cells =
        ["○×\n×○", "2\n○ ×\n× ○", "○X○\nXXX\nXXX", "X X\nX X\n○ ○", "○ X\n○ X", "１01\n101\n111"];
    let spaces = [&b"1\xa00\n1\xa01"[..], b"1\xa00\n1 1\n1 1", b"2\n1 0\n1\xa01"].map(Vec::from);
    for file in cells.map(cp949).into_iter().chain(spaces).chain([unmarked]) {
        let found = read(&Reader::new(), &file);
        assert!(found.as_ref().is_err_and(|error| error.contains("UTF-8")), "{file:?}: {found:?}");
    }
    let dots = Reader::new().allowed_symbol(".").unwrap();
    assert!(read(&dots, cp949(".■.\n■..")).unwrap_err().contains("UTF-8"));
    assert!(!read(&Reader::new(), cp949("2\n1 1\n1 7 // 주석")).unwrap_err().contains("UTF-8"));
}
