//! The allocator's settings. When memory runs out, the command ends with a message and its exit
//! code, where Rust would abort.

#![expect(unsafe_code, reason = "mimalloc's settings are C functions")]

use std::ffi::{c_int, c_void};
use std::io::{self, Write};
use std::sync::OnceLock;

use super::terminal::{self, Label};
use crate::base::memory::IS_ASKING;
use crate::base::messages::{Say, messages};

/// The line is made ahead, since the hook runs inside the allocator.
static LAST_WORDS: OnceLock<(String, u8)> = OnceLock::new();

/// Otherwise a large graph stays resident while its proof is written, which is as large.
pub(super) fn give_back_large_blocks() {
    const KIB: std::ffi::c_long = 4 << 10;
    // SAFETY: no other thread has started.
    unsafe {
        mimalloc::sys::mi_option_set(mimalloc::sys::mi_option_arena_purge_immediate_size, KIB);
    }
}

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
