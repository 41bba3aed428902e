// How the values of one call site are drawn. The names are those of habit.go.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_set>
#include <vector>

#include "banrye_pattern.h"

namespace banrye {

typedef long long Int;
typedef unsigned long long Unsigned;

#define BANRYE_HABITS(X)                                                                                             \
    X(sized) X(uniform) X(anyMagnitude) X(atBounds) X(fewValues) X(lowest) X(highest) X(simplest) X(positive)        \
    X(ascending) X(descending) X(sawtooth) X(alternating) X(sparse) X(oneNearEnd) X(onceEach) X(distinct)            \
    X(upToIndex) X(symmetric) X(emptyDiagonal) X(unlikePrevious) X(distinctPair) X(pairUp) X(pairDown) X(cornersUp) \
    X(randomTree) X(path) X(star) X(caterpillar)
#define BANRYE_ENUM(name) name,
#define BANRYE_NAME(name) #name,
enum Habit { BANRYE_HABITS(BANRYE_ENUM) HABITS };
const char *const habitNames[] = {BANRYE_HABITS(BANRYE_NAME)};

// A place in the validator that reads a value, with its part of the plan.
struct Site {
    Int id = 0;
    std::string name;

    Habit habit = sized;
    Int spread = 0;              // how far from the simplest a value may be; 0 for any distance
    Int ceiling = 3, cuts = 0;   // a size or a length is its least, and (up to ceiling) >> cuts more
    Int less = 0;                // and then so much less
    std::vector<Site *> counts;  // the sizes that say how often it is read, the innermost last
    Site *lengthOf = nullptr;    // a string is as long as this one's value
    int ending = 0;              // how it ends a loop: see Ending
    std::string endingText, ownPattern;

    // Reported.
    bool isString = false, inList = false;
    Int reads = 0, lastRead = 0, firstRead = 0, lo = 0, hi = 0, largest = 0;
    std::string alphabet;

    Int last = 0;  // value, or length
    // Since the last size was read.
    Int sizesRead = -1, index = 0, firstLine = 0, drawnChars = 0;
    Unsigned salt = 0;
    std::unordered_set<Unsigned> used;

    std::string patternText;
    Pattern pattern;
};

// How often a site is read in its own list.
inline Int innerCount(const Site &s) { return s.counts.empty() ? 1 : s.counts.back()->last; }

inline Unsigned mix(Unsigned x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9ULL;
    x = (x ^ (x >> 27)) * 0x94d049bb133111ebULL;
    return x ^ (x >> 31);
}

inline Int clamped(Int v, Int lo, Int hi) { return v < lo ? lo : v > hi ? hi : v; }

// Where a value stands, as far as a habit cares.
struct Place {
    Int index, count;  // among the values of its list
    Int row, column;
    Int previous;  // the value before it
};

class Chooser {
  public:
    Unsigned state = 0;
    bool exactSizes = true;

    Unsigned next() { return mix(state += 0x9e3779b97f4a7c15ULL); }
    Unsigned upTo(Unsigned most) { return most + 1 ? next() % (most + 1) : next(); }
    Int between(Int lo, Int hi) { return Unsigned(lo) + upTo(Unsigned(hi) - lo); }

    Int size(const Site &s, Int lo, Int hi) {
        Int least = clamped(0, lo, hi);
        Int more = (hi - least < s.ceiling ? hi - least : s.ceiling) >> s.cuts;
        return clamped(least + (exactSizes ? more : between(0, more)) - s.less, lo, hi);
    }

    // A habit about two values decides both at once, and keeps the later one here.
    bool takePromised(Int lo, Int hi, Int &v) {
        Promise due = promised[0];
        promised[0] = promised[1], promised[1].made = false;
        v = clamped(due.value, lo, hi);
        return due.made;
    }

    Int value(Site &s, Int lo, Int hi, const Place &at) {
        if (s.habit == sized) return size(s, lo, hi);
        narrow(s, at, lo, hi);
        Unsigned span = Unsigned(hi) - lo;
        Int simplestValue = clamped(0, lo, hi), nonZero = clamped(1, lo, hi);
        switch (s.habit) {
        case anyMagnitude: return clamped(between(lo, hi) / (1LL << upTo(62)), lo, hi);
        case atBounds: return upTo(1) ? hi - (span && !upTo(3)) : lo + (span && !upTo(3));
        case fewValues: return pick(s.salt + upTo(2), lo, span);
        case lowest: return lo;
        case highest: return hi;
        case simplest: return simplestValue;
        case positive: return between(nonZero, hi);
        case ascending: return lo + along(s, at, span);
        case descending: return hi - along(s, at, span);
        case sawtooth: return lo + along(s, Place{at.index % period(at), period(at), 0, 0, 0}, span);
        case alternating: return at.index % 2 ? lo + (span > 25 ? span : span > 0) : lo;
        case sparse: return upTo(9) ? pick(s.salt, lo, span < 8 ? span : 0) : between(lo, hi);
        case oneNearEnd: return at.row + 2 == rows(s) && at.index + 2 == at.count ? lo + (span > 0) : lo;
        case onceEach: return eachOnce(s, at, lo, span);
        case distinct: return unused(s, 0, lo, span);
        case upToIndex: return lo + upTo(Unsigned(at.index) < span ? at.index : span);
        case symmetric: return at.row == at.column ? simplestValue : pick(s.salt + mix(at.row * at.column) + at.row + at.column, nonZero - (span == 1), hi - nonZero + (span == 1));
        case emptyDiagonal: return at.row == at.column ? simplestValue : between(nonZero - (span == 1), hi);
        case unlikePrevious: return unlike(at.previous, lo, hi);
        case distinctPair: return unused(s, mix(at.previous), lo, span);
        case pairUp: return pair(lo, hi, true, 0);
        case pairDown: return pair(lo, hi, false, 0);
        case cornersUp: return pair(lo, hi, true, 1);
        case randomTree: case path: case star: case caterpillar: return edge(s, at.index, lo, span);
        default: return between(lo, hi);
        }
    }

