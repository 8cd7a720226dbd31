//! The program under test: a command as it was given, or a source file built with local tools.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, OnceLock};

use super::build::{Builder, Product, Toolchain};
use super::process::{self, Meter};
use super::run_dir::RunDir;
use super::runtime::Runtime;
use super::sandbox::{Sandbox, Work};
use super::warm::Interpreter;
use super::wording::CantRun;
use super::{sanitizer, system};
use crate::base::messages::{Text, printable_path};
use crate::base::threads::lock;
use crate::verify::cases::Input;
use crate::verify::edit::Dialect;
use crate::verify::edit::switchboard::SWITCH;
use crate::verify::judge::output::{End, Limits, Output};
use crate::verify::judge::{Build, Built, JudgeError, Program, Request};

/// On every system, a pipe takes this much before anyone reads it.
const PIPE_BYTES: usize = 4000;

pub(crate) struct Executable {
    product: Arc<Product>,
    runtime: Runtime,
    is_traced: bool,
    shared: Arc<Shared>,
}

/// What a program has in common with its edited copies.
#[derive(Default)]
struct Shared {
    /// Those that no run is using. A traced copy has its own, since what it imports would make the
    /// interpreter slower to fork.
    slots: [Mutex<Vec<Slot>>; 2],
    /// Set once a warm interpreter has failed to start.
    stays_cold: OnceLock<()>,
    /// With its first build. A command has neither.
    builder: Option<(Builder, Arc<Product>)>,
}

/// What one run at a time needs.
struct Slot {
    interpreter: Option<Interpreter>,
    /// A command runs in the user's folder, with the user's rights.
    sandbox: Option<Sandbox>,
    dir: RunDir,
}

impl Executable {
    /// `words` must not be empty.
    pub(crate) fn command(words: Vec<OsString>) -> Self {
        let runtime =
            Toolchain::of_interpreter(&words[0]).map_or(Runtime::Plain, |row| row.runtime);
        Self {
            product: Product::command(words).into(),
            runtime,
            is_traced: false,
            shared: Arc::default(),
        }
    }

    /// The program or else the compiler's words, and what had to be done to the source.
    pub(crate) fn build(
        mut builder: Builder,
    ) -> Result<(Result<Self, String>, Vec<Text>), CantRun> {
        let (product, notes) = builder.build()?;
        let built = product.map(Arc::new).map(|product| {
            let runtime = builder.toolchain.runtime;
            let shared = Shared { builder: Some((builder, product.clone())), ..Shared::default() };
            Self { product, runtime, is_traced: false, shared: shared.into() }
        });
        Ok((built, notes.iter().map(Text::of).collect()))
    }

    fn builder(&self) -> Option<&Builder> {
        self.shared.builder.as_ref().map(|(builder, _)| builder)
    }

    fn with(&self, product: Product, build: Build) -> Self {
        let runtime = if build == Build::Sanitized { Runtime::Sanitizers } else { self.runtime };
        let (is_traced, shared) = (build == Build::Traced, self.shared.clone());
        Self { product: product.into(), runtime, is_traced, shared }
    }

    /// Runs it in a slot that is free, and leaves the slot as it found it.
    fn run_on(&self, request: &Request<'_>, stdin: Option<Stdio>) -> Result<Output, JudgeError> {
        let slots = &self.shared.slots[usize::from(self.is_traced)];
        let free = lock(slots).pop();
        let mut slot = free.map_or_else(|| self.new_slot(), Ok).map_err(CantRun::from)?;
        let output = self.run_in(&mut slot, request, stdin);
        // A folder that can't be emptied is not used again.
        let emptied = slot.dir.empty();
        lock(slots).extend(emptied.is_ok().then_some(slot));
        if process::is_interrupted() {
            return Err(JudgeError::Interrupted);
        }
        Ok(self.explained(Output { written_file: emptied.unwrap_or_default(), ..output? }))
    }

    fn new_slot(&self) -> io::Result<Slot> {
        let dir = RunDir::new()?;
        let sandbox = self.builder().map(|builder| builder.policy.sandbox(dir.path(), Work::Run));
        Ok(Slot { interpreter: None, sandbox: sandbox.transpose()?, dir })
    }

