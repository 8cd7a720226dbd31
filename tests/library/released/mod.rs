//! The promises to the users of the releases.

mod manual;
mod stored;
