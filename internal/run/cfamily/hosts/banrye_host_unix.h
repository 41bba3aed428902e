// Each case is a process of its own. It is a fork, or else it shares the host's memory, which is put back afterwards.
// This calls the kernel directly, because a program may have its own read, open or wait.
#define _GNU_SOURCE 1
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static long requests, replies;

// A file is opened as the lowest descriptor that is free.
static void reopen(int descriptor, const char *variable, int flags) {
    syscall(SYS_close, descriptor);
    if (syscall(SYS_openat, AT_FDCWD, getenv(variable), flags, 0) != descriptor) _exit(1);
}

// The child waits for its case, so that it is made while banrye draws that.
static void await_case(void) {
    char request[64];
    if (syscall(SYS_read, requests, request, sizeof request) <= 0) _exit(0);
    syscall(SYS_lseek, 0, 0L, SEEK_SET);
    syscall(SYS_close, requests);
    syscall(SYS_close, replies);
}

static void reply_when_child_ends(void) {
    int ended = 0;
    if (syscall(SYS_wait4, -1L, &ended, 0L, 0L) < 0) _exit(1);
    int number = WIFSIGNALED(ended) ? WTERMSIG(ended) : WEXITSTATUS(ended);
    char reply[] = "     true\n";
    int at = 3;
    do reply[at--] = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    if (WIFSIGNALED(ended)) reply[at] = '-';
    if (syscall(SYS_write, replies, reply, sizeof reply - 1) < 0) _exit(0);
}

static long fork_process(void) {
#ifdef __linux__
    return syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0);
#else
    return fork();
#endif
}

#if defined __GLIBC__ && defined __x86_64__ && defined __LP64__ && !defined __APPLE__
#include <sys/mman.h>
#include <sys/resource.h>

#include "banrye_memory.h"

#define PAGE 4096UL
// Copying more than this costs as much as a fork.
#define MOST_COPIED (1UL << 20)

extern char data_start_of_program[] __asm__("__data_start"), end_of_program[] __asm__("_end");
extern char dynamic_section[] __asm__("_DYNAMIC") __attribute__((weak));
extern char *start_of_arguments __asm__("__libc_stack_end");
static char *heap_end, *mappings_end;
static unsigned long stack_limit;

// A library that is loaded has memory of its own, and without a limit the stack's extent is not known.
static int can_share_memory(void) {
    struct rlimit stack;
    if (syscall(SYS_getrlimit, RLIMIT_STACK, &stack) != 0 || stack.rlim_cur == RLIM_INFINITY) return 0;
    stack_limit = stack.rlim_cur;
    unsigned long data = (unsigned long)data_start_of_program & ~(PAGE - 1), size = (unsigned long)end_of_program - data;
    int has_no_gap = syscall(SYS_msync, data, size, MS_ASYNC) == 0; // a variable with a large alignment makes one
    return !dynamic_section && size < MOST_COPIED && has_no_gap;
}

static char *map_memory(unsigned long near, size_t size) {
    long start = syscall(SYS_mmap, near, size, (long)(PROT_READ | PROT_WRITE), (long)(MAP_PRIVATE | MAP_ANONYMOUS), -1L, 0L);
    if (start == -1) _exit(1);
    return (char *)start;
}

// The copy is kept far from all that a program maps, so that an index which crashes a fresh process cannot land in it.
static void *map_far_away(size_t size) { return map_memory((unsigned long)mappings_end / 4 & ~(PAGE - 1), size); }

// The heap holds the thread's own variables too. It begins at a random place above the program.
static void find_regions(void) {
    heap_end = (char *)syscall(SYS_brk, 0L);
    char *heap = (char *)((unsigned long)(heap_end - 1) & ~(PAGE - 1));
    while (heap > end_of_program && syscall(SYS_msync, heap - PAGE, PAGE, MS_ASYNC) == 0) heap -= PAGE;
    add_region(data_start_of_program, end_of_program);
    add_region(heap, heap_end);
    stack_end = start_of_arguments;
    mappings_end = map_memory(0, PAGE) + PAGE;
    syscall(SYS_munmap, mappings_end - PAGE, PAGE);
}

// Linux puts each new mapping below the last, so all that the child has mapped is just below mappings_end.
__attribute__((noinline, noreturn)) static void clean_up_after_child(void) {
    reply_when_child_ends();
    unsigned long mapped = (unsigned long)mappings_end / 2 & ~(PAGE - 1);
    syscall(SYS_munmap, mapped, (unsigned long)mappings_end - mapped);
    syscall(SYS_brk, heap_end);
    unsigned long deepest = ((unsigned long)stack_end - stack_limit) & ~(PAGE - 1), unsaved = (unsigned long)lowest_saved & ~(PAGE - 1);
    syscall(SYS_madvise, deepest, unsaved - PAGE - deepest, MADV_DONTNEED);
    start_over();
}

// The child overwrites this frame, so the host goes on in a new one.
__attribute__((noinline)) static void serve_in_shared_memory(void) {
    find_regions();
    if (__builtin_setjmp(resumption) == 0) save_memory(map_far_away);
    if (vfork() != 0) clean_up_after_child();
}
#else
static int can_share_memory(void) { return 0; }
static void serve_in_shared_memory(void) {}
#endif

// libstdc++ sets up its streams and locale in std::ios_base::Init, which reads and writes nothing.
// Where it is linked in, that is done once for all cases. The object must be destroyed again,
// because the last one to go flushes the streams.
#ifdef __linux__
void set_up_streams(void *self) __asm__("_ZNSt8ios_base4InitC1Ev") __attribute__((weak));
void release_streams(void *self) __asm__("_ZNSt8ios_base4InitD1Ev") __attribute__((weak));
#endif

// serve returns once for each case, in that case's process.
static void serve(void) {
    requests = syscall(SYS_fcntl, 0, F_DUPFD, 3);
    replies = syscall(SYS_fcntl, 1, F_DUPFD, 3);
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
    if (can_share_memory()) {
        serve_in_shared_memory();
    } else {
        while (fork_process() != 0) reply_when_child_ends();
    }
    await_case();
}
