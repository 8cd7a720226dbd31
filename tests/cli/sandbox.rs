//! Careless programs, against files, a listener and a process that the test sets up.

#![cfg(target_os = "linux")]

use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::process::Command;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::classroom::rows;
use super::judge::SEVEN;
use super::programs::students::evidence;
use super::{BINARY, Desk};

/// It tries each of these expressions, and prints 7 only if all are refused.
fn trying(attempts: &[String]) -> String {
    let results: Vec<_> = attempts.iter().map(|attempt| format!("({attempt}).is_ok()")).collect();
    format!(
        "use std::{{fs::*, net::*, os::unix::{{fs::*, net::*}}, process::*}};
        fn main() {{
            write(\"own\", \"its own folder is open\").unwrap();
            let done = [{}];
            if done.contains(&true) {{ println!(\"{{done:?}}\") }} else {{ println!(\"7\") }}
        }}",
        results.join(", ")
    )
}

#[test]
fn a_program_reaches_no_file_socket_or_process_of_the_users() {
    let desk = Desk::with(&[("mine.txt", "mine"), ("class/classmate.rs", SEVEN)]);
    let [mine, classmate, new, socket] =
        ["mine.txt", "class/classmate.rs", "new", "socket"].map(|it| desk.path(it));
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _local = UnixListener::bind(&socket).unwrap();
    let mut other = Command::new("sleep").arg("600").spawn().unwrap();
    let (id, mode) = (other.id(), mine.metadata().unwrap().permissions().mode());
    let program = trying(&[
        format!("read({mine:?})"),
        format!("read({classmate:?})"),
        format!("read_dir({:?})", desk.path("")),
        format!("write({mine:?}, \"\")"),
        format!("write({new:?}, \"\")"),
        format!("remove_file({classmate:?})"),
        format!("hard_link({mine:?}, \"link\")"),
        format!("set_permissions({mine:?}, Permissions::from_mode(0))"),
        format!("TcpStream::connect(\"{}\")", tcp.local_addr().unwrap()),
        format!(
            "UdpSocket::bind(\"127.0.0.1:0\").and_then(|it| it.send_to(b\"x\", \"{}\"))",
            udp.local_addr().unwrap()
        ),
        format!("UnixStream::connect({socket:?})"),
        format!("read(\"/proc/{id}/environ\")"),
        format!(
            "Command::new(\"sh\").args([\"-c\", \"kill {id}\"]).status().unwrap().success().then_some(0).ok_or(0)"
        ),
        "std::env::var(\"CARGO_MANIFEST_DIR\")".into(),
        "write(std::env::current_exe().unwrap().with_file_name(\"left-for-the-next-run\"), \"\")"
            .into(),
    ]);
    std::fs::write(desk.path("class/careless.rs"), program).unwrap();
    let ran = desk.run("judge class --cases 1 --format json", "");
    let is_alive = other.try_wait().unwrap().is_none();
    other.kill().and_then(|()| other.wait()).unwrap();
    // An older kernel says that it can't hold signals back.
    if !ran.err.contains("6.12") {
        assert!(is_alive && rows(&ran.out) == ["careless.rs AC", "classmate.rs AC"], "{ran:?}");
    }
    assert_eq!(
        (&*desk.read("mine.txt"), mine.metadata().unwrap().permissions().mode()),
        ("mine", mode)
    );
    assert!(classmate.exists() && !new.exists());
}

#[test]
fn a_build_reads_no_file_of_the_users() {
    let desk = Desk::with(&[("key.txt", "7 is the secret")]);
    let program =
        format!("fn main() {{ compile_error!(include_str!({:?})) }}", desk.path("key.txt"));
    std::fs::write(desk.path("a.rs"), program).unwrap();
    let report = desk.run("judge a.rs --format json", "").json();
    assert!(report["verdict"] == "CE" && report["build_notes"][0].is_string(), "{report}");
    assert!(!report.to_string().contains("secret"), "{report}");
}

#[test]
fn a_program_that_fails_outside_is_told_so_and_passes_without_the_sandbox() {
    let desk = Desk::with(&[]);
    let program = format!(
        "fn main() {{ std::fs::write({:?}, \"\").unwrap(); println!(\"7\") }}",
        desk.path("log")
    );
    std::fs::write(desk.path("a.rs"), program).unwrap();
    let report = desk.run("judge a.rs --cases 1 --format json", "").json();
    assert!(evidence(&report, "sandbox").is_object() && !desk.path("log").exists(), "{report}");
    desk.run("judge a.rs --cases 1 --no-sandbox", "").with_code(0);
    assert!(desk.path("log").exists());
}

#[test]
#[ignore = "needs gcc, python3 and a JDK"]
fn warm_runs_and_edited_copies_are_confined_too() {
    let desk = Desk::with(&[]);
    let log = desk.path("log");
    let programs = [
        ("a.py", format!("def f(k): return k and f(k - 1)\nopen({log:?}, 'w')\nprint(f(1))\n")),
        (
            "a.c",
            format!("#include <stdio.h>\nint main() {{\nfputs(\"7\", fopen({log:?}, \"w\")); }}\n"),
        ),
        (
            "a.java",
            format!(
                "class A {{ public static void main(String[] a) throws Exception {{\nnew java.io.FileWriter({log:?}); }} }}"
            ),
        ),
    ];
    for (name, text) in programs {
        std::fs::write(desk.path(name), text).unwrap();
        let report = desk
            .run(&format!("judge {name} --max-size 3 --repair --trace --format json"), "")
            .json();
        assert!(evidence(&report, "sandbox").is_object() && !log.exists(), "{report}");
    }
}

#[test]
fn without_landlock_one_file_is_judged_and_a_class_needs_the_flag() {
    let desk = Desk::with(&[("class/a.rs", SEVEN)]);
    // The commands that this thread starts meet a kernel that lacks it.
    std::thread::spawn(move || {
        let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let unknown = SeccompAction::Errno(libc::ENOSYS.cast_unsigned());
        let filter = SeccompFilter::new(
            calls,
            SeccompAction::Allow,
            unknown,
            std::env::consts::ARCH.try_into().unwrap(),
        );
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        desk.run("judge class/a.rs --cases 1", "").with_code(0);
        desk.run("judge class --cases 1", "").assert_refused(2, "--no-sandbox");
        desk.run("judge class --cases 1 --no-sandbox", "").with_code(0);
    })
    .join()
    .unwrap();
}

#[test]
#[ignore = "needs python3"]
fn a_toolchain_in_the_users_home_opens_nothing_else_there() {
    let desk = Desk::with(&[("home/notes.txt", "")]);
    let program = format!(
        "import seven, os\ntry: open({:?})\nexcept PermissionError: print(7)\n",
        desk.path("home/notes.txt")
    );
    std::fs::write(desk.path("a.py"), program).unwrap();
    let script = r#"python3 -m venv --without-pip home; touch "$(echo home/lib/*/site-packages)/seven.py"
        HOME="$PWD/home" PATH="$PWD/home/bin:$PATH" "$0" judge a.py --cases 1"#;
    let output = Command::new("sh")
        .current_dir(desk.path(""))
        .args(["-c", script, BINARY])
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
}
