// One run of a validator against our header. Standard input has a plan, and standard output
// gets the input that was made and a report. plan.go and report.go describe both.
#pragma once

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "banrye_plan.h"
#include "banrye_words.h"

namespace banrye {

enum Status { VALID, REFUSED, TOO_LARGE };

const Int LINE_END = -1;

// One value as it was read. For a string, lo and hi bound its length, which is its value.
struct Record {
    Int site, lo, hi, value, start, origin;
};

class Session : Plan {
  public:
    Int values = 0, ensured = 0, failures = 0;

    void begin() {
#ifdef _WIN32
        _setmode(_fileno(stdin), _O_BINARY);
        _setmode(_fileno(stdout), _O_BINARY);
#endif
        char buffer[1 << 16];
        for (size_t n; (n = std::fread(buffer, 1, sizeof buffer, stdin)) > 0;) given.append(buffer, n);
        readPlan();
        if (mode == REPLAY) readOldValues();
    }

    void ensure(bool condition) {
        if (condition) ensured++;
        else if (failures++, !lenient) finish(REFUSED);
    }

    [[noreturn]] void finish(Status status) {
        report(status);
        std::_Exit(0);
    }

    void report(Status status) {
        std::string table;
        for (Site &s : sites) {
            if (s.reads == 0) continue;
            for (Int n : {s.id, Int(s.isString), Int(s.inList), s.reads, s.lastRead, s.firstRead, s.lo, s.hi, s.largest}) table += std::to_string(n) + '\t';
            table += s.alphabet + '\t' + s.name + '\n';
        }
        Int trailer[] = {status == VALID && failures ? REFUSED : status, values, ensured, failures, Int(records.size()), Int(text.size()), Int(table.size())};
        std::fwrite(records.data(), sizeof(Record), records.size(), stdout);
        std::fwrite(text.data(), 1, text.size(), stdout);
        std::fwrite(table.data(), 1, table.size(), stdout);
        std::fwrite(trailer, sizeof trailer, 1, stdout);
        std::fflush(stdout);
    }

    // The site of the call that returns to an address.
    Site &site(void *address, const std::string &name) {
        Site &s = siteWithID(static_cast<char *>(address) - reinterpret_cast<char *>(&mix));
        if (s.reads == 0) {
            for (char c : name) s.name += c < ' ' ? ' ' : c;
        }
        return s;
    }

    // count is that of a list which one call reads, or 0.
    Int integer(Site &s, Int lo, Int hi, int decimals = 0, Int index = 0, Int count = 0) {
        if (lo > hi) finish(REFUSED);
        Int origin = -1, v;
        beforeValue(s, lo, hi, count - index);
        if (mode == READ) v = readNumber(decimals);
        else if (mode == REPLAY) v = (origin = nextOld(s)) < 0 ? clamped(0, lo, hi) : clamped(old[origin].value, lo, hi);
        else v = drawInteger(s, lo, hi, count ? index : s.index, count ? count : innerCount(s));
        if (v < lo || v > hi) finish(REFUSED);
        Int start = text.size();
        write(v, decimals);
        afterValue(s, Record{s.id, lo, hi, v, decimals ? -decimals : start, origin}, 1);
        if (s.habit == sized) sizesRead++, s.sizesRead = sizesRead;
        return previous = v;
    }

    std::string string(Site &s, const std::string &pattern, bool wholeLine) {
        if (s.reads == 0 || s.patternText != pattern) {
            s.patternText = pattern, s.pattern = Pattern(pattern);
            if (s.pattern.alphabet.size() > s.alphabet.size()) s.alphabet = s.pattern.alphabet;
        }
        s.isString = true;
        Int lo = s.pattern.shortest + (!wholeLine && s.pattern.shortest == 0), hi = s.pattern.longest, origin = -1;
        beforeValue(s, lo, hi, 1);
        std::string word;
        if (mode == READ) word = readUntil(wholeLine ? "\n" : " \n");
        else if (mode == REPLAY) word = replayString(s, lo, hi, origin = nextOld(s));
        else word = drawString(s, lo);
        if (!s.pattern.matches(word) || (!wholeLine && (word.empty() || word.find(' ') != std::string::npos))) finish(REFUSED);
        Int start = text.size();
        text += word;
        afterValue(s, Record{s.id, lo, hi, Int(word.size()), start, origin}, word.empty() ? 1 : word.size());
        return word;
    }

    void character(char c) {
        if (mode == READ && (at == given.size() || given[at++] != c)) finish(REFUSED);
        text += c;
        if (c != '\n') return;
        if (keepsRecords) records.push_back(Record{LINE_END, 0, 0, 0, 0, -1});
        if (mode == REPLAY && inOldLine) {
            while (oldAt < old.size() && old[oldAt++].site != LINE_END) {}
        }
        lines++, column = 0, inOldLine = closing = false;
    }

    void end() {
        if (mode == READ && at != given.size()) finish(REFUSED);
    }

    bool atEnd() {
        if (mode == READ) return at == given.size();
        if (mode == REPLAY) return oldAt == old.size();
        if (values != valuesAtLastAsk) openItems--;
        valuesAtLastAsk = values;
        return openItems < 0;
    }

    bool atLineEnd() {
        if (mode == READ) return at == given.size() || given[at] == '\n';
        if (mode == REPLAY) return oldAt == old.size() || old[oldAt].site == LINE_END;
        return column > openItems;
    }

  private:
    std::string text;
    size_t oldAt = 0;
    std::vector<Record> records;
    int ending = NO_ENDING;  // of the line that closes a list
    Int valuesAtLastAsk = -1;
    Int lines = 0, column = 0, sizesRead = 0, reads = 0, previous = 0;
    bool closing = false, inOldLine = false;

