//! What runs beneath a program. A virtual machine sizes its heap by the computer, unless it is told
//! the limits.

use std::process::Command;

use super::sanitizer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Runtime {
    Plain,
    Jvm,
    Node,
    Python,
    PyPy,
    Dotnet,
    Sanitizers,
}

impl Runtime {
    /// Adds what goes before the program's own arguments. `stack` is the system's, in bytes.
    pub(super) fn configure(self, command: &mut Command, memory: u64, stack: Option<u64>) {
        let megabytes = (memory >> 20).clamp(16, 1 << 16);
        match self {
            Self::Plain => command,
            Self::Jvm => command
                .args([format!("-Xmx{megabytes}m"), format!("-Xss{}m", megabytes.min(1024))])
                // A small nursery leaves the heap to what the program keeps.
                .arg(format!("-Xmn{}m", (megabytes / 8).min(256)))
                .args(["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"])
                .args(["-DONLINE_JUDGE=1", "-DBOJ=1"]),
            Self::Node => command
                .arg(format!("--max-old-space-size={megabytes}"))
                // Node crashes without a message if it counts on more stack than there is.
                .args(stack.map(|bytes| format!("--stack-size={}", (bytes / 1200).min(65_536)))),
            Self::Sanitizers => command.envs(sanitizer::ENVIRONMENT),
            // The order of a set of strings is the same in every run.
            Self::Python => command.env("PYTHONHASHSEED", "0"),
            Self::PyPy => command.env("PYTHONHASHSEED", "0").env("PYPY_GC_NURSERY", "4MB"),
            Self::Dotnet => {
                command.env("DOTNET_GCgen0size", "1000000").env("DOTNET_EnableDiagnostics", "0")
            }
        };
    }

    /// The bytes that it may use beside the program's.
    pub(super) fn own_memory(self) -> u64 {
        match self {
            Self::Jvm => 160 << 20,
            Self::Node => 96 << 20,
            Self::Sanitizers => 512 << 20,
            Self::Plain | Self::Python | Self::PyPy | Self::Dotnet => 0,
        }
    }

    /// Where the memory limit is the heap's, what it says when the heap is full.
    pub(super) fn full_heap_message(self) -> Option<&'static str> {
        match self {
            Self::Jvm => Some("java.lang.OutOfMemoryError"),
            Self::Node => Some("JavaScript heap out of memory"),
            _ => None,
        }
    }
}
