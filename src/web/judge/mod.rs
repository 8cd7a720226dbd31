//! The judge. `worker.js` is the other side.

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// Gives the length of the answer.
    safe fn ask(question: *const u8, len: usize) -> usize;
    fn read_answer(into: *mut u8);
    safe fn respond(report: *const u8, len: usize);
}

fn answer(len: usize) -> String {
    let mut bytes = vec![0; len];
    // SAFETY: the worker writes as many bytes as it said that the answer has.
    unsafe { read_answer(bytes.as_mut_ptr()) };
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The task is the first answer, and has this length.
#[unsafe(no_mangle)]
pub extern "C" fn judge(len: usize) {
    let asking = |question: &str| answer(ask(question.as_ptr(), question.len()));
    let report = bishops::entry::judge_in_page(&answer(len), asking);
    respond(report.as_ptr(), report.len());
}
