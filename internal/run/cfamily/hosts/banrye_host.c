// Warm host for C and C++: linked into the program, it forks before anything of the program's
// has run, once for each case. The protocol is described in internal/run/runner/host.go.
//
// It calls the kernel directly, because a program may have its own read, open or wait.
// This file is valid both as C and as C++.
#define _GNU_SOURCE 1
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

// A file is opened as the lowest descriptor that is free.
static void reopen(int descriptor, const char *variable, int flags) {
    syscall(SYS_close, descriptor);
    if (syscall(SYS_openat, AT_FDCWD, getenv(variable), flags, 0) != descriptor) _exit(1);
}

static long fork_process(void) {
#ifdef __linux__
    return syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0);
#else
    return fork();
#endif
}

// libstdc++ sets up its streams and locale in std::ios_base::Init, which reads and writes nothing.
// Where it is linked in, that is done once, before the fork. The object must be destroyed again,
// because the last one to go flushes the streams.
#ifdef __linux__
void set_up_streams(void *self) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
void release_streams(void *self) __asm__("_ZNSt8ios_base4InitD1Ev") __attribute__((weak));
#endif

// 101 is the earliest priority that a program may use. On macOS GCC refuses one, and this file is linked first.
#ifdef __APPLE__
__attribute__((constructor))
#else
__attribute__((constructor(101)))
#endif
static void serve(void) {
    if (!getenv("BANRYE_INPUT")) return;
    long requests = syscall(SYS_fcntl, 0, F_DUPFD, 3), replies = syscall(SYS_fcntl, 1, F_DUPFD, 3);
    reopen(0, "BANRYE_INPUT", O_RDONLY);
    reopen(1, "BANRYE_OUTPUT", O_WRONLY | O_APPEND);
    reopen(2, "BANRYE_ERRORS", O_WRONLY | O_APPEND);
#ifdef __linux__
    char self;
    if (set_up_streams && release_streams) {
        set_up_streams(&self);
        release_streams(&self);
    }
#endif
    syscall(SYS_write, replies, "ready\n", 6);

    for (;;) {
        // The child waits for its case, so that it is made while banrye draws that.
        long child = fork_process();
        if (child == 0) {
            char request[64];
            if (syscall(SYS_read, requests, request, sizeof request) <= 0) _exit(0);
            syscall(SYS_lseek, 0, 0L, SEEK_SET);
            syscall(SYS_close, requests);
            syscall(SYS_close, replies);
            return;
        }
        int ended = 0;
        if (child < 0 || syscall(SYS_wait4, child, &ended, 0, 0) != child) break;
        int number = WIFSIGNALED(ended) ? WTERMSIG(ended) : WEXITSTATUS(ended);
        // Spaces, since a leading zero would read as octal.
        char reply[] = "     true\n";
        int at = 3;
        do reply[at--] = (char)('0' + number % 10);
        while ((number /= 10) > 0);
        if (WIFSIGNALED(ended)) reply[at] = '-';
        if (syscall(SYS_write, replies, reply, sizeof reply - 1) < 0) break;
    }
    _exit(0);
}
