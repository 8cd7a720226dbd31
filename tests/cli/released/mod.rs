//! Today's command against the records in `tests/data/released`.

mod json;
mod manual;
mod stored;

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde_json::Value;

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/released").join(name)
}

fn stored_json(name: &str) -> Vec<Value> {
    let mut bytes = fs::read(stored(name)).unwrap();
    if Path::new(name).extension().is_some_and(|ending| ending == "gz") {
        let zipped = std::mem::take(&mut bytes);
        flate2::read::GzDecoder::new(&zipped[..]).read_to_end(&mut bytes).unwrap();
    }
    serde_json::Deserializer::from_slice(&bytes).into_iter().map(Result::unwrap).collect()
}

fn text<'a>(row: &'a Value, key: &str) -> &'a str {
    row[key].as_str().unwrap()
}
