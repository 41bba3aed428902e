// banrye's own header with the reading interface of testlib. A validator that is compiled
// against it can draw an input where it would read one, and report what it read.
// No #pragma once, since a precompiled copy of this file has another path.
#ifndef BANRYE_TESTLIB_H
#define BANRYE_TESTLIB_H

// Validators count on these being included.
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <sstream>

#include "banrye_session.h"

// A call site is known by where its call returns to, so the calls must stay calls.
#define BANRYE_CALL __attribute__((noinline))
#define BANRYE_SITE(name) banrye::session().site(__builtin_return_address(0), name)

class pattern {
  public:
    pattern(std::string written) : text(written), parsed(written) {}
    bool matches(const std::string &s) const { return parsed.matches(s); }
    std::string src() const { return text; }

  private:
    std::string text;
    banrye::Pattern parsed;
};

class InStream {
    typedef banrye::Int Int;
    typedef const std::string &Text;

  public:
    BANRYE_CALL int readInt() { return banrye::session().integer(BANRYE_SITE(""), INT_MIN, INT_MAX); }
    BANRYE_CALL int readInt(int lo, int hi, Text name = "") { return banrye::session().integer(BANRYE_SITE(name), lo, hi); }
    BANRYE_CALL Int readLong() { return banrye::session().integer(BANRYE_SITE(""), LLONG_MIN + 1, LLONG_MAX); }
    BANRYE_CALL Int readLong(Int lo, Int hi, Text name = "") { return banrye::session().integer(BANRYE_SITE(name), lo, hi); }
    BANRYE_CALL std::vector<int> readInts(int count, int lo, int hi, Text name = "", int = 1) { return list<int>(BANRYE_SITE(name), count, lo, hi); }
    BANRYE_CALL std::vector<Int> readLongs(int count, Int lo, Int hi, Text name = "", int = 1) { return list<Int>(BANRYE_SITE(name), count, lo, hi); }

    BANRYE_CALL double readDouble(double lo, double hi, Text name = "") { return real(BANRYE_SITE(name), lo, hi, 2); }
    BANRYE_CALL double readReal(double lo, double hi, Text name = "") { return real(BANRYE_SITE(name), lo, hi, 2); }
    BANRYE_CALL double readStrictDouble(double lo, double hi, int fewest, int most, Text name = "") { return real(BANRYE_SITE(name), lo, hi, banrye::clamped(2, fewest, most)); }
    BANRYE_CALL double readStrictReal(double lo, double hi, int fewest, int most, Text name = "") { return real(BANRYE_SITE(name), lo, hi, banrye::clamped(2, fewest, most)); }

    BANRYE_CALL std::string readToken(Text written = "[^\\ ]+", Text name = "") { return banrye::session().string(BANRYE_SITE(name), written, false); }
    BANRYE_CALL std::string readToken(const pattern &p, Text name = "") { return banrye::session().string(BANRYE_SITE(name), p.src(), false); }
    BANRYE_CALL std::string readWord(Text written = "[^\\ ]+", Text name = "") { return banrye::session().string(BANRYE_SITE(name), written, false); }
    BANRYE_CALL std::string readLine(Text written = "[^]*", Text name = "") { return line(BANRYE_SITE(name), written); }
    BANRYE_CALL std::string readLine(const pattern &p, Text name = "") { return line(BANRYE_SITE(name), p.src()); }
    BANRYE_CALL std::string readString(Text written = "[^]*", Text name = "") { return line(BANRYE_SITE(name), written); }

    char readChar(char c) { return banrye::session().character(c), c; }
    char readSpace() { return readChar(' '); }
    void readEoln() { readChar('\n'); }
    void readEof() { banrye::session().end(); }
    bool eof() { return banrye::session().atEnd(); }
    bool seekEof() { return eof(); }
    bool seekEoln() { return eoln(); }
    bool eoln() {
        bool ends = banrye::session().atLineEnd();
        if (ends) readEoln();
        return ends;
    }
    void setTestCase(int) {}

  private:
    template <class T> std::vector<T> list(banrye::Site &s, int count, Int lo, Int hi) {
        std::vector<T> all;
        for (int i = 0; i < count; i++) {
            if (i > 0) readSpace();
            all.push_back(banrye::session().integer(s, lo, hi, 0, i, count));
        }
        return all;
    }

    double real(banrye::Site &s, double lo, double hi, int decimals) {
        const double scale = std::pow(10.0, decimals), largest = 1e15;
        return banrye::session().integer(s, std::ceil(std::max(lo * scale, -largest)), std::floor(std::min(hi * scale, largest)), decimals) / scale;
    }

    std::string line(banrye::Site &s, Text written) {
        std::string read = banrye::session().string(s, written, true);
        readEoln();
        return read;
    }
};

static InStream inf;

inline void registerValidation(int = 0, char ** = nullptr) {
    banrye::session().begin();
    // The exit status then says whether the input was refused after all.
    std::atexit([] { banrye::session().report(banrye::VALID); });
    // After a failed ensure was passed over, a validator may well crash.
    for (int crash : {SIGSEGV, SIGABRT, SIGFPE}) std::signal(crash, [](int) { banrye::session().finish(banrye::REFUSED); });
}

enum TResult { _ok, _wa, _pe, _fail };

template <class... Rest> void ensuref(bool condition, const char *, const Rest &...) { banrye::session().ensure(condition); }
template <class... Rest> [[noreturn]] void quitf(TResult result, const Rest &...) { banrye::session().finish(result == _ok ? banrye::VALID : banrye::REFUSED); }
#define ensure(condition) ensuref(bool(condition), "")

inline void setTestCase(int) {}
inline void unsetTestCase() {}

inline std::string format(const char *layout, ...) {
    char buffer[4096];
    va_list arguments;
    va_start(arguments, layout);
    std::vsnprintf(buffer, sizeof buffer, layout, arguments);
    va_end(arguments);
    return buffer;
}

template <class T> std::string toString(const T &value) {
    std::ostringstream out;
    out << value;
    return out.str();
}
template <class T> std::string vtos(const T &value) { return toString(value); }
#endif
