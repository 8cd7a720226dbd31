//! The verdicts of an online judge.

use anstyle::{AnsiColor, Style};

use crate::base::messages::wording;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Verdict {
    #[default]
    Accepted,
    WrongAnswer,
    PresentationError,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::PresentationError => "PE",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        }
    }

    pub(crate) fn style(self) -> Style {
        let color = if self == Self::Accepted { AnsiColor::Green } else { AnsiColor::Red };
        color.on_default().bold()
    }
}

wording!(Verdict {
    Self::Accepted => "accepted", "맞았습니다";
    Self::WrongAnswer => "wrong answer", "틀렸습니다";
    Self::PresentationError => "presentation error", "출력 형식 오류";
    Self::RuntimeError => "runtime error", "런타임 에러";
    Self::TimeLimit => "time limit exceeded", "시간 초과";
    Self::MemoryLimit => "memory limit exceeded", "메모리 초과";
    Self::OutputLimit => "output limit exceeded", "출력 초과";
    Self::CompileError => "compile error", "컴파일 에러";
});
