//! Two WebAssembly modules for the page. The judge's parsers need a C library, so it is the one
//! that is built for WASI.

#[cfg(target_os = "wasi")]
mod judge;
#[cfg(not(target_os = "wasi"))]
mod routes;
