// All cases run in the host's own process, whose memory is put back after each. The linker sends the program's
// calls of exit and atexit here. A crash ends the host, and that case then runs in a fresh process.
//
// The C runtime is a DLL, whose memory stays as it is. So its streams are opened anew, and the host ends before much has leaked.
#define WIN32_LEAN_AND_MEAN
#define PSAPI_VERSION 2 // which is in kernel32.dll
#include <windows.h>

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <psapi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "banrye_memory.h"

#ifdef __cplusplus
extern "C" {
#endif
__attribute__((noreturn)) void __real_exit(int status);
__attribute__((noreturn)) void __real__exit(int status);
__attribute__((noreturn)) void __wrap_exit(int status);
__attribute__((noreturn)) void __wrap__exit(int status);
__attribute__((noreturn)) void __wrap__Exit(int status);
int __real_atexit(void (*handler)(void));
int __wrap_atexit(void (*handler)(void));
int __wrap___cxa_atexit(void (*destructor)(void *), void *object, void *module);
#ifdef __cplusplus
}
#endif

// Copying more than this costs as much as starting a process.
#define MOST_COPIED (16 << 20)
#define MOST_CASES 500
#define MOST_LEAKED (64 << 20)

// What is to be done at the exit, the last first.
static struct Handler {
    void (*plain)(void);
    void (*destructor)(void *);
    void *object;
    struct Handler *earlier;
} *last_handler;

// This is outside the saved memory. It is NULL unless the process is a host.
static struct Host {
    HANDLE requests, replies;
    int files[3], cases;
    SIZE_T first_memory;
} *host;

static void run_last_handler(void) {
    struct Handler handler = *last_handler;
    free(last_handler);
    last_handler = handler.earlier;
    if (handler.plain) handler.plain();
    else handler.destructor(handler.object);
}

static int add_handler(void (*plain)(void), void (*destructor)(void *), void *object) {
    struct Handler *added = (struct Handler *)malloc(sizeof *added), handler = {plain, destructor, object, last_handler};
    if (!added) return -1;
    *added = handler;
    last_handler = added;
    return host ? 0 : __real_atexit(run_last_handler);
}

int __wrap_atexit(void (*handler)(void)) { return host ? add_handler(handler, NULL, NULL) : __real_atexit(handler); }

int __wrap___cxa_atexit(void (*destructor)(void *), void *object, void *module) {
    (void)module;
    return add_handler(NULL, destructor, object);
}

#ifdef BANRYE_CAN_START_OVER
// An older MinGW declares this function only for psapi.dll.
static SIZE_T committed_memory(void) {
    typedef BOOL(WINAPI * Ask)(HANDLE, PROCESS_MEMORY_COUNTERS *, DWORD);
    Ask ask = (Ask)(void (*)(void))GetProcAddress(GetModuleHandleA("kernel32.dll"), "K32GetProcessMemoryInfo");
    PROCESS_MEMORY_COUNTERS counters;
    return ask && ask(GetCurrentProcess(), &counters, sizeof counters) ? counters.PagefileUsage : 0;
}

// At the top, far from the heap, so that an index which crashes a fresh process cannot land there.
static void *allocate_pages(size_t size) {
    void *start = VirtualAlloc(NULL, size, MEM_COMMIT | MEM_RESERVE | MEM_TOP_DOWN, PAGE_READWRITE);
    if (!start) ExitProcess(1);
    return start;
}

static void send_line(const char *line) {
    DWORD written;
    if (!WriteFile(host->replies, line, (DWORD)lstrlenA(line), &written, NULL)) ExitProcess(0);
}

__attribute__((noreturn)) static void end_case(int status) {
    int goes_on = ++host->cases < MOST_CASES && committed_memory() < host->first_memory + MOST_LEAKED;
    char reply[32];
    _itoa(status < 0 ? 255 : status, reply, 10); // a negative one would stand for a signal
    send_line(lstrcatA(reply, goes_on ? " true\n" : " false\n"));
    _fcloseall();
    start_over();
}

// Opening a stream anew also undoes setvbuf, whose buffer may be the program's.
static void open_streams(void) {
    FILE *streams[] = {stdin, stdout, stderr};
    for (int i = 0; i < 3; i++) _close(i); // what a case has left in a buffer is lost
    for (int i = 0; i < 3; i++) fclose(streams[i]);
    for (int i = 0; i < 3; i++) {
        if (!freopen("NUL", i == 0 ? "r" : "w", streams[i]) || _fileno(streams[i]) != i || _dup2(host->files[i], i) != 0) ExitProcess(1);
    }
    _lseek(0, 0, SEEK_SET);
    setvbuf(stderr, NULL, _IONBF, 0);
}

static void find_regions(void) {
    char *image = (char *)GetModuleHandleA(NULL);
    IMAGE_NT_HEADERS *headers = (IMAGE_NT_HEADERS *)(image + ((IMAGE_DOS_HEADER *)image)->e_lfanew);
    IMAGE_SECTION_HEADER *section = IMAGE_FIRST_SECTION(headers);
    for (int left = headers->FileHeader.NumberOfSections; left > 0; left--, section++) {
        // The table of imports is marked as writable too, but the loader may protect it.
        int has_variables = !memcmp(section->Name, ".data", 6) || !memcmp(section->Name, ".bss", 5);
        if (has_variables) add_region(image + section->VirtualAddress, image + section->VirtualAddress + section->Misc.VirtualSize);
    }
    stack_end = (char *)((NT_TIB *)NtCurrentTeb())->StackBase;
}

static int open_named(const wchar_t *variable, int flags) {
    int file = _wopen(_wgetenv(variable), flags | _O_TEXT);
    if (file < 0) ExitProcess(1);
    return file;
}

// serve returns once for each case.
__attribute__((noinline)) static void serve(void) {
    find_regions();
    if (saved_size > MOST_COPIED) ExitProcess(1);
    host = (struct Host *)allocate_pages(sizeof *host);
    host->requests = (HANDLE)_get_osfhandle(_dup(0));
    host->replies = (HANDLE)_get_osfhandle(_dup(1));
    host->files[0] = open_named(L"BANRYE_INPUT", _O_RDONLY);
    host->files[1] = open_named(L"BANRYE_OUTPUT", _O_WRONLY | _O_APPEND);
    host->files[2] = open_named(L"BANRYE_ERRORS", _O_WRONLY | _O_APPEND);
    if (__builtin_setjmp(resumption) == 0) {
        save_memory(allocate_pages);
        host->first_memory = committed_memory();
        send_line("ready\n");
    }
    open_streams();
    char request[64];
    DWORD size;
    if (!ReadFile(host->requests, request, sizeof request, &size, NULL) || size == 0) ExitProcess(0);
    srand(1);
    errno = 0;
}
#else
__attribute__((noreturn)) static void end_case(int status) { ExitProcess((UINT)status); }
static void serve(void) { ExitProcess(1); }
#endif

void __wrap_exit(int status) {
    if (!host) __real_exit(status);
    while (last_handler) run_last_handler();
    fflush(NULL);
    end_case(status);
}

void __wrap__exit(int status) {
    if (!host) __real__exit(status);
    end_case(status);
}

// Some versions of MinGW have this function, and in others it is a call of _exit.
void __wrap__Exit(int status) { __wrap__exit(status); }
