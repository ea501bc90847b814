// Loaded into the command with LD_PRELOAD, this counts the steps by which it changes files, and makes
// one of them go wrong. Writes to one file that follow each other are one step.
//
// MISHAP_STEP is that step, from 1. MISHAP says what happens there:
//   kill    the process dies, in the middle if the step is a write
//   full    from then on, nothing more can be stored
//   locked  from then on, no file can be made, renamed or removed
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

enum { STORES = 1, NAMES = 2, NO_FILE = -1 };

static _Atomic int steps, last_written = NO_FILE;

static int is(const char *mishap) { return strcmp(getenv("MISHAP"), mishap) == 0; }

static int is_due(int written) {
    int before = last_written;
    last_written = written;
    steps += written == NO_FILE || written != before;
    return steps >= atoi(getenv("MISHAP_STEP"));
}

// Says on standard error which call it was, so that the test knows.
static int strikes(const char *call, int effects) {
    int fails = is("full") ? effects & STORES : effects & NAMES;
    if (!is("kill") && !fails) return 0;
    dprintf(2, "mishap in %s\n", call);
    if (is("kill")) raise(SIGKILL);
    errno = is("full") ? ENOSPC : EACCES;
    return 1;
}

#define STEP(effects) if (is_due(NO_FILE) && strikes(__func__, effects)) return -1

int open64(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
    va_end(rest);
    if (flags & O_CREAT && access(path, F_OK) != 0) STEP(STORES | NAMES);
    return REAL(open64)(path, flags, mode);
}

ssize_t write(int file, const void *bytes, size_t count) {
    if (file > 2 && is_due(file)) {
        if (is("kill")) REAL(write)(file, bytes, count / 2);
        if (strikes(__func__, STORES)) return -1;
    }
    return REAL(write)(file, bytes, count);
}

ssize_t pwrite64(int file, const void *bytes, size_t count, off64_t at) {
    if (is_due(file)) {
        if (is("kill")) REAL(pwrite64)(file, bytes, count / 2, at);
        if (strikes(__func__, STORES)) return -1;
    }
    return REAL(pwrite64)(file, bytes, count, at);
}

// No power is cut here, so the test need not wait for the disk.
int fsync(int file) {
    (void)file;
    STEP(STORES);
    return 0;
}

int mkdir(const char *path, mode_t mode) {
    if (access(path, F_OK) != 0) STEP(STORES | NAMES);
    return REAL(mkdir)(path, mode);
}

int rename(const char *from, const char *to) {
    STEP(NAMES);
    return REAL(rename)(from, to);
}

int unlink(const char *path) {
    if (access(path, F_OK) == 0) STEP(NAMES);
    return REAL(unlink)(path);
}
