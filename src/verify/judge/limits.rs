//! The limits in force: those that were given, and otherwise the problem's.

use std::time::Duration;

use super::output::Limits;
use crate::base::messages::messages;
use crate::formats::Problem;

const PROBLEM_MEMORY: u64 = 128 << 20;

#[derive(Clone, Copy)]
pub(crate) struct LimitsInForce {
    pub(crate) problem: Problem,
    pub(crate) given_time: Option<Duration>,
    /// In bytes.
    pub(crate) given_memory: Option<u64>,
    /// Unknown for most commands.
    pub(crate) allowance: Option<Allowance>,
}

/// Baekjoon multiplies a problem's limit by the first number, and adds the second.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    pub(crate) language: &'static str,
    pub(crate) seconds: (u32, u64),
    pub(crate) megabytes: (u64, u64),
    /// Whether the memory limit is that of a virtual machine's heap.
    pub(crate) limits_heap: bool,
}

impl Allowance {
    pub(crate) const PYTHON: Self =
        Self { language: "Python", seconds: (3, 2), megabytes: (2, 32), limits_heap: false };
}

impl LimitsInForce {
    pub(crate) fn get(&self) -> Limits {
        let own = self.of_problem();
        let allowed = self.allowance.map_or(own, |Allowance { seconds, megabytes, .. }| Limits {
            time: own.time * seconds.0 + Duration::from_secs(seconds.1),
            memory: own.memory * megabytes.0 + (megabytes.1 << 20),
        });
        Limits {
            time: self.given_time.unwrap_or(allowed.time),
            memory: self.given_memory.unwrap_or(allowed.memory),
        }
    }

    fn of_problem(&self) -> Limits {
        let seconds = match self.problem {
            Problem::Boj1799 => 10,
            Problem::Boj1574 | Problem::Boj1760 => 2,
            Problem::Boj2570 | Problem::Boj9525 => 1,
        };
        Limits { time: Duration::from_secs(seconds), memory: PROBLEM_MEMORY }
    }

    /// The two limits, and where each comes from.
    pub(crate) fn describe(&self) -> [Amount; 2] {
        let (own, limits) = (self.of_problem(), self.get());
        let explained = |amount: Amount, own: Amount, is_given: bool| {
            let (problem, amount) = (self.problem, Box::new(amount));
            match self.allowance {
                _ if is_given => Amount::Given { amount },
                Some(Allowance { language, .. }) if *amount != own => {
                    Amount::Allowed { amount, own: Box::new(own), problem, language }
                }
                _ => Amount::OfProblem { amount, problem },
            }
        };
        let time = explained(seconds(limits.time), seconds(own.time), self.given_time.is_some());
        let memory =
            explained(megabytes(limits.memory), megabytes(own.memory), self.given_memory.is_some());
        let is_heap = self.allowance.is_some_and(|allowance| allowance.limits_heap);
        [time, if is_heap { Amount::OfHeap { amount: Box::new(memory) } } else { memory }]
    }
}

/// To the millisecond, and never as no time at all.
pub(crate) fn seconds(time: Duration) -> Amount {
    let rounded = format!("{:.3}", time.as_secs_f64().max(1e-3));
    Amount::Seconds { number: rounded.trim_end_matches('0').trim_end_matches('.').into() }
}

pub(crate) fn megabytes(bytes: u64) -> Amount {
    Amount::Megabytes { number: bytes.div_ceil(1 << 20) }
}

messages!(
    /// A time or a size, and where a limit comes from.
    Amount {
        Seconds { number: String } => "{number} s", "{number}초";
        Megabytes { number: u64 } => "{number} MB", "{number} MB";
        Given { amount: Box<Amount> } => "{amount}, as given", "{amount} (직접 지정)";
        OfProblem { amount: Box<Amount>, problem: Problem } => "{amount}, as in {problem}",
            "{amount} ({problem}의 제한)";
        Allowed { amount: Box<Amount>, own: Box<Amount>, problem: Problem, language: &'static str } =>
            "{amount} ({own} in {problem}, and more for {language})",
            "{amount} ({problem}의 {own}에 {language} 추가분 포함)";
        OfHeap { amount: Box<Amount> } => "a heap of {amount}", "힙 {amount}";
    }
);
