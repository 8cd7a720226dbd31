//! "Your code": the judge in the page.

use std::net::TcpListener;
use std::process::{Command, Stdio};

use super::{Engine, Page, Source, site, wait_for};
use crate::programs::source;

const NO_VERDICT: &str = "No verdict";

impl Page {
    fn of_code(engine: Engine) -> Self {
        let page = Self::without_server(engine);
        page.open("lang=en");
        page.click("#mode-code");
        page
    }

    fn judge(&self, name: &str, text: &str) -> String {
        self.browser.open_source(name, text);
        self.browser.seconds_of("#judge");
        self.browser.verdict()
    }

    fn act(&self, action: &str) {
        self.click(&format!("[data-action={action}]"));
    }

    #[track_caller]
    fn expect_marked(&self, code: &str) {
        self.expect(&format!("!!$('.marked')?.textContent.includes({code:?})"));
    }
}

fn example(name: &str) -> String {
    std::fs::read_to_string(source("../../docs/examples").join(name)).unwrap()
}

fn a_wrong_program_is_helped_in_steps(page: &Page) {
    assert_eq!(page.judge("a.py", &example("search.py")), "WA");
    page.expect("!$('#failing, #diff, .marked')");
    page.act("board");
    page.expect_count("#failing-board .piece", 2);
    page.act("calls");
    page.act("later");
    page.act("later");
    page.expect_marked("1 + most(");
    page.expect_count("#entries [aria-current=true]", 2);

    page.act("lesson");
    page.expect("$$('#board .cell').length === 9 && location.hash.includes('x.x/.x./xxx')");
    page.back();
    page.expect("!!$('.code #stack')");
    page.browser.seconds_of("[data-action=repair]");
    page.expect_marked("c - r + n");
    page.act("apply");
    page.expect("!$('.cm-content').textContent.includes('c - r + n') && !$('.marked')");
    page.click("#undo");
    page.expect_marked("c - r + n");

    page.browser.send("/refresh", &serde_json::json!({}));
    page.expect("!!$('.cm-content')?.textContent.includes('c - r + n') && !location.href.includes('rising')");
}

fn no_program_takes_the_page_down(page: &Page) {
    let bare = "while True:\n    try:\n        while True: pass\n    except: pass\n";
    page.browser.open_source("a.py", bare);
    page.click("#judge");
    page.expect("$('#stop').ariaDisabled === 'false'");
    page.click("#stop");
    page.expect("$('#stop').ariaDisabled === 'true' && !$('#verdict')");
    for (text, verdict) in [
        (bare, "TLE"),
        ("import sys\nsys.setrecursionlimit(10**6)\ndef f(): f()\nf()", "RE"),
        ("while True: print('x' * 9999)", "OLE"),
        ("held = []\nwhile True: held.append(bytearray(10**7))", "MLE"),
        ("import numpy", NO_VERDICT),
        ("print(", "CE"),
        ("print('<img src=x>' * 9)\nexit()", "PE"),
    ] {
        assert_eq!(page.judge("a.py", text), verdict, "{text}");
    }
    page.act("board");
    page.expect("$('#report').textContent.includes('<img src=x>') && !$('#report img')");
    let habits = "import math, os, sys\nopen('scratch', 'x')\ndel math.pi\nsys.stdin = open(0)\n";
    let right = format!("{habits}{}sys.stdout.flush()\nos._exit(0)\n", example("matching.py"));
    assert_eq!(page.judge("a.py", &right.replace("    ", "\u{a0}\u{a0}")), "AC");
}

fn c_is_judged_and_repaired(page: &Page) {
    let right = std::fs::read_to_string(source("styles/diagonals.c")).unwrap();
    assert_eq!(page.judge("a.c", &right.replace("        used[r - c + n - 1] = 0;\n", "")), "WA");
    page.act("board");
    page.browser.seconds_of("[data-action=repair]");
    page.expect("$('#diff ins').textContent.includes('used[r - c + n - 1] = 0;')");
    for (text, verdict) in [
        ("int main() { for (;;); }", "TLE"),
        (
            "int f(int n) { volatile int k = f(n + 1); return k; }\nint main() { return f(0); }",
            "RE",
        ),
        (
            "#include <stdlib.h>\nvoid *volatile p;\nint main() { for (;;) p = malloc(1 << 24); }",
            "MLE",
        ),
        (
            "#include <stdio.h>\nint main() { volatile long one = 1; printf(\"%d\", one << 40 > 9); }",
            NO_VERDICT,
        ),
    ] {
        assert_eq!(page.judge("a.c", text), verdict, "{text}");
    }
}

