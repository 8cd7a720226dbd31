//! Linux: Landlock confines files and signals, and seccomp refuses the calls that get around it.

#![expect(unsafe_code, reason = "a child takes on its rules between `fork` and `exec`")]

use std::collections::BTreeMap;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

use super::Work;

/// Linux 6.2. Before it, any file could be cut to no length.
const OLDEST: ABI = ABI::V3;

/// Landlock knows only some kinds of socket, and the user's keys are in no file.
const REFUSED: [libc::c_long; 6] = [
    libc::SYS_socket,
    libc::SYS_connect,
    libc::SYS_io_uring_setup,
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
];

/// Landlock does not guard a file's mode, owner, times or attributes. Compilers need these calls,
/// and run none of the program's code.
const REFUSED_TO_RUNS: &[libc::c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // `fchmodat2`, `setxattrat` and `removexattrat` have these numbers on every processor.
    452,
    463,
    466,
];

/// The older forms of those calls, which only some processors have.
#[cfg(target_arch = "x86_64")]
const OLDER_FORMS: &[libc::c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_FORMS: &[libc::c_long] = &[];

pub(crate) fn is_available() -> bool {
    let files = strict().handle_access(AccessFs::from_all(OLDEST));
    files.and_then(Ruleset::create).is_ok() && filter(Work::Run).is_ok()
}

/// From Linux 6.12 on.
pub(crate) fn confines_signals() -> bool {
    strict().scope(Scope::Signal).is_ok()
}

fn strict() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

pub(super) struct Rules {
    files: RulesetCreated,
    calls: BpfProgram,
}

impl Rules {
    pub(super) fn new(readable: &[PathBuf], writable: &Path, work: Work) -> io::Result<Self> {
        let files = ruleset(readable, writable).map_err(io::Error::other)?;
        Ok(Self { files, calls: filter(work).map_err(io::Error::other)? })
    }

    pub(super) fn impose_on(&self, command: &mut Command) -> io::Result<()> {
        let (mut files, calls) = (Some(self.files.try_clone()?), self.calls.clone());
        // Root keeps only its right to read a toolchain that another user owns.
        let kept = capabilities(None)?.permitted & CapabilitySet::DAC_OVERRIDE;
        let kept = CapabilitySets {
            effective: kept,
            permitted: kept,
            inheritable: CapabilitySet::empty(),
        };
        let confine = move || {
            set_capabilities(None, kept)?;
            let is_confined = files.take().is_some_and(|files| files.restrict_self().is_ok())
                && seccompiler::apply_filter(&calls).is_ok();
            if is_confined { Ok(()) } else { Err(io::Error::last_os_error()) }
        };
        // SAFETY: `confine` makes system calls, and neither allocates nor takes a lock.
        unsafe { command.pre_exec(confine) };
        Ok(())
    }
}

fn ruleset(readable: &[PathBuf], writable: &Path) -> Result<RulesetCreated, RulesetError> {
    let all = AccessFs::from_all(OLDEST);
    let all_but_devices = all & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    let ruleset = strict().handle_access(all)?.set_compatibility(CompatLevel::BestEffort);
    (ruleset.scope(Scope::Signal | Scope::AbstractUnixSocket)?.create()?)
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(OLDEST)))?
        .add_rules(path_beneath_rules(
            [writable, "/dev/null".as_ref(), "/dev/zero".as_ref()],
            all_but_devices,
        ))
}

fn filter(work: Work) -> Result<BpfProgram, BackendError> {
    let to_runs = REFUSED_TO_RUNS.iter().chain(OLDER_FORMS).filter(|_| work == Work::Run);
    let mut rules: BTreeMap<_, _> =
        REFUSED.iter().chain(to_runs).map(|&call| (call, Vec::new())).collect();
    // A process may set its own limits, and no other's.
    let of_another = SeccompCondition::new(0, SeccompCmpArgLen::Dword, SeccompCmpOp::Ne, 0)?;
    rules.insert(libc::SYS_prlimit64, vec![SeccompRule::new(vec![of_another])?]);
    let refusal = SeccompAction::Errno(libc::EACCES.cast_unsigned());
    let processor = std::env::consts::ARCH.try_into()?;
    SeccompFilter::new(rules, SeccompAction::Allow, refusal, processor)?.try_into()
}
