/* Linked into every program, which Clang makes call this at each branch. So the worker can stop a
 * program that never ends, without being ended itself. */

__attribute__((import_module("worker"), import_name("check_deadline"))) void check_deadline(void);

static unsigned steps;

__attribute__((no_sanitize("coverage"))) void __sanitizer_cov_trace_pc(void) {
    if (++steps % (1 << 16) == 0) check_deadline();
}
