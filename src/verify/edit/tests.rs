use super::switchboard::{Switchboard, switchable};
use super::{Dialect, Syntax, edits};

fn edited(dialect: Dialect, text: &str) -> Vec<String> {
    let source = Syntax::parse(dialect, text.into()).unwrap();
    edits(&source).iter().map(|edit| edit.applied_to(&source)).collect()
}

const PYTHON: &str = "def go(k, n):\n    if ok[k]:  # 칸\n        used[k] = True\n        go(k + 1, n + 1)\n        used[k] = False\n    go(k + 1, n)\n";
const C: &str = "void go(int k, int n) {\n\tif (ok[k]) { // 칸\n\t\tused[k] = true;\n\t\tgo(k + 1, n + 1);\n\t\tused[k] = false;\n\t}\n\tgo(k + 1, n);\n}\n";

#[test]
fn a_lost_undo_or_branch_is_put_back_in_every_language_and_line_ending() {
    let java = format!("class A {{\n{C}}}\n");
    for (dialect, right) in
        [(Dialect::Python, PYTHON), (Dialect::C, C), (Dialect::Cpp, C), (Dialect::Java, &java)]
    {
        for (lost, ending) in [("alse", "\n"), ("n)", "\n"), ("alse", "\r\n")] {
            let lost = right.lines().rfind(|line| line.contains(lost)).unwrap();
            let wrong = right.replace(&format!("\n{lost}"), "").replace('\n', ending);
            assert!(edited(dialect, &wrong).contains(&right.replace('\n', ending)), "{wrong}");
        }
    }
}

#[test]
fn one_edit_changes_an_index_wherever_it_stands() {
    let wrong = "n = 3\nif a[abs(r - c)]:\n    a[abs(r - c)] = 1\n";
    assert!(edited(Dialect::Python, wrong).contains(&wrong.replace("abs(r - c)", "r - c + n - 1")));
}

#[test]
fn slips_within_an_expression_are_mended() {
    let twins = "class A { void a(int k) { a(k); } void b(int k) { @(k); } }";
    let owners = "def go(u):\n    for v in near[u]:\n        if owner[v]: go(@)\n";
    for (dialect, program, wrong, right) in [
        (Dialect::Java, twins, "a", "b"),
        (Dialect::Java, "class A { void go(int k) { go(@); } }", "++k", "k + 1"),
        (Dialect::Python, owners, "v", "owner[v]"),
        (Dialect::Python, "rows = @", "[[0] * n] * n", "[[0] * n for _ in range(n)]"),
        (Dialect::C, "int f() { return @ == 0; }", "a & 1 << k", "(a & 1 << k)"),
        (Dialect::C, "void f() { memset(seen, 0, @); }", "20", "sizeof(seen)"),
    ] {
        let [wrong, right] = [wrong, right].map(|code| program.replace('@', code));
        assert!(edited(dialect, &wrong).contains(&right), "{wrong}");
    }
}

#[test]
fn a_file_that_is_cut_anywhere_still_gets_edits_that_differ_from_it() {
    for (dialect, text) in [(Dialect::Python, PYTHON), (Dialect::C, C), (Dialect::Java, C)] {
        for (end, _) in text.char_indices().step_by(3) {
            assert!(!edited(dialect, &text[..end]).contains(&text[..end].into()));
        }
    }
}

#[test]
fn an_error_in_a_shared_build_is_put_down_to_its_edit() {
    let source = Syntax::parse(Dialect::C, C.into()).unwrap();
    let edits = edits(&source);
    let board = Switchboard::new(&source, &edits, &switchable(&source, &edits));
    let line = board.text.lines().position(|line| line.contains("== 5)")).unwrap() + 2;
    let output = format!("a.c:{line}:3: error: no\n/usr/include/b.h:9:1: error: no");
    assert_eq!(board.refused(&output), [5]);
}
