// Records the steps of a C++ program that calls it. The files are described in internal/run/record.
// It avoids functions such as time, read and signal, whose names a program may give to its own variables.
#include <signal.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <list>

#include "banrye_snapshot.h"

namespace banrye {
namespace {

const Size MOST_PENDING = 1 << 16;

struct Watched : Variable {
    Watched(const Variable &variable, Size its_depth) : Variable(variable), depth(its_depth) {}
    std::string label() const { return std::to_string(depth) + "\t" + name + (field ? "." : "") + (field ? field : ""); }

    Size depth;
    bool is_new = true;
    std::string seen;  // empty unless it is shown
    Watched *owner = nullptr;
};

struct Frame {
    int place = 0;
    std::list<Watched> variables;
};

class Tracer {
public:
    // The first frame has the globals, which are added before the start.
    std::deque<Frame> frames{1};
    bool is_running = false, only_counts = false;

    bool start() {
        FILE *settings = std::fopen("banrye_tracing", "r");
        is_running = settings && std::fscanf(settings, "%lld %lld %lld %lld %lld %lld", &skip_from, &skip_to, &stop_at, &keep_ms, &run_ms, &keep_bytes) == 6;
        if (settings) std::fclose(settings);
        file = std::fopen("banrye_trace", "wb");
        only_counts = skip_from == 0;
        printed = printed_before = lseek(1, 0, SEEK_END);
        return is_running = is_running && file;
    }

    void begin(bool is_resumed, int place, bool changes_lists) {
        bool is_check_due = steps % 256 == 0 || pending.size() > MOST_PENDING;  // one step may write a whole array
        if (steps == stop_at || (is_check_due && is_out_of_time())) {
            end(true);
            std::_Exit(1);
        }
        if ((Size)place >= counts.size()) counts.resize(place + 1);
        counts[place] += !is_resumed;
        frames.back().place = place;
        is_keeping = steps < skip_from || steps >= skip_to;
        may_have_changed = changes_lists || steps == skip_to;
        if (is_keeping) pending += (is_resumed ? "resume\t" : "step\t") + std::to_string(steps) + "\t" + std::to_string(place) + "\t" + std::to_string(frames.size() - 1) + "\n";
        if (steps++ == skip_to) forget_what_was_seen();
    }

    // A variable whose block has been left may be destroyed, so it goes before anything is looked at.
    void drop_those_outside(int place) {
        frames.back().variables.remove_if([&](Watched &variable) {
            if (variable.from <= place && place < variable.to) return false;
            if (is_keeping && variable.owner && may_have_changed) compare(*variable.owner);
            if (is_keeping && (variable.owner || !variable.seen.empty()) && place >= 0) dropped += "drop\t" + variable.label() + "\n";
            return true;
        });
    }

    // The step that has ended still shows the variables that were dropped.
    void write_dropped() {
        if (is_keeping) pending += dropped;
        dropped.clear();
    }

    void look() {
        if (!is_keeping) return;
        for (Frame *frame : {&frames.front(), &frames.back()}) {
            for (Watched &variable : frame->variables) look_at(variable);
        }
        if (may_have_changed) look_at_output();
    }

    void add(const Variable &variable) {
        std::list<Watched> &variables = frames.back().variables;
        for (const Watched &other : variables) {
            if (other.address == variable.address && other.from == variable.from && other.name == variable.name && other.field == variable.field) return;
        }
        variables.emplace_back(variable, frames.size() - 1);
    }

    void end(bool is_stopped) {
        if (!is_running) return;
        is_running = false;
        flush();
        std::fputc('\n', file);  // a crash may have come in the middle of a line
        for (Size place = 0; place < counts.size(); place++) {
            if (counts[place] > 0) std::fprintf(file, "count\t%d\t%d\n", (int)place, counts[place]);
        }
        std::fprintf(file, "end\t%d\t%d\n", (int)steps, is_stopped);
        std::fflush(file);
    }

private:
    long long skip_from = 0, skip_to = 0, stop_at = 0, keep_ms = 0, run_ms = 0, keep_bytes = 0;
    long long steps = 0, written = 0, printed = 0, printed_before = 0;
    std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();
    bool is_keeping = false, may_have_changed = false;
    std::vector<int> counts;
    std::string pending, dropped;
    FILE *file = nullptr;

