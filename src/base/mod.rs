//! What knows nothing of boards or graphs.

pub(crate) mod bits;
pub(crate) mod memory;
pub(crate) mod messages;
pub(crate) mod names;
pub(crate) mod threads;
