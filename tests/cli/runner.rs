//! The ways in which tools that run other people's programs are known to fail.

use super::Desk;
use super::judge::judge;
use super::programs::summary;

#[test]
fn unruly_programs_get_the_right_verdict() {
    let desk = Desk::with(&[]);
    let mut cases = vec![
        ("loose-ending", "AC"),
        ("chatter", "AC"),
        ("flood", "OLE floods-output"),
        ("flood-errors", "OLE floods-output"),
        ("deaf", "WA input-unread too-high"),
        ("input-file", "RE input-unread crashes"),
    ];
    if cfg!(target_os = "linux") {
        cases.extend([("hog", "MLE too-much-memory"), ("deep", "AC")]);
    }
    for (behavior, expected) in cases {
        let report = judge(&desk, "--format json --cases 25 --max-size 6", behavior).json();
        assert_eq!(summary(&report), expected, "{behavior}");
    }
}

#[test]
fn sleep_is_not_processor_time() {
    let report = judge(&Desk::with(&[]), "--format json --cases 1 --time-limit 0.3", "nap").json();
    assert_eq!(summary(&report), "AC");
}

#[test]
fn endless_recursion_is_a_crash_and_not_a_lack_of_memory() {
    let flags = "--format json --cases 1 --max-size 1 --memory-limit 16";
    assert_eq!(judge(&Desk::with(&[]), flags, "bottomless").json()["verdict"], "RE");
}

#[test]
fn bytes_that_are_not_utf_8_are_replaced() {
    assert!(judge(&Desk::with(&[]), "--cases 1", "cp949").with_code(1).contains("  | \u{fffd}"));
}

#[test]
fn a_programs_control_characters_stay_text() {
    let text = judge(&Desk::with(&[]), "--cases 1", "escapes").with_code(1);
    assert!(text.contains(r"\u{1b}[2Jgone") && !text.contains('\x1b'), "{text}");
}

#[cfg(target_os = "linux")]
mod linux {
    use std::path::Path;
    use std::process::{Command, Stdio};
    use std::time::Duration;

    use super::{Desk, judge};
    use crate::BINARY;
    use crate::programs::faulty;

    fn assert_all_gone(desk: &Desk) {
        let ids = desk.read("ids");
        assert!(
            !ids.is_empty() && ids.lines().all(|id| !Path::new("/proc").join(id).exists()),
            "{ids}"
        );
    }

    #[test]
    fn a_timeout_leaves_no_process_behind() {
        for behavior in ["wrapper ids", "escape ids"] {
            let desk = Desk::with(&[]);
            assert!(
                judge(&desk, "--time-limit 0.1 --cases 1", behavior)
                    .with_code(1)
                    .starts_with("TLE")
            );
            assert_all_gone(&desk);
        }
    }

    #[test]
    fn the_time_of_a_child_counts() {
        let script = [
            "judge",
            "--time-limit=0.2",
            "--cases=1",
            "--",
            "sh",
            "-c",
            "(while :; do :; done); :",
        ];
        assert!(
            Desk::with(&[]).run_words(script, "").with_code(1).contains("0.2 s of processor time")
        );
    }

    #[test]
    fn ctrl_c_leaves_no_process_behind() {
        let desk = Desk::with(&[("ids", "")]);
        let mut command = Command::new(BINARY);
        command.args(["judge", "--"]).arg(faulty()).arg("escape").arg(desk.path("ids"));
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        while desk.read("ids").is_empty() && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(10));
        }
        Command::new("sh").args(["-c", "kill -INT $0", &child.id().to_string()]).status().unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_all_gone(&desk);
    }

    #[test]
    fn a_child_that_it_did_not_start_is_left_alone() {
        let desk = Desk::with(&[]);
        let script = r#"mkfifo pipe; cat pipe & exec "$0" judge --cases 1 -- true > pipe"#;
        let output =
            Command::new("sh").current_dir(desk.path("")).args(["-c", script, BINARY]).output();
        assert!(output.unwrap().stdout.starts_with(b"PE"));
    }

    #[test]
    fn eight_jobs_fit_in_a_gigabyte_of_address_space() {
        let script =
            r#"ulimit -v 1080000; exec "$0" judge --jobs 8 --cases 60 --max-size 5 -- "$1" none"#;
        let output =
            Command::new("sh").args(["-c", script, BINARY]).arg(faulty()).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }

    #[test]
    fn the_judges_own_memory_is_not_charged_to_the_program() {
        // The plan alone takes the judge past the limit.
        let report =
            judge(&Desk::with(&[]), "--format json --cases 100000 --memory-limit 5", "deaf").json();
        assert_eq!(report["verdict"], "WA");
    }
}
