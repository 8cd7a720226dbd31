//! The flags that choose test cases, which `judge` and `gen suite` share.

use super::values::{one_of, problems};
use crate::formats::Problem;
use crate::verify::cases::CasePlan;

const MAX_SIDE: u32 = 10_000;

#[derive(clap::Args)]
pub(super) struct PlanArgs {
    /// The problem, which sets the input format, the piece and the sizes
    #[arg(long, default_value = "boj-1799", value_parser = one_of(problems(|problem| problem)))]
    problem: Problem,

    /// The number of cases [default: 300; the judge gives a quick program up to 3000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    cases: Option<u32>,

    /// The longest side [default: the problem's: 10 for boj-1799]
    #[arg(long, value_name = "N", value_parser = sides())]
    max_size: Option<u32>,

    /// Another seed gives other random cases
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
}

pub(super) fn sides() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=i64::from(MAX_SIDE))
}

impl PlanArgs {
    /// `usual_side` stands for the problem's longest side.
    pub(super) fn plan(&self, usual_side: Option<u32>) -> CasePlan {
        let &Self { problem, cases, max_size, seed } = self;
        let usual_side = usual_side.unwrap_or(problem.max_side()).min(MAX_SIDE);
        let (count, max_side) =
            (cases.unwrap_or(CasePlan::USUAL_COUNT), max_size.unwrap_or(usual_side));
        CasePlan { problem, count, max_side, seed }
    }

    pub(super) fn has_count(&self) -> bool {
        self.cases.is_some()
    }
}
