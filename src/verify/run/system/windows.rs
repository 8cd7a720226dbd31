//! Windows: a Job Object for each run. It holds every descendant, adds up their processor time,
//! and ends them all when it is closed, even if we are killed.

#![expect(unsafe_code, reason = "the standard library has no Job Objects")]

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, ptr};

use windows_sys::Win32::Foundation::{
    HANDLE, MAX_PATH, NTSTATUS, STATUS_ACCESS_VIOLATION, STATUS_INTEGER_DIVIDE_BY_ZERO,
    STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW, WAIT_TIMEOUT,
};
use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;
use windows_sys::Win32::System::JobObjects as jobs;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading as threads;

use crate::verify::judge::output::Crash;
use crate::verify::run::process::Usage;

/// The processes of one run whose memory is measured.
const MAX_MEMBERS: usize = 64;
/// How long a killed process may take to let go of its files.
const DYING_MILLISECONDS: u32 = 1000;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// `ResumeThread` needs the main thread's handle, which the standard library keeps to itself.
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

pub(in crate::verify::run) struct Process {
    child: Child,
    job: Job,
    /// The processes seen in the job. A handle keeps one's figures readable after it has ended.
    members: Mutex<BTreeMap<u32, OwnedHandle>>,
}

impl Process {
    /// Starts the child suspended, so that it is in the job before it can start another process.
    pub(in crate::verify::run) fn spawn(command: &mut Command) -> io::Result<Self> {
        let job = Job::new()?;
        // In a group of its own, Ctrl-C reaches only us, and so is never taken for a crash.
        command.creation_flags(threads::CREATE_SUSPENDED | threads::CREATE_NEW_PROCESS_GROUP);
        let mut child = command.spawn()?;
        if let Err(error) = job.start(&child) {
            let _ = child.kill();
            let _ = child.wait();
            return Err(error);
        }
        Ok(Self { child, job, members: Mutex::default() })
    }

    pub(in crate::verify::run) fn ends_within(&self, time: Duration) -> bool {
        ends_within(&self.child, time.as_millis() as u32)
    }

    /// The job's, since a program's children are part of its run.
    pub(in crate::verify::run) fn own_time(&self) -> Option<Duration> {
        self.job.processor_time()
    }

    /// Memory is the peak working set, as judges measure it on Linux. The job's own figure is
    /// committed memory, which also counts large arrays that are never touched.
    pub(in crate::verify::run) fn usage(&self) -> Usage {
        let members = self.members();
        let peaks = members.values().map(peak_working_set).chain([peak_working_set(&self.child)]);
        Usage {
            processor_time: self.job.processor_time(),
            peak_memory: peaks.flatten().max(),
            is_runnable: None,
        }
    }

    pub(in crate::verify::run) fn kill(&self) {
        self.job.terminate();
    }

    pub(in crate::verify::run) fn finish(mut self) -> io::Result<(Option<Crash>, Usage)> {
        let usage = self.usage();
        self.job.terminate();
        for member in self.members().values() {
            ends_within(member, DYING_MILLISECONDS);
        }
        let code = self.child.wait()?.code().filter(|&code| code != 0);
        let crash = code.map(|code| match code {
            STATUS_ACCESS_VIOLATION | STATUS_STACK_OVERFLOW => Crash::Segmentation,
            STATUS_INTEGER_DIVIDE_BY_ZERO => Crash::Arithmetic,
            // Despite its name, this is how `abort` ends a program.
            STATUS_STACK_BUFFER_OVERRUN => Crash::Abort,
            _ => Crash::ExitCode(code.into()),
        });
        Ok((crash, usage))
    }

    /// With the processes that have joined the job since the last look.
    fn members(&self) -> MutexGuard<'_, BTreeMap<u32, OwnedHandle>> {
        const ACCESS: u32 =
            threads::PROCESS_QUERY_LIMITED_INFORMATION | threads::PROCESS_SYNCHRONIZE;
        let mut members = self.members.lock().unwrap_or_else(PoisonError::into_inner);
        for id in self.job.process_ids() {
            if members.len() < MAX_MEMBERS && !members.contains_key(&id) {
                // SAFETY: `OpenProcess` takes no pointer, and gives a new handle or null.
                let opened = unsafe { owned(threads::OpenProcess(ACCESS, 0, id)) };
                members.extend(opened.map(|handle| (id, handle)));
            }
        }
        members
    }
}

struct Job(OwnedHandle);

