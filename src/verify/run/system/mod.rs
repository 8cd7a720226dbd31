//! All that depends on the operating system. `unix.rs` and `windows.rs` each provide:
//!
//! | Item | What it does |
//! |---|---|
//! | `Process::spawn` | Starts a command, so that all its descendants can be found |
//! | `Process::wait` | Blocks until the command itself has ended |
//! | `Process::usage` | Measures it and its descendants, from another thread, while they run |
//! | `Process::kill` | Ends it and its descendants, from another thread |
//! | `Process::finish` | After `wait`: ends what is left, and gives the crash, if any, and the usage |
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
pub(super) use unix::{Process, kill_strays, set_stack, short_path, stack_linker_flag};
#[cfg(not(unix))]
pub(super) use windows::{Process, kill_strays, set_stack, short_path, stack_linker_flag};
