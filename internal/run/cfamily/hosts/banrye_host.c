// Warm host for C and C++. It is linked into the program, and takes over before anything of the program's
// has run. The protocol is described in internal/run/runner/host.go. These files are valid both as C and as C++.
#ifdef _WIN32
#include "banrye_host_windows.h"
#else
#include "banrye_host_unix.h"
#endif

// 101 is the earliest priority that a program may use. On macOS GCC refuses one, and this file is linked first.
#ifdef __APPLE__
__attribute__((constructor))
#else
__attribute__((constructor(101)))
#endif
static void start_host(void) {
    if (getenv("BANRYE_INPUT")) serve();
}
