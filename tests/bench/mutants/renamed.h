/* Included before a mutant, so that `boards.c` can call it and stand in for its streams. */
#include <stdio.h>

int read_number(const char *format, int *number);
int write_number(const char *format, int number);

#define main program
#define scanf read_number
#define printf write_number
