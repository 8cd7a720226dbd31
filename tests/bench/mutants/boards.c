/* boards FILE ENOUGH: runs a program, whose `main`, `scanf` and `printf` were renamed, on every
 * board of FILE within one process. It prints the number of each board that goes wrong, up to
 * ENOUGH of them, and `slow` at a timeout. FILE has a byte for each board's answer, side and cells. */
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

extern char __data_start[], _end[];
int program(void);

/* These are put back with the program's own globals before each board. */
static const int *cursor;
static int printed = -1, prints;
static sigjmp_buf *escape;

int read_number(const char *format, int *number) {
    (void)format;
    *number = *cursor++;
    return 1;
}

int write_number(const char *format, int number) {
    (void)format;
    printed = number;
    return prints++;
}

static void on_signal(int number) { siglongjmp(*escape, number); }

int main(int count, char **words) {
    FILE *file = count == 3 ? fopen(words[1], "r") : NULL;
    int *numbers = calloc(1 << 24, sizeof(int)), length = 0;
    size_t size = (uintptr_t)_end - (uintptr_t)__data_start;
    char *globals = malloc(size);
    stack_t spare = {.ss_sp = malloc(1 << 16), .ss_size = 1 << 16};
    if (!file || !numbers || !globals || !spare.ss_sp) exit(2);
    for (int c; (c = getc_unlocked(file)) != EOF;) numbers[length++] = c;

    sigjmp_buf buffer;
    escape = &buffer;
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK};
    sigaltstack(&spare, NULL);
    const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGVTALRM};
    for (int i = 0; i < 6; i++) sigaction(signals[i], &action, NULL);
    memcpy(globals, __data_start, size);

    const struct itimerval limit = {.it_value = {.tv_usec = 300000}};
    volatile int left = atoi(words[2]);
    for (volatile int at = 0, board = 0; at < length && left > 0; board++) {
        const int *start = numbers + at;
        at += 2 + start[1] * start[1];
        cursor = start + 1;
        setitimer(ITIMER_VIRTUAL, &limit, NULL);
        int signal = sigsetjmp(buffer, 1);
        int is_right = !signal && program() == 0 && prints == 1 && printed == *start;
        memcpy(__data_start, globals, size);
        if (signal == SIGVTALRM) return puts("slow") < 0;
        if (!is_right) printf("%d\n", board), fflush(stdout), left--;
    }
    return 0;
}
