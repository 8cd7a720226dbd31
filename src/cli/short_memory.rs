//! Ends the command with a message and its exit code when memory runs out, where Rust would abort.

#![expect(unsafe_code, reason = "mimalloc's hook is a C function")]

use std::ffi::{c_int, c_void};
use std::io::{self, Write};
use std::sync::OnceLock;

use super::terminal::{self, Label};
use crate::base::memory::IS_ASKING;
use crate::base::messages::{Say, messages};

/// The line is made ahead, since the hook runs inside the allocator.
static LAST_WORDS: OnceLock<(String, u8)> = OnceLock::new();

pub(super) fn ends_with(code: u8) {
    let language = terminal::language();
    let line = format!("{}: {}\n", Label::Error.say(language), Shortage::Midway.say(language));
    LAST_WORDS.get_or_init(|| (line, code));
    // SAFETY: the hook may run on any thread, and needs no argument.
    unsafe { mimalloc::sys::mi_register_error(Some(hook), std::ptr::null_mut()) };
}

extern "C" fn hook(error: c_int, _: *mut c_void) {
    if let Some((line, code)) =
        LAST_WORDS.get().filter(|_| error == libc::ENOMEM && !IS_ASKING.get())
    {
        let _ = io::stderr().write_all(line.as_bytes());
        // SAFETY: it has no conditions. Unlike `exit`, it runs no handlers, which might allocate.
        unsafe { libc::_exit((*code).into()) }
    }
}

messages!(
    Shortage {
        Midway => "not enough memory to go on", "메모리가 부족해 더 진행할 수 없습니다";
    }
);
