//! What a timeout is told.

use super::Desk;
use super::judge::judge;
use super::programs::slow::{explained_as, slow_programs};
use super::programs::students::evidence;
use super::programs::{source, summary};
use super::toolchains::judged;

#[test]
fn a_search_without_the_color_split_gets_its_growth_and_the_split() {
    let report =
        judge(&Desk::with(&[]), "--format json --time-limit 0.3 --cases 40", "no-split").json();
    assert_eq!(summary(&report), "TLE growth no-color-split too-slow");
    let points = evidence(&report, "growth")["points"].as_array().unwrap();
    assert!(
        points.len() >= 5
            && points
                .iter()
                .zip(1..)
                .all(|(it, size)| it["size"] == size && it["seconds"].is_f64())
    );
}

#[test]
#[ignore = "needs g++, python3 and a JDK"]
fn each_kind_of_slow_program_is_told_its_own_reason() {
    // These are far past the limit on any machine.
    let names = ["count-down", "zero-step", "deepcopy", "every-order", "diagonal-set", "take-skip"];
    let programs = slow_programs();
    for name in names {
        let slow = programs.iter().find(|it| it.path.to_str().unwrap().contains(name)).unwrap();
        let (name, text) = (slow.path.file_name().unwrap(), std::fs::read(&slow.path).unwrap());
        let report = judged(name.to_str().unwrap(), &text, "--time-limit=0.5 --cases=100");
        assert_eq!(explained_as(&report), slow.kind, "{report}");
    }
}

#[test]
fn every_section_that_the_advice_names_is_in_its_tutorial() {
    let advice =
        std::fs::read_to_string(source("../../src/verify/judge/evidence/slowness.rs")).unwrap();
    let names: Vec<_> =
        advice.split('“').skip(1).map(|rest| rest.split_once('”').unwrap().0).collect();
    assert!(names.len() >= 8);
    for name in names {
        let page = if name.is_ascii() { "tutorial.md" } else { "tutorial.ko.md" };
        let tutorial = std::fs::read_to_string(source("../../docs").join(page)).unwrap();
        assert!(
            tutorial.lines().any(|line| line.starts_with('#') && line.ends_with(name)),
            "{name}"
        );
    }
}
