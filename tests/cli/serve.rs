use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::Value;

use super::browser::{Server, client};
use super::{SAMPLE, bishops};

#[test]
fn a_posted_board_gives_its_lesson_or_a_reason() {
    let server = Server::start();
    let long = "1 ".repeat(33_000);
    for (route, body, status, words) in [
        ("lesson", "Input\n11\n11", 200, "skipped line 1"),
        ("lesson", SAMPLE, 200, r#""count":7"#),
        ("lesson?walls=", SAMPLE, 200, r#""count":11"#),
        ("lesson?piece=rook&walls=%23", ".#.\n...", 200, r#""count":3"#),
        ("page?lang=ko&title=%3Cb%3E", SAMPLE, 200, r#""title":"\u003cb>""#),
        ("outline", "   0 1\n0  R x\n1  x R", 200, r#""piece":"rook""#),
        ("outline?piece=bishop", "   0 1\n0  R x\n1  x R", 200, r#""piece":"bishop""#),
        ("lesson", "2\n1 1\n1 O", 400, "board:3:3: `O` is not a cell"),
        ("lesson?walls=", "forbidden 9000 9000\n0 0", 400, "up to 20 × 20"),
        ("lesson?piece=queen", SAMPLE, 400, "`piece` can't be `queen`"),
        ("lesson?from=squares", ".#./x..", 200, r#""squares":[".#.","x.."]"#),
        ("lesson?from=squares", ".#./x.", 400, "rows of one length"),
        ("lesson?from=squares", "", 400, "rows of one length"),
        ("", SAMPLE, 405, "POST /lesson"),
        ("other", SAMPLE, 404, "POST /lesson"),
        ("lesson", &long, 413, "longer than 64 KB"),
    ] {
        let mut response = client().post(format!("{}{route}", server.url)).send(body).unwrap();
        let text = response.body_mut().read_to_string().unwrap();
        assert!(response.status() == status && text.contains(words), "{route}: {text}");
        assert!(
            status == 200
                || serde_json::from_str::<Value>(&text).unwrap()["text"]["en"].is_string()
        );
    }
}

#[test]
fn only_its_own_name_is_answered() {
    let server = Server::start();
    assert!(server.url.starts_with("http://127.0.0.1:"));
    for (host, status) in [
        ("localhost:8000", 200),
        ("LOCALHOST", 200),
        ("127.0.0.1", 200),
        ("other.test", 403),
        ("localhost.other.test:80", 403),
    ] {
        assert_eq!(
            client().get(&server.url).header("Host", host).call().unwrap().status(),
            status,
            "{host}"
        );
    }
}

#[test]
fn a_stalled_request_is_dropped_and_holds_up_no_other() {
    let server = Server::start();
    let address = server.url.trim_start_matches("http://").trim_end_matches('/');
    // A browser would take any answer on a connection that it has not used for that of its next request.
    let starts = [
        ("", ""),
        ("POST /lesson HTTP/1.1\r\nHo", ""),
        ("POST /lesson HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n1", "HTTP/1.1 408"),
        ("POST /lesson HTTP/1.1\r\nHost: localhost\r\n\r\n", "HTTP/1.1 400"),
        ("hello there\n\n", "HTTP/1.1 400"),
    ];
    let stalled = starts.map(|(start, answer)| {
        let mut stream = TcpStream::connect(address).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        (stream, answer)
    });
    let in_chunks = ureq::SendBody::from_owned_reader(SAMPLE.as_bytes());
    let request = client().post(format!("{}outline?piece=rook", server.url));
    let mut response = request.header("Expect", "100-continue").send(in_chunks).unwrap();
    assert_eq!(response.body_mut().read_json::<Value>().unwrap()["count"], 5);
    for (mut stream, answer) in stalled {
        let mut text = String::new();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.read_to_string(&mut text).expect("the server hangs up");
        assert_eq!(&text[..text.len().min(12)], answer);
    }
}

#[test]
fn a_busy_port_and_a_large_board_are_named() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    bishops(&format!("serve --port {port}"), "").assert_refused(2, &format!("port {port} is busy"));
    bishops("serve --port 0", "forbidden 21 3").assert_refused(2, "21 × 3");
}