impl Job {
    fn new() -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the result is a new handle or null.
        let job = unsafe { owned(jobs::CreateJobObjectW(ptr::null(), ptr::null())) }?;
        let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // Without the second flag, a crash would wait for someone to close its dialog.
        limits.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        // SAFETY: the pointer and the size are those of the structure that the class names.
        succeeded(unsafe {
            jobs::SetInformationJobObject(
                job.as_raw_handle(),
                jobs::JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            )
        })?;
        Ok(Self(job))
    }

    /// Takes in a suspended child, and lets it run.
    fn start(&self, child: &Child) -> io::Result<()> {
        let (job, child) = (self.0.as_raw_handle(), child.as_raw_handle());
        // SAFETY: both handles are open.
        succeeded(unsafe { jobs::AssignProcessToJobObject(job, child) })?;
        // SAFETY: the handle is open.
        match unsafe { NtResumeProcess(child) } {
            0.. => Ok(()),
            status => Err(io::Error::other(format!("NTSTATUS {status:#x}"))),
        }
    }

    fn terminate(&self) {
        // SAFETY: the handle is open.
        unsafe { jobs::TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    /// Of all its processes, those that have ended included.
    fn processor_time(&self) -> Option<Duration> {
        let mut totals = jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: the class names this structure.
        unsafe { self.query(jobs::JobObjectBasicAccountingInformation, &mut totals) };
        let ticks = u64::try_from(totals.TotalUserTime + totals.TotalKernelTime).ok()?;
        // Every process that has run has had page faults. Wine keeps no accounts, and gives zeros.
        (totals.TotalPageFaultCount > 0).then(|| Duration::from_nanos(100 * ticks))
    }

    fn process_ids(&self) -> impl Iterator<Item = u32> + use<> {
        /// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its list.
        #[repr(C)]
        struct List {
            assigned: u32,
            listed: u32,
            ids: [usize; MAX_MEMBERS],
        }
        let mut list = List { assigned: 0, listed: 0, ids: [0; MAX_MEMBERS] };
        // SAFETY: the class names this structure.
        unsafe { self.query(jobs::JobObjectBasicProcessIdList, &mut list) };
        list.ids.into_iter().take(list.listed as usize).map(|id| id as u32)
    }

    /// Fills in as much of `answer` as Windows can.
    ///
    /// # Safety
    ///
    /// `T` must have the layout of the structure that `class` names.
    unsafe fn query<T>(&self, class: jobs::JOBOBJECTINFOCLASS, answer: &mut T) {
        let (job, size) = (self.0.as_raw_handle(), size_of::<T>() as u32);
        let answer = ptr::from_mut(answer).cast();
        // SAFETY: the handle is open, and `answer` has `size` bytes of the right layout.
        unsafe { jobs::QueryInformationJobObject(job, class, answer, size, ptr::null_mut()) };
    }
}

/// # Safety
///
/// `handle` must be null, or open and owned by nobody else.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    succeeded((!handle.is_null()).into())?;
    // SAFETY: the caller's promise.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

fn ends_within(process: &impl AsRawHandle, milliseconds: u32) -> bool {
    // SAFETY: the handle is open while it is borrowed.
    let result = unsafe { threads::WaitForSingleObject(process.as_raw_handle(), milliseconds) };
    result != WAIT_TIMEOUT
}

fn peak_working_set(process: &impl AsRawHandle) -> Option<u64> {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open while it is borrowed, and `counters` has `size` bytes.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size) };
    Some(counters.PeakWorkingSetSize as u64).filter(|&bytes| bytes > 0)
}

/// Windows has no signals.
pub(in crate::verify::run) fn crash_by_signal(signal: i32) -> Crash {
    Crash::Signal(signal)
}

/// No process can leave its job.
pub(in crate::verify::run) fn kill_strays() {}

/// A program's stack is fixed when it is linked.
pub(in crate::verify::run) fn set_stack(_: u64) -> Option<u64> {
    None
}

/// The 8.3 name, on a disk that keeps them.
pub(in crate::verify::run) fn short_path(path: &Path) -> PathBuf {
    let long: Vec<u16> = path.as_os_str().encode_wide().chain([0]).collect();
    let mut short = [0; MAX_PATH as usize];
    // SAFETY: `long` ends in a zero, and `short` has the length that is given.
    let length = unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), MAX_PATH) };
    let short = short.get(..length as usize).filter(|_| (1..MAX_PATH).contains(&length));
    short.map_or_else(|| path.into(), |short| OsString::from_wide(short).into())
}

/// For MinGW's linker.
#[expect(clippy::unnecessary_wraps, reason = "other systems have no such flag")]
pub(in crate::verify::run) fn stack_linker_flag(bytes: u64) -> Option<String> {
    Some(format!("-Wl,--stack,{}", bytes.clamp(8 << 20, 1 << 30)))
}