    // An input that will be too large is given up as soon as that is known.
    void beforeValue(Site &s, Int lo, Int hi, Int listed) {
        double expected = s.isString && s.lengthOf ? s.lengthOf->last : s.isString ? lo : 1;
        for (Site *size : s.counts) expected *= choose.exactSizes && mode == DRAW ? size->last : 1;
        if (values + listed > limit || expected > 2.0 * limit) finish(TOO_LARGE);
        if (s.sizesRead != sizesRead && s.habit != sized) {
            s.sizesRead = sizesRead, s.index = s.drawnChars = 0, s.firstLine = lines, s.salt = choose.next();
            if (!s.used.empty()) std::unordered_set<Unsigned>().swap(s.used);
        }
        if (s.reads == 0) s.firstRead = reads, s.lo = lo, s.hi = hi;
        s.inList = s.inList || listed > 1 || (s.lastRead == reads && column > 0 && s.reads > 0);
        s.lo = lo < s.lo ? lo : s.lo, s.hi = hi > s.hi ? hi : s.hi;
        s.lastRead = ++reads;
        closing = closing || (mode == DRAW && s.ending && s.reads >= openItems);
        if (closing && s.ending) ending = s.ending;
    }

    void afterValue(Site &s, const Record &record, Int count) {
        if (keepsRecords) records.push_back(record);
        if (s.reads++ == 0 || record.value > s.largest) s.largest = record.value;
        s.last = record.value, s.index++, column++, values += count;
    }

    void write(Int v, int decimals) {
        char digits[48], *p = digits + sizeof digits;
        Unsigned rest = v < 0 ? -Unsigned(v) : v;
        for (int place = 0; rest > 0 || place <= decimals; place++, rest /= 10) {
            if (place == decimals && place > 0) *--p = '.';
            *--p = '0' + rest % 10;
        }
        if (v < 0) *--p = '-';
        text.append(p, digits + sizeof digits - p);
    }

    std::string readUntil(const char *stops) {
        size_t start = at;
        at = given.find_first_of(stops, at);
        if (at == std::string::npos) at = given.size();
        return given.substr(start, at - start);
    }

    // A number is taken only as we would write it, so that the text stays as it was given.
    Int readNumber(int decimals) {
        std::string token = readUntil(" \n"), digits = token;
        if (decimals > 0 && digits.size() > size_t(decimals)) digits.erase(digits.size() - decimals - 1, 1);
        Int v = std::strtoll(digits.c_str(), nullptr, 10);
        size_t start = text.size();
        write(v, decimals);
        if (text.compare(start, std::string::npos, token) != 0) finish(REFUSED);
        text.resize(start);
        return v;
    }

    // Finds the old value for a site: in the present old line, or at the start of a later
    // one. What is passed over belonged to a list that is now shorter.
    Int nextOld(const Site &s) {
        if (column > 0 && !inOldLine) return -1;
        for (size_t i = oldAt; i < old.size() && !(inOldLine && old[i].site == LINE_END); i++) {
            if (old[i].site == s.id && (inOldLine || i == oldAt || old[i - 1].site == LINE_END)) {
                inOldLine = true, oldAt = i + 1;
                return i;
            }
        }
        return -1;
    }

    std::string replayString(Site &s, Int lo, Int hi, Int origin) {
        if (origin < 0) return drawString(s, lo);
        std::string word = old[origin].text;
        Int length = s.lengthOf && s.lengthOf->reads && s.lengthOf != &s ? s.lengthOf->last : word.size();
        length = clamped(length, lo, hi);
        if (length > limit) finish(TOO_LARGE);
        word.resize(length, word.empty() ? s.alphabet[0] : word.back());
        return word;
    }

    Int drawInteger(Site &s, Int lo, Int hi, Int index, Int count) {
        int kind = closing ? ending : s.ending;
        Int last = kind == ENDS_LOWEST ? lo : kind == ENDS_HIGHEST ? hi : clamped(0, lo, hi);
        Int v;
        if (closing) return last;
        if (choose.takePromised(lo, hi, v)) return v;
        bool inRow = s.inList && s.counts.size() > 1 && s.habit != onceEach && s.habit != distinct;
        v = choose.value(s, lo, hi, Place{inRow ? column : index, count, lines - s.firstLine, column, previous});
        return s.ending && v == last ? clamped(v < hi ? v + 1 : v - 1, lo, hi) : v;
    }

    std::string drawString(Site &s, Int lo) {
        if (closing && s.ending == ENDS_WITH_TEXT) return s.endingText;
        Pattern own;
        if (!s.ownPattern.empty()) own = Pattern(s.ownPattern);
        const Pattern &pattern = s.ownPattern.empty() ? s.pattern : own;
        // Where nothing bounds a length, the statement surely does.
        const Int assumedLength = 100;
        Int hi = pattern.longest < UNBOUNDED ? pattern.longest : s.pattern.longest < UNBOUNDED ? s.pattern.longest : lo + assumedLength;
        Int length = s.lengthOf && s.lengthOf->reads ? s.lengthOf->last : choose.size(s, lo, hi < lo ? lo : hi);
        if (values + length > limit) finish(TOO_LARGE);
        std::string word;
        Int spare = length - pattern.shortest;
        drawPiece(choose, s, pattern.whole, lines - s.firstLine, spare, word);
        return word;
    }
};

inline Session &session() {
    static Session *one = new Session;  // never destroyed, since it reports at exit
    return *one;
}

}  // namespace banrye
