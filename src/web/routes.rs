//! The page's routes. `worker.js` is the other side.

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// Copies a part of the request: 0 is its method, 1 its target and 2 its body.
    fn read_part(part: u32, into: *mut u8);
    safe fn respond(status: u16, body: *const u8, len: usize);
}

/// Answers the request whose parts have these lengths.
#[unsafe(no_mangle)]
pub extern "C" fn answer(method: usize, target: usize, body: usize) {
    let [method, target, body] = [(0, method), (1, target), (2, body)].map(|(part, len)| {
        let mut bytes = vec![0; len];
        // SAFETY: the worker writes as many bytes as it said that the part has.
        unsafe { read_part(part, bytes.as_mut_ptr()) };
        String::from_utf8_lossy(&bytes).into_owned()
    });
    let response = bishops::entry::answer(&method, &target, body.as_bytes());
    respond(response.status, response.body.as_ptr(), response.body.len());
}
