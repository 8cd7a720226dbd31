//! What the judge is asked to do.

use std::num::NonZeroUsize;

use super::limits::LimitsInForce;
use crate::suite::{Case, CasePlan};

#[derive(Clone, Copy)]
pub(crate) struct Settings<'a> {
    pub(crate) plan: CasePlan,
    /// In place of the plan's cases. The plan still gives the sizes of the probes.
    pub(crate) user_cases: Option<&'a [Case]>,
    pub(crate) limits: LimitsInForce,
    pub(crate) jobs: NonZeroUsize,
}
