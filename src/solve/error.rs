//! Why there is no count.

use super::Method;
use crate::backtrack::Unfinished;
use crate::base::memory::OutOfMemory;
use crate::base::messages::{displayed_in_english, wording};
use crate::certificate::Flaw;

/// Why there is no count.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// The chosen method has no answer. [`Method::Matching`] never gives up.
    Unfinished(Method, Unfinished),
    /// A method's answer failed its check. This is a bug in this crate.
    Flawed(Method, Flaw),
    /// Two methods gave different counts. This is a bug in this crate.
    #[non_exhaustive]
    Disagreement {
        /// The two methods.
        methods: [Method; 2],
        /// What each counted.
        counts: [usize; 2],
    },
    /// The system does not have the memory that the board needs.
    OutOfMemory(OutOfMemory),
}

impl std::error::Error for SolveError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        if let Self::OutOfMemory(shortage) = self { Some(shortage) } else { None }
    }
}

displayed_in_english!(SolveError);

wording!(SolveError {
    Self::Unfinished(method, why) => (method, why) "method `{method}` {why}", "`{method}` 방법: {why}";
    Self::Flawed(method, flaw) => (method, flaw)
        "the answer of method `{method}` failed its check: {flaw}",
        "`{method}` 방법의 답이 검증을 통과하지 못했습니다: {flaw}";
    Self::Disagreement { methods: [one, other], counts: [first, second] } => (one, first, other, second)
        "method `{one}` counts {first}, but method `{other}` counts {second}",
        "`{one}` 방법의 답은 {first}개인데 `{other}` 방법의 답은 {second}개입니다";
    Self::OutOfMemory(shortage) => (shortage) "{shortage}", "{shortage}";
});
