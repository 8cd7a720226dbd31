//! `bishops forced`.

use serde_json::json;

use super::{SAMPLE, bishops};

const TRAP: &str = "3\n0 1 0\n1 0 1\n0 0 0\n";

#[test]
fn count_and_json_have_their_fixed_forms() {
    let both = format!("{SAMPLE}{TRAP}");
    assert_eq!(bishops("forced --format count", &both).with_code(0), "4 6 3\n2 0 1\n");
    assert_eq!(
        bishops("forced --format json", TRAP).json(),
        json!({"rows": 3, "cols": 3, "piece": "bishop", "count": 2,
            "always": [[1, 0], [1, 2]], "sometimes": [], "never": [[0, 1]]})
    );
}

#[test]
fn the_legend_names_each_symbol_that_is_drawn_in_either_language() {
    let drawn =
        bishops("forced --piece rook --walls=# --lang ko", "..#.\n.x#x\n..#x\n").with_code(0);
    let symbols: String = drawn.lines().skip(5).filter_map(|line| line.chars().nth(2)).collect();
    assert_eq!(symbols, "R?.x#", "{drawn}");
    assert!(
        drawn.contains("0  ? ? # R") && drawn.contains("모든 최대 배치에 쓰이는 칸 1개"),
        "{drawn}"
    );
}

#[test]
fn a_picture_of_several_boards_is_one_file_with_a_shape_for_each_group() {
    let picture = bishops("forced --format svg", &format!("{SAMPLE}{TRAP}")).with_code(0);
    let drawn = |id| picture.matches(&format!(r##"href="#{id}" x="##)).count();
    // Each board's legend shows each shape once more.
    assert_eq!(["bishop", "sometimes", "never"].map(drawn), [4 + 4, 4 + 4, 2 + 4]);
    assert_eq!(picture.matches("xmlns").count(), 1);
    assert!(picture.contains(">in no best placement</text>"));
}

#[test]
fn only_count_takes_a_board_past_the_limits() {
    let board = "forbidden 6000 6000\n";
    for (format, limit) in [("board", "25000000"), ("svg", "250000"), ("json", "10000000")] {
        bishops(&format!("forced --format {format}"), board).assert_refused(2, limit);
    }
    assert_eq!(bishops("forced --format count", board).with_code(0), "0 23996 35976004\n");
}
