//! All that depends on the operating system. `unix.rs` and `windows.rs` each provide:
//!
//! | Item | What it does |
//! |---|---|
//! | `Process::spawn` | Starts a command, so that all its descendants can be found |
//! | `Process::ends_within` | Waits for the command itself to end, for a limited time |
//! | `Process::usage` | Measures it and its descendants while they run |
//! | `Process::own_time` | Gives its processor time so far, exactly |
//! | `Process::kill` | Ends it and its descendants |
//! | `Process::finish` | Ends what is left, and gives the crash, if any, and the usage |
//! | `crash_by_signal` | Tells what a signal's number means |
//! | `kill_strays` | Ends the processes that slipped away from their runs |
//! | `set_stack` | Sets the stack of the processes started from now on, and gives its real size |
//! | `short_path` | Spells a path for tools that can't take every letter |
//! | `stack_linker_flag` | Sets the stack of a program while it is linked, where that is the way |

#[cfg(target_vendor = "apple")]
mod libproc;
#[cfg(all(unix, not(target_vendor = "apple")))]
mod procfs;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

#[cfg(unix)]
pub(super) use unix::{
    Process, crash_by_signal, kill_strays, set_stack, short_path, stack_linker_flag,
};
#[cfg(not(unix))]
pub(super) use windows::{
    Process, crash_by_signal, kill_strays, set_stack, short_path, stack_linker_flag,
};
