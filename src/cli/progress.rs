//! A sign of life for work that turns out to be long.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::terminal;
use crate::base::messages::Say;

const QUIET_TIME: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// Does `work`. If that passes a second and standard error is a terminal, shows `what` there with
/// the time so far, and clears it at the end. `work` gets a function that shows another text.
pub(super) fn showing<T>(what: &impl Say, work: impl FnOnce(&(dyn Fn(&dyn Say) + Sync)) -> T) -> T {
    if !io::stderr().is_terminal() {
        return work(&|_| {});
    }
    let style = ProgressStyle::with_template("{spinner} {elapsed:>3} {wide_msg}");
    let line = &ProgressBar::hidden().with_style(style.expect("the template is valid"));
    let show = |what: &dyn Say| line.set_message(what.say(terminal::language()));
    show(what);
    let (running, ended) = mpsc::channel::<()>();
    let tick = move || {
        let outlasts = |time| ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
        if outlasts(QUIET_TIME) {
            line.set_draw_target(ProgressDrawTarget::stderr());
            while outlasts(TICK) {
                line.tick();
            }
            line.finish_and_clear();
        }
    };
    thread::scope(|scope| {
        // Without a thread nothing is shown, and the work is done all the same.
        let _ = thread::Builder::new().spawn_scoped(scope, tick);
        let _running = running;
        work(&show)
    })
}
