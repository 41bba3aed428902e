// What one run is told on its standard input. plan.go writes it.
#pragma once

#include <cstdlib>
#include <deque>
#include <string>
#include <vector>

#include "banrye_habits.h"

namespace banrye {

enum Mode { DRAW, READ, RECORD, REPLAY };
// What the first site of a loop gives once the loop is to end.
enum Ending { NO_ENDING, ENDS_SIMPLEST, ENDS_LOWEST, ENDS_HIGHEST, ENDS_WITH_TEXT };

// One value of the input that is being replayed.
struct OldValue {
    Int site, value;
    std::string text;
};

struct Plan {
    std::string given;  // the plan, and then the input to read or the values to replay
    size_t at = 0;
    Mode mode = DRAW;
    std::deque<Site> sites;
    Site *recent[64] = {};
    std::vector<OldValue> old;
    Chooser choose;
    Habit usualHabit = sized;
    Int limit = 0, openItems = 0, usualCeiling = 0;
    bool keepsRecords = false, lenient = false;

    Int number() {
        char *end;
        Int n = std::strtoll(given.c_str() + at, &end, 10);
        at = end - given.c_str() + 1;
        return n;
    }

    std::string countedText() {
        size_t length = number();
        at += length + 1;
        return given.substr(at - length - 1, length);
    }

    Habit habit() {
        std::string name = countedText();
        int h = 0;
        while (h < HABITS && name != habitNames[h]) h++;
        if (h == HABITS) std::_Exit(3);
        return Habit(h);
    }

    void readPlan() {
        mode = Mode(number());
        keepsRecords = mode >= RECORD;
        if (mode == RECORD) mode = READ;
        choose.state = number(), lenient = number(), choose.exactSizes = number();
        limit = number(), openItems = number(), usualCeiling = number(), usualHabit = habit();
        for (Int left = number(); left > 0; left--) {
            Site &s = siteWithID(number());
            s.habit = habit(), s.spread = number(), s.ceiling = number(), s.cuts = number(), s.less = number(), s.ending = number();
            s.endingText = countedText(), s.ownPattern = countedText();
            if (number()) s.lengthOf = &siteWithID(number());
            for (Int counts = number(); counts > 0; counts--) s.counts.push_back(&siteWithID(number()));
        }
    }

    void readOldValues() {
        while (at < given.size()) {
            OldValue v;
            v.site = number(), v.value = number(), v.text = countedText();
            old.push_back(v);
        }
    }

    Site &siteWithID(Int id) {
        Site *&known = recent[Unsigned(id) % 64];
        if (known && known->id == id) return *known;
        for (Site &s : sites) {
            if (s.id == id) return *(known = &s);
        }
        sites.emplace_back();
        known = &sites.back();
        known->id = id, known->habit = usualHabit, known->ceiling = usualCeiling;
        return *known;
    }
};

}  // namespace banrye