    void flush() {
        written += std::fwrite(pending.data(), 1, pending.size(), file);
        std::fflush(file);
        pending.clear();
    }

    bool is_out_of_time() {
        long long ms = std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - began).count();
        if (pending.size() > MOST_PENDING) flush();
        if (ms > keep_ms || written > keep_bytes) skip_from = std::min(skip_from, steps);
        return ms > run_ms;
    }

    void forget_what_was_seen() {
        for (Frame &frame : frames) {
            for (Watched &variable : frame.variables) variable = Watched(variable, variable.depth);
        }
    }

    void look_at(Watched &variable) {
        if (variable.is_new && variable.is_list && variable.depth > 0) find_owner(variable);
        if (variable.is_new || may_have_changed || !variable.is_list) compare(variable.owner ? *variable.owner : variable);
        variable.is_new = false;
    }

    // Looks for the same list among the globals and the caller's variables.
    void find_owner(Watched &variable) {
        for (Frame *outer : {&frames.front(), &frames[variable.depth - 1]}) {
            for (Watched &other : outer->variables) {
                Watched &owner = other.owner ? *other.owner : other;
                if (owner.address == variable.address && owner.is_list && owner.describe) {
                    variable.owner = &owner;
                    pending += "share\t" + variable.label() + "\t" + owner.label() + "\n";
                    return;
                }
            }
        }
    }

    void compare(Watched &variable) {
        if (!variable.describe) return;
        taken().clear();
        variable.describe(variable);
        if (taken() == variable.seen) return;
        Node before = variable.seen.empty() ? Node() : Node::at(variable.seen.data());
        write_differences(variable.seen.empty() ? nullptr : &before, Node::at(taken().data()), variable.label() + "\t", pending);
        variable.seen = taken();
    }

    void look_at_output() {
        std::cout.flush();
        std::fflush(stdout);
        long long size = lseek(1, 0, SEEK_END);
        if (size != printed) pending += "print\t" + std::to_string((printed = size) - printed_before) + "\n";
    }
};

Tracer &tracer() {
    static Tracer &only = *new Tracer;  // never destroyed, since the program may end at any time
    return only;
}

void end_by_signal(int number) {
    tracer().end(false);
#ifdef _WIN32
    (void)number;  // the handler has been reset, and the fault comes again
#else
    kill(getpid(), number);
#endif
}

void end_on_crashes() {
    for (int number : {SIGSEGV, SIGFPE, SIGILL, SIGABRT}) {
#ifdef _WIN32
        signal(number, end_by_signal);
#else
        static char own_stack[1 << 16];  // the program's may have overflowed
        stack_t stack = {};
        stack.ss_sp = own_stack;
        stack.ss_size = sizeof own_stack;
        sigaltstack(&stack, nullptr);
        struct sigaction action = {};
        action.sa_handler = end_by_signal;
        action.sa_flags = SA_ONSTACK | SA_RESETHAND;
        sigaction(number, &action, nullptr);
#endif
    }
}

}  // namespace

// This is called once the program's globals are constructed, so the end comes before any is destroyed.
bool start() {
    end_on_crashes();
    std::atexit([] { tracer().end(false); });
    return tracer().start();
}

bool at(int place, bool changes_lists) {
    Tracer &t = tracer();
    if (t.is_running) {
        t.drop_those_outside(place);
        t.look();
        t.begin(false, place, changes_lists);
        t.write_dropped();
    }
    return true;
}

bool wants_variables() { return !tracer().only_counts; }

void add(const Variable &variable) { tracer().add(variable); }

Call::Call(int place) {
    Tracer &t = tracer();
    if (t.is_running) t.look();
    t.frames.emplace_back();
    if (t.is_running) t.begin(false, place, true);
}

Call::~Call() {
    Tracer &t = tracer();
    t.drop_those_outside(-1);
    if (t.is_running) t.look();
    t.frames.pop_back();
    if (t.is_running && t.frames.size() > 1) t.begin(true, t.frames.back().place, true);
}

}  // namespace banrye
