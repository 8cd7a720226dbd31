/* Linked into every program, so that the worker can stop it without being ended itself. */

__attribute__((import_module("worker"), import_name("check_deadline"))) void check_deadline(void);
__attribute__((import_module("worker"), import_name("out_of_memory"))) void out_of_memory(void);

/* Clang makes the program call this at each branch. */
__attribute__((no_sanitize("coverage"))) void __sanitizer_cov_trace_pc(void) {
    static unsigned steps;
    if (++steps % (1 << 14) == 0) check_deadline();
}

void *__real_sbrk(long bytes);

/* A null pointer is an ordinary address here, so a failed `malloc` would go unnoticed. */
void *__wrap_sbrk(long bytes) {
    void *start = __real_sbrk(bytes);
    if (start == (void *)-1) out_of_memory();
    return start;
}