  private:
    struct Promise {
        bool made = false;
        Int value = 0;
    } promised[2];

    static Int pick(Unsigned salt, Int lo, Unsigned span) { return lo + (span + 1 ? mix(salt) % (span + 1) : mix(salt)); }
    static Int period(const Place &at) { return at.count < 4 ? 2 : at.count < 100 ? at.count / 2 : at.count / 30; }
    static Int rows(const Site &s) { return s.counts.size() > 1 || (s.isString && !s.counts.empty()) ? s.counts.front()->last : 2; }

    // Values that must all differ need room for that.
    static void narrow(const Site &s, const Place &at, Int &lo, Int &hi) {
        bool mustDiffer = s.habit == distinct || s.habit == distinctPair || s.habit == ascending || s.habit == descending;
        if (s.spread == 0 || s.habit >= randomTree) return;
        Unsigned spread = s.spread + (mustDiffer ? at.count : 0);
        Int middle = clamped(0, lo, hi);
        if (Unsigned(middle) - lo > spread) lo = middle - spread;
        if (Unsigned(hi) - middle > spread) hi = middle + spread;
    }

    // The offset of a list's value in rising order. It rises strictly where there is room.
    Unsigned along(const Site &s, const Place &at, Unsigned span) {
        Unsigned count = at.count > 0 ? at.count : 1, index = Unsigned(at.index) < count ? at.index : count - 1;
        if (span < count) return index * (span + 1) / count;
        Unsigned step = span / count;
        return index * step + (s.salt & 1 ? upTo(step - 1) : 0);
    }

    Int eachOnce(const Site &s, const Place &at, Int lo, Unsigned span) {
        Unsigned kinds = span < 9 ? span + 1 : 10, seen = s.isString ? s.drawnChars : at.index;
        Unsigned background = s.salt % kinds;
        return lo + (seen + 1 < kinds ? (background + 1 + seen) % kinds : background);
    }

    Int unlike(Int other, Int lo, Int hi) {
        Int v = between(lo, hi);
        return v != other ? v : v < hi ? v + 1 : lo;
    }

    // Tries by chance, and then walks on from a random place in steps of one.
    Int unused(Site &s, Unsigned partner, Int lo, Unsigned span) {
        Unsigned offset = upTo(span);
        if (partner == 0 && s.used.size() > span) return lo + offset;  // none is left
        for (Unsigned misses = 0; !s.used.insert(partner + offset).second && misses <= span && misses < (1 << 22); misses++) {
            offset = misses < 64 ? upTo(span) : offset == span ? 0 : offset + 1;
        }
        return lo + offset;
    }

    Int pair(Int lo, Int hi, bool up, int gap) {
        Int a = between(lo, hi), b = unlike(a, lo, hi);
        if ((a > b) == up) std::swap(a, b);
        promised[gap].made = true, promised[gap].value = b;
        return a;
    }

    // The first edges form a tree, and the others are new pairs, the smaller vertex first.
    // So one habit gives trees, connected and simple graphs, and graphs with no cycle.
    Int edge(Site &s, Int index, Int lo, Unsigned span) {
        Unsigned v = index + 1, u = 0;
        if (v <= span) {
            if (s.habit == path) u = v - 1;
            if (s.habit == randomTree) u = upTo(v - 1);
            if (s.habit == caterpillar) u = (v - 1) / 2 * 2;
            s.used.insert(mix(u) + v);
        } else {
            const int mostMisses = s.used.size() < span * (span + 1.0) / 2 ? 100000 : 0;  // or none is left
            for (int misses = 0; misses == 0 || (misses < mostMisses && !s.used.insert(mix(u) + v).second); misses++) {
                u = upTo(span), v = unlike(u, 0, span);
                if (u > v) std::swap(u, v);
            }
        }
        promised[0].made = true, promised[0].value = lo + v;
        return lo + u;
    }
};

}  // namespace banrye
