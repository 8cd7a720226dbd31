//! A running `bishops serve`, and a browser to look at it.

use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

/// A process that ends with the test.
struct Guard(Child);

impl Guard {
    fn start(command: &mut Command) -> Self {
        Self(command.stdin(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub struct Server {
    pub url: String,
    _process: Guard,
}

impl Server {
    pub fn start() -> Self {
        Self::on_port("0")
    }

    pub fn on_port(port: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bishops"));
        command.args(["serve", "--port", port, "--lang", "en"]).stdout(Stdio::piped());
        let mut process = Guard::start(&mut command);
        let url =
            BufReader::new(process.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        Self { url, _process: process }
    }
}

/// The page that needs no server.
pub fn site() -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/ci/site/index.html");
    assert!(path.exists(), "run `.ci/site target/ci/site` first");
    path
}

pub fn client() -> ureq::Agent {
    ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().into()
}

#[track_caller]
pub fn wait_for(what: &str, is_true: impl Fn() -> bool) {
    let mut tries = (0..600).inspect(|_| std::thread::sleep(Duration::from_millis(50)));
    assert!(is_true() || tries.any(|_| is_true()), "never came true: {what}");
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Engine {
    Chromium,
    Firefox,
    /// The engine of Safari. It needs a display, such as that of `xvfb-run`.
    WebKit,
}

impl Engine {
    fn driver(self) -> &'static str {
        match self {
            Self::Chromium => "chromedriver",
            Self::Firefox => "geckodriver",
            Self::WebKit => "WebKitWebDriver",
        }
    }

    fn capabilities(self, folder: &TempDir) -> Value {
        match self {
            Self::Chromium => {
                let flags = "headless disable-gpu disable-quic no-first-run disable-sync \
                    disable-background-networking disable-component-update disable-dev-shm-usage";
                let mut flags: Vec<_> = flags.split(' ').map(str::to_owned).collect();
                flags.push(format!("user-data-dir={}", folder.path().join("profile").display()));
                // Chromium refuses to start its sandbox as root.
                let is_root =
                    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n");
                flags.extend(is_root.then(|| "no-sandbox".into()));
                let prefs = json!({"download.default_directory": folder.path()});
                json!({
                    "goog:chromeOptions": {"args": flags, "prefs": prefs},
                    "goog:loggingPrefs": {"browser": "WARNING"},
                })
            }
            Self::Firefox => json!({"moz:firefoxOptions": {"args": ["-headless"]}}),
            Self::WebKit => json!({}),
        }
    }
}

/// Speaks just enough of the `WebDriver` protocol.
pub struct Browser {
    session: String,
    _driver: Guard,
    /// The profile and the downloads.
    pub folder: TempDir,
}

impl Browser {
    /// In "Your code": puts a file into the editor, as the picker does.
    pub fn open_source(&self, name: &str, text: &str) {
        wait_for("the editor", || self.value("!!$('.cm-editor')") == true);
        let (name, text) = (json!(name), json!(text));
        self.value(&format!(
            "[new DataTransfer()].map((it) => (it.items.add(new File([{text}], {name})), $('#file').files = it.files,
                $('#file').dispatchEvent(new Event('change')))).length"
        ));
        let is_saved = format!(
            "JSON.parse(localStorage['bishops-code'] ?? '{{}}').text === {text}.replaceAll('\\r', '')"
        );
        wait_for("the file is read", || self.value(&is_saved) == true);
    }

    /// Clicks a button that makes the judge work, and gives the seconds until it has finished.
    pub fn seconds_of(&self, button: &str) -> f64 {
        let script = format!(
            "const [done, started] = [arguments[0], performance.now()];
             document.querySelector({button:?}).click();
             const look = () => document.querySelector('#stop[aria-disabled=true]') ? done((performance.now() - started) / 1000) : setTimeout(look, 10);
             look();"
        );
        self.send("/execute/async", &json!({"script": script, "args": []})).as_f64().unwrap()
    }

    /// The code of the verdict that is shown, or what stands in its place.
    pub fn verdict(&self) -> String {
        self.value("($('#verdict') ?? $('#status')).textContent.split(':')[0]")
            .as_str()
            .unwrap()
            .into()
    }

    pub fn start(engine: Engine) -> Self {
        let free_port = || TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let (port, mut command) = (free_port(), Command::new(engine.driver()));
        command.arg(format!("--port={port}")).stdout(Stdio::null());
        command
            .args((engine == Engine::Firefox).then(|| format!("--websocket-port={}", free_port())));
        let mut browser = Self {
            session: format!("http://127.0.0.1:{port}/session"),
            _driver: Guard::start(&mut command),
            folder: TempDir::new().unwrap(),
        };
        wait_for("the driver listens", || TcpStream::connect(("127.0.0.1", port)).is_ok());
        let wishes = engine.capabilities(&browser.folder);
        let session = browser.send("", &json!({"capabilities": {"alwaysMatch": wishes}}));
        browser.session = format!("{}/{}", browser.session, session["sessionId"].as_str().unwrap());
        browser.send("/window/rect", &json!({"width": 1400, "height": 950}));
        browser.send("/timeouts", &json!({"script": 300_000}));
        browser
    }

    pub fn visit(&self, url: &str) {
        self.send("/url", &json!({"url": url}));
    }

    pub fn send(&self, path: &str, body: &Value) -> Value {
        let mut response =
            client().post(format!("{}{path}", self.session)).send_json(body).unwrap();
        let mut answer: Value = response.body_mut().read_json().unwrap();
        assert!(response.status().is_success(), "{path} {body}: {}", answer["value"]["message"]);
        answer["value"].take()
    }

    /// The value of a JavaScript expression, in which `$` finds an element and `$$` several.
    pub fn value(&self, expression: &str) -> Value {
        let script = format!(
            "const $ = (css) => document.querySelector(css), $$ = (css) => [...document.querySelectorAll(css)];
             return {expression}"
        );
        self.send("/execute/sync", &json!({"script": script, "args": []}))
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = client().delete(&self.session).call();
    }
}
