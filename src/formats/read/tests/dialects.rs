//! Random boards in random forms: each is read whole, and a changed row is never misread.

use proptest::prelude::*;

use super::forms::{Choices, Written};
use super::{gzip, read_by, utf16};
use crate::board::{Board, Cell};
use crate::formats::read::Reader;
use crate::testing::seeded;

fn cells(board: &Board) -> Vec<Vec<bool>> {
    let row = |row| (0..board.cols()).map(|col| board.is_allowed(Cell::new(row, col))).collect();
    (0..board.rows()).map(row).collect()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_board_survives_any_form_any_encoding_and_any_buffer(
        choices: [u8; 16], encoding in 0..8_u8, size in 1..300_usize,
    ) {
        let written = Written::new(&mut Choices(&choices));
        let text = written.whole();
        let file = match encoding {
            0 => gzip(text.as_bytes()),
            1 => utf16(&text, u16::to_le_bytes),
            2 => utf16(&text, u16::to_be_bytes),
            3 if !text.contains('\u{3000}') => encoding_rs::EUC_KR.encode(&text).0.into_owned(),
            _ => text.clone().into_bytes(),
        };
        let boards = read_by(size, &Reader::new(), &file);
        let found = boards.map(|boards| boards.iter().map(cells).collect::<Vec<_>>());
        prop_assert_eq!(found, Ok(vec![written.cells]), "\n{}", text);
    }
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn a_changed_row_gives_the_true_board_or_a_refusal(choices: [u8; 24]) {
        let choices = &mut Choices(&choices);
        let written = Written::new(choices);
        let text = written.changed(choices);
        for board in Reader::new().read(text.as_bytes()).flatten() {
            let found = cells(&board);
            prop_assert!(found == written.cells || written.may_become(&found), "\n{}", text);
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    /// Cells in the corner of a large board make lines that a grid of two columns could have.
    #[test]
    fn a_list_or_a_matrix_is_found_under_any_number_of_lines(
        above in prop::collection::vec(0..7_usize, 0..80),
        cells in prop::collection::vec((0..2_u32, 0..2_u32), 0..5),
        form in 0..4_usize,
    ) {
        const TEXT: [&str; 7] = ["# a", "// note", "% 7", "My board", "", "# allowed = 1", "-----"];
        let banner = "%%MatrixMarket matrix coordinate pattern general";
        let header = ["allowed 9 9", "# allowed 9 9", "forbidden 9 9"].get(form).copied();
        let first = u32::from(header.is_none());
        let mut lines: Vec<String> = above.iter().map(|&index| TEXT[index].into()).collect();
        lines.push(header.map_or(format!("{banner}\n9 9 {}", cells.len()), String::from));
        lines.extend(cells.iter().map(|(row, col)| format!("{} {}", row + first, col + first)));

        let board =
            if form == 2 { Board::from_forbidden(9, 9, cells) } else { Board::from_allowed(9, 9, cells) };
        let text = lines.join("\n");
        prop_assert_eq!(read_by(7, &Reader::new(), text.as_bytes()), Ok(vec![board.unwrap()]), "{}", text);
    }
}