    fn run_in(
        &self,
        slot: &mut Slot,
        request: &Request<'_>,
        stdin: Option<Stdio>,
    ) -> Result<Output, CantRun> {
        if !request.is_cold {
            self.warm_up(slot, request.limits);
        }
        let (file, capture) = slot.dir.streams(request.input)?;
        let check = || {
            if (request.is_unwanted)() {
                Some(End::Cancelled)
            } else {
                (capture.is_flooded() || slot.dir.is_flooded()).then_some(End::OverOutput)
            }
        };
        let memory = request.limits.memory.saturating_add(self.runtime.own_memory());
        let (limits, words) = (Limits { memory, ..request.limits }, &self.product.words);
        if let Some(interpreter) = slot.interpreter.as_mut().filter(|_| !request.is_cold) {
            return Ok(interpreter.run(words, request.edit, &capture, limits, &check)?);
        }
        let mut command = self.start(slot.sandbox.as_ref(), words, request.limits)?;
        command.stdin(stdin.unwrap_or(file.into()));
        if self.builder().is_some() {
            command.env(SWITCH, request.edit.to_string());
        }
        process::run(&mut command, &capture, Meter::new(limits, &check)).map_err(|error| {
            let (name, cause) = (printable_path(&words[0]), Text::of(&error));
            match self.builder() {
                Some(_) => CantRun::ToolWontStart { name, cause },
                None => CantRun::CommandWontStart { name, cause },
            }
        })
    }

    /// Gives the slot a running interpreter, if the language has one.
    fn warm_up(&self, slot: &mut Slot, limits: Limits) {
        slot.interpreter.take_if(|interpreter| interpreter.has_ended());
        let words = self.shared.builder.as_ref().and_then(|(_, first)| first.warm_words.as_ref());
        let is_wanted = slot.interpreter.is_none() && self.shared.stays_cold.get().is_none();
        if let Some(words) = words.filter(|_| is_wanted) {
            let command = self.start(slot.sandbox.as_ref(), words, limits);
            slot.interpreter = command.and_then(Interpreter::start).ok();
            if slot.interpreter.is_none() {
                self.shared.stays_cold.get_or_init(|| ());
            }
        }
    }

    fn start(
        &self,
        sandbox: Option<&Sandbox>,
        words: &[OsString],
        limits: Limits,
    ) -> io::Result<Command> {
        let mut command = match sandbox {
            Some(sandbox) => sandbox.command(&words[0])?,
            None => Command::new(&words[0]),
        };
        self.runtime.configure(&mut command, limits.memory, system::set_stack(limits.memory));
        command.args(&words[1..]);
        Ok(command)
    }

    /// With what the runtime's last words mean, and the user's names for the files.
    fn explained(&self, mut output: Output) -> Output {
        if matches!(output.end, End::Crash(_))
            && self.runtime.full_heap_message().is_some_and(|full| output.stderr.contains(full))
        {
            output.end = End::OverMemory;
        }
        if self.runtime == Runtime::Sanitizers {
            output.violation = sanitizer::read_report(&output.stderr, &self.product.copy_name());
        }
        output.stderr = self.product.in_users_words(&output.stderr);
        output
    }
}

impl Program for Executable {
    fn run(&self, request: &Request<'_>) -> Result<Output, JudgeError> {
        self.run_on(request, None)
    }

    fn check_toolchain(&self, request: &Request<'_>) -> Result<(), JudgeError> {
        let Some(builder) = self.builder() else { return Ok(()) };
        match self.with(builder.build_empty_program()?.0, Build::Usual).run(request)? {
            Output { end: End::Crash(_), stdout, stderr, .. } => {
                Err(builder.broken(&(stdout + &stderr)).into())
            }
            _ => Ok(()),
        }
    }

    fn ignores_input(&self, input: &Input, limits: Limits) -> Result<bool, JudgeError> {
        let text = input.text();
        if text.len() > PIPE_BYTES {
            return Ok(false);
        }
        // A pipe is drained however it is opened. A file's position would miss `/dev/stdin`.
        let filled = || {
            let (pipe, mut writer) = io::pipe()?;
            writer.write_all(text.as_bytes())?;
            io::Result::Ok((pipe.try_clone()?, pipe))
        };
        let (theirs, mut ours) = filled().map_err(CantRun::from)?;
        let output = self.run_on(&Request::cold(input, limits), Some(theirs.into()))?;
        let left = io::copy(&mut ours, &mut io::sink()).map_err(CantRun::from)?;
        Ok(output.end.is_own() && left == text.len() as u64)
    }

    fn is_confined(&self) -> bool {
        self.builder().is_some_and(|builder| builder.policy.is_enforced())
    }

    fn source(&self) -> Option<(Dialect, String)> {
        self.builder().and_then(|builder| Some((builder.toolchain.dialect?, builder.text())))
    }

    fn build(&self, text: &str, build: Build) -> Result<Built, JudgeError> {
        let Some(builder) = self.builder() else { return Ok(Err(String::new())) };
        let product = builder.rebuild(text, build)?;
        if process::is_interrupted() {
            return Err(JudgeError::Interrupted);
        }
        Ok(product.map(|product| Box::new(self.with(product, build)) as _))
    }
}
