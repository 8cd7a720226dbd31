//! Programs that were written against the releases.

mod at_4b02727;
mod at_93a5f0a;
