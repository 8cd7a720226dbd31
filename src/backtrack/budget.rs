//! Counts the nodes of a search, and tells it when to stop.

use std::time::{Duration, Instant};

use super::{Options, Unfinished};

/// Looking at the clock costs as much as several nodes.
const NODES_PER_CLOCK_CHECK: u64 = 1024;

pub(crate) struct Budget {
    /// Without a limit in time there is no need for a clock, which a browser does not lend.
    deadline: Option<Instant>,
    nodes: u64,
    max_nodes: u64,
}

impl Budget {
    pub(crate) fn new(options: Options) -> Self {
        let time = Some(options.budget).filter(|&time| time < Duration::MAX);
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        Self { deadline, nodes: 0, max_nodes: options.max_nodes }
    }

    pub(super) fn visit_node(&mut self) -> Result<(), Unfinished> {
        let out_of_time = self.nodes.is_multiple_of(NODES_PER_CLOCK_CHECK)
            && self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if out_of_time || self.nodes == self.max_nodes {
            return Err(Unfinished::GaveUp { nodes: Some(self.nodes) });
        }
        self.nodes += 1;
        Ok(())
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }
}
