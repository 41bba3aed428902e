// Saves a program's memory as it is before its first case, and puts that back for each further one.
// That is several times cheaper than a fork, which Windows does not even have.
#include <stddef.h>

// Clang has __builtin_setjmp only for these. The library's longjmp would unwind frames that are gone.
#if defined __x86_64__ || defined __i386__
#define BANRYE_CAN_START_OVER 1

#define MOST_REGIONS 16
// So much of the stack below the host is saved too, since a program's unset variables get their values from there.
#define STACK_BELOW 32768

static struct {
    char *start;
    size_t size;
} regions[MOST_REGIONS];
static int region_count;
static size_t saved_size;
static char *saved, *stack_end, *lowest_saved;
static void *resumption[5];

static void add_region(char *start, char *end) {
    regions[region_count].start = start;
    regions[region_count++].size = (size_t)(end - start);
    saved_size += (size_t)(end - start);
}

__attribute__((noinline)) static void save_from_here(void *(*allocate)(size_t)) {
    lowest_saved = (char *)__builtin_frame_address(0);
    add_region(lowest_saved, stack_end);
    char *to = saved = (char *)allocate(saved_size);
    for (int i = 0; i < region_count; to += regions[i++].size) __builtin_memcpy(to, regions[i].start, regions[i].size);
}

// save_memory saves the regions, and the stack up to stack_end. Its caller has just set resumption with __builtin_setjmp.
__attribute__((noinline)) static void save_memory(void *(*allocate)(size_t)) {
    volatile char *below = (volatile char *)__builtin_alloca(STACK_BELOW);
    below[0] = 0;
    save_from_here(allocate);
    below[0] = 0; // which keeps the call above from becoming a jump
}

__attribute__((noinline, noreturn)) static void restore_and_resume(void) {
    const char *from = saved;
    for (int i = 0; i < region_count; from += regions[i++].size) __builtin_memcpy(regions[i].start, from, regions[i].size);
    __builtin_longjmp(resumption, 1);
}

// start_over first gets below the part of the stack that it overwrites.
__attribute__((noinline, noreturn)) static void start_over(void) {
    ptrdiff_t above = (char *)__builtin_frame_address(0) - lowest_saved;
    volatile char *below = (volatile char *)__builtin_alloca((size_t)(above > 0 ? above : 0) + 256);
    below[0] = 0;
    restore_and_resume();
}
#endif