fn the_judge_works(engine: Engine) -> Page {
    let page = Page::of_code(engine);
    a_wrong_program_is_helped_in_steps(&page);
    no_program_takes_the_page_down(&page);
    c_is_judged_and_repaired(&page);
    page
}

#[test]
#[ignore = "needs .ci/site, Chromium and chromedriver"]
fn the_judge_in_chromium() {
    let page = the_judge_works(Engine::Chromium);
    let whole_library = example("matching.cpp").replace("<iostream>", "<bits/stdc++.h>");
    assert_eq!(page.judge("a.cpp", &whole_library), "AC");

    // A slow program is shown why before it has a verdict.
    page.browser.open_source("a.py", &example("slow.py"));
    page.click("#judge");
    let is_shown =
        || page.value("!!$('#growth') && $('#report').textContent.includes('row + col')") == true;
    assert!(
        (0..180).any(|_| (std::thread::sleep(std::time::Duration::from_millis(500)), is_shown()).1)
    );
    assert_eq!(page.browser.verdict(), NO_VERDICT);
    page.click("#stop");

    page.browser.open_source("Main.java", "class Main { public static void main(String[] a) {} }");
    page.expect(
        "$('#judge').ariaDisabled === 'true' && $('#status').textContent.includes('bishops judge')",
    );
}

#[test]
#[ignore = "needs .ci/site, Firefox and geckodriver"]
fn the_judge_in_firefox() {
    the_judge_works(Engine::Firefox);
}

#[test]
#[ignore = "needs .ci/site, WebKitWebDriver and a display"]
fn the_judge_in_webkit() {
    // It takes WebKit long to start a runtime, so unruly programs are left to the others.
    let page = Page::of_code(Engine::WebKit);
    a_wrong_program_is_helped_in_steps(&page);
    assert_eq!(page.judge("a.c", include_str!("../../programs/matching.c")), "AC");
}

#[test]
#[ignore = "needs .ci/site, python3, Chromium and chromedriver"]
fn from_a_static_host_a_program_reaches_neither_it_nor_any_storage() {
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let mut host = Command::new("python3");
    host.args(["-m", "http.server", "--bind", "127.0.0.1", &port.to_string()]);
    host.stdout(Stdio::null());
    let mut host =
        host.current_dir(site().parent().unwrap()).stderr(Stdio::piped()).spawn().unwrap();
    wait_for("the host", || std::net::TcpStream::connect(("127.0.0.1", port)).is_ok());
    let page =
        Page::at(Engine::Chromium, format!("http://127.0.0.1:{port}/"), Source::Nothing, "lang=en");
    page.click("#mode-code");
    let prying = format!(
        "import sys, socket, urllib.request\n\
         def run_js():\n    del sys.modules['pyodide']\n    from pyodide.code import run_js\n    run_js('indexedDB')\n\
         def has_globals():\n    del sys.modules['js']\n    import js\n    js.indexedDB\n\
         for attempt in (run_js, has_globals, lambda: urllib.request.urlopen('http://127.0.0.1:{port}/pried', timeout=1)):\n    \
         try: attempt()\n    except Exception: continue\n    sys.exit(9)\n{}",
        example("matching.py")
    );
    let verdict = page.judge("a.py", &prying);
    host.kill().unwrap();
    let log = String::from_utf8(host.wait_with_output().unwrap().stderr).unwrap();
    let asked: Vec<_> =
        log.lines().filter_map(|line| line.split("\"GET ").nth(1)?.split(' ').next()).collect();
    assert_eq!((&*verdict, &*asked), ("AC", &["/", "/judge-editor.js", "/judge-python.js"][..]));
}

#[test]
#[ignore = "needs .ci/site, Chromium and chromedriver"]
fn without_its_files_the_mode_says_where_the_judge_is() {
    let alone = Page::of_file(Engine::Chromium, &std::fs::read_to_string(site()).unwrap());
    for (page, words) in
        [(alone, "judge-editor.js"), (Page::served(Engine::Chromium, ""), "lesson/index.html")]
    {
        page.open("lang=en");
        page.click("#mode-code");
        page.expect(&format!(
            "$('#status').textContent.includes({words:?}) && location.hash.includes('mode=code')"
        ));
    }
}
