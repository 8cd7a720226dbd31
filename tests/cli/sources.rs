//! Which file of a submission is run, and what is beside it.

use std::io::Write;

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use super::Desk;
use super::classroom::rows;
use super::judge::SEVEN;

fn write_zip(desk: &Desk, name: &str, files: &[(&str, &str)]) {
    std::fs::create_dir_all(desk.path(name).parent().unwrap()).unwrap();
    let mut zip = zip::ZipWriter::new(std::fs::File::create(desk.path(name)).unwrap());
    for (path, text) in files {
        zip.start_file(*path, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
}

/// The verdict of each row, and the file that was run.
fn programs(json_lines: &str) -> Vec<String> {
    let row = |line| {
        let row: Value = serde_json::from_str(line).unwrap();
        let program = row["program"].as_str().unwrap_or("-").replace('\\', "/");
        format!("{} {}", row["verdict"].as_str().unwrap(), program.trim_start_matches("./"))
    };
    json_lines.lines().map(row).collect()
}

#[test]
fn a_zip_is_unpacked_unless_it_is_too_large_or_leaves_its_folder() {
    let desk = Desk::with(&[("f.pdf", "%PDF"), ("g.rs.txt", SEVEN), ("results.csv", "")]);
    let main = ("과제/src/main.rs", "mod count; fn main() { count::print() }");
    let count = ("과제\\src\\count.rs", "pub fn print() { println!(\"7\") }");
    write_zip(&desk, "a.zip", &[main, count, ("__MACOSX/과제/src/._main.rs", "main(")]);
    write_zip(&desk, "b.zip", &[("a.rs", SEVEN), ("../escaped.rs", "")]);
    write_zip(&desk, "c.zip", &[("a.rs", SEVEN), ("/absolute.txt", "")]);
    write_zip(&desk, "d.zip", &[("a.rs", &" ".repeat(17 << 20))]);
    write_zip(&desk, "e.zip", &[("report.hwp", "")]);
    let out = desk.run("judge . --cases 1 --format json", "").with_code(2);
    let errors = ["b.zip ERROR", "c.zip ERROR", "d.zip ERROR", "e.zip ERROR", "f.pdf ERROR"];
    assert_eq!(rows(&out), [&["a.zip AC"][..], &errors, &["g.rs.txt AC"]].concat());
    let reasons =
        ["a.zip/과제/src/main.rs", "../escaped.rs", "/absolute.txt", "16 MB", "no source", ".cpp"];
    assert!(out.lines().zip(reasons).all(|(row, reason)| row.contains(reason)), "{out}");

    write_zip(&desk, "class/kim/homework.zip", &[("a.rs", SEVEN)]);
    let csv = desk.run("judge class --per-folder --cases 1 --format csv", "").with_code(0);
    assert!(
        csv.contains(",program\r\n")
            && csv.replace('\\', "/").ends_with(",class/kim/homework.zip/a.rs\r\n"),
        "{csv}"
    );
}

#[test]
fn no_result_replaces_a_file_that_is_judged_and_no_report_is_judged() {
    let helper = "pub fn print() { println!(\"7\") }";
    let desk = Desk::with(&[
        ("m/main.rs", "mod helper; fn main() { helper::print() }"),
        ("m/helper.rs", helper),
        ("class/a.rs.txt", SEVEN),
    ]);
    desk.run("judge m/main.rs --cases 1", "").with_code(0);
    desk.run("judge m/main.rs -o m/helper.rs", "").assert_refused(2, "helper.rs");
    desk.run("judge class -o class/a.rs.txt", "").assert_refused(2, "a.rs.txt");
    assert_eq!([desk.read("m/helper.rs"), desk.read("class/a.rs.txt")], [helper, SEVEN]);

    std::fs::write(desk.path("class/b.rs"), SEVEN).unwrap();
    for _ in 0..2 {
        let out =
            desk.run("judge class --cases 1 --reports class/back --format json", "").with_code(0);
        assert_eq!(rows(&out), ["a.rs.txt AC", "b.rs AC"]);
    }
}

#[test]
#[ignore = "needs python3"]
fn in_a_class_no_students_file_reaches_another() {
    let notebook = json!({"cells": [
        {"cell_type": "markdown", "source": ["print(1)"]},
        {"cell_type": "code", "source": ["%%time\n", "count = 7"]},
        {"cell_type": "code", "source": "print(count)"},
    ]});
    let desk = Desk::with(&[
        ("ann.py", "import copy\nprint(copy.copy(7))"),
        ("bob.py", "import ann"),
        ("copy.py", "import copy\nprint(copy.copy(7))"),
        ("dan.ipynb", &notebook.to_string()),
        ("eve.ipynb", "{"),
        ("test_ann.py", "import ann\nprint('ok')"),
    ]);
    let out = desk.run("judge . --cases 1 --format json", "").out;
    assert_eq!(
        rows(&out),
        ["ann.py AC", "bob.py RE", "copy.py AC", "dan.ipynb AC", "eve.ipynb ERROR"]
    );
}

#[test]
#[ignore = "needs gcc, node and python3"]
fn a_lone_file_has_what_it_imports_and_nothing_else() {
    let script = "import os, helper as h\nfrom lib.deep import four\nif 1:\n\u{a0}print(h.three + four)\n\
        assert 'unused.py' not in os.listdir(os.path.dirname(__file__))\n# import unused\n";
    let desk = Desk::with(&[
        ("m/main.py", script),
        ("m/helper.py", "three = 3"),
        ("m/lib/deep.py", "from . import two\nfour = two.two * 2"),
        ("m/lib/two.py", "two = 2"),
        ("m/unused.py", ""),
        ("m/main.c", "#include \"../common/io.h\"\nint main() { puts(SEVEN); }"),
        ("common/io.h", "#include <stdio.h>\n#include \"seven.h\""),
        ("common/seven.h", "#define SEVEN \"7\""),
        ("m/main.js", "console.log(require('./seven'));"),
        ("m/seven.js", "module.exports = 7;"),
    ]);
    for name in ["main.py", "main.c", "main.js"] {
        desk.run(&format!("judge m/{name} --cases 1"), "").with_code(0);
    }
}

#[test]
#[ignore = "needs g++, go, python3, node and a JDK"]
fn a_program_in_several_files_is_one_submission_and_its_tests_are_not_it() {
    let java =
        "package hw; public class Main { public static void main(String[] a) { Count.print(); } }";
    let desk = Desk::with(&[
        ("classroom/bishop.py", "def solve(): return 7\nif __name__ == '__main__': print(solve())"),
        ("classroom/bishop_test.py", "import bishop\nprint('passed', bishop.solve())"),
        ("comment/bishop.py", "print(7)"),
        ("comment/scratch.py", "import os  # as in bishop\n'''\nimport bishop\n'''"),
        ("cpp/src/main.cpp", "#include \"count.h\"\nint main() { print(); }"),
        ("cpp/src/count.cpp", "#include \"count.h\"\nvoid print() { puts(\"7\"); }"),
        ("cpp/include/count.h", "#include <cstdio>\nvoid print();"),
        ("go/main.go", "package main\nfunc main() { show() }"),
        ("go/show.go", "package main\nimport \"fmt\"\nfunc show() { fmt.Println(7) }"),
        ("js/index.js", "require('./lib/count');"),
        (
            "js/lib/count.js",
            "console.log(require('fs').readFileSync('/dev/stdin', 'utf8')[0] * 1 + 2);",
        ),
        ("maven/src/main/java/hw/Main.java", java),
        (
            "maven/src/main/java/hw/Count.java",
            "package hw; class Count { static void print() { System.out.println(7); } }",
        ),
        (
            "maven/src/test/java/hw/MainTest.java",
            "package hw;\nimport org.junit.Test;\nclass MainTest { @Test void a() { Main.main(null); } }",
        ),
        ("named/test_1799.py", "print(7)"),
        ("only-tests/test_bishop.py", "import pytest"),
        ("python/solve.py", "from util import show\nshow()"),
        ("python/util.py", "def show(): print(7)"),
        ("python/unused.py", "LIMIT = 10"),
    ]);
    let out = desk.run("judge . --per-folder --cases 1 --format json", "").out;
    let expected = [
        "AC classroom/bishop.py",
        "AC comment/bishop.py",
        "AC cpp/src/main.cpp",
        "AC go/main.go",
        "AC js/index.js",
        "AC maven/src/main/java/hw/Main.java",
        "AC named/test_1799.py",
        "ERROR -",
        "AC python/solve.py",
    ];
    assert_eq!(programs(&out), expected, "{out}");
}

#[test]
#[cfg(unix)]
fn a_link_in_a_students_folder_does_not_lead_out_of_it() {
    let desk = Desk::with(&[("class/ann/a.rs", SEVEN), ("class/bob/notes", "")]);
    std::os::unix::fs::symlink("../ann/a.rs", desk.path("class/bob/a.rs")).unwrap();
    let out = desk.run("judge class --per-folder --cases 1 --format json", "").out;
    assert_eq!(rows(&out), ["ann AC", "bob ERROR"]);
}
