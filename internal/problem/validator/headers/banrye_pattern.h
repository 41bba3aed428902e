// The patterns that validators give for tokens and lines: characters, classes, counts,
// groups and alternatives. Matching is greedy, and a space counts only if it is escaped.
#pragma once

#include <bitset>
#include <cstdlib>
#include <string>
#include <vector>

namespace banrye {

const long long UNBOUNDED = 1LL << 40;

// A class of characters with a count, or else a group of alternatives.
struct Piece {
    std::bitset<256> allowed;
    std::string alphabet;  // those that are drawn: printable, in the order of the pattern
    long long least = 1, most = 1;
    std::vector<std::vector<Piece>> alternatives;
};

class Pattern {
  public:
    Piece whole;
    long long shortest = 0, longest = 0;
    std::string alphabet;  // of all its pieces

    Pattern() {}
    explicit Pattern(const std::string &written) {
        for (size_t i = 0; i < written.size(); i++) {
            if (written[i] == '\\' && i + 1 < written.size()) text += written[i++];
            else if (written[i] == ' ') continue;
            text += written[i];
        }
        whole = group();
        shortest = length(whole, false);
        longest = length(whole, true);
    }

    bool matches(const std::string &s) const { return matches(s, 0, {&whole}); }

  private:
    std::string text;
    size_t at = 0;

    bool skip(char c) { return at < text.size() && text[at] == c && ++at; }

    unsigned char character() {
        if (!skip('\\') || at == text.size()) return at < text.size() ? text[at++] : '\\';
        char escaped = text[at++];
        return escaped == 'n' ? '\n' : escaped == 'r' ? '\r' : escaped == 't' ? '\t' : escaped;
    }

    Piece group() {
        Piece g;
        g.alternatives.emplace_back();
        while (at < text.size() && !skip(')')) {
            if (skip('|')) g.alternatives.emplace_back();
            else g.alternatives.back().push_back(counted(skip('(') ? group() : characters()));
        }
        return g;
    }

    Piece characters() {
        Piece p;
        std::string listed;
        bool negated = false;
        if (skip('[')) {
            negated = skip('^');
            while (at < text.size() && !skip(']')) {
                int first = character(), last = first;
                if (at + 1 < text.size() && text[at + 1] != ']' && skip('-')) last = character();
                for (int c = first; c <= last; c++) listed += char(c);
            }
        } else {
            listed = char(character());
        }
        for (unsigned char c : listed) p.allowed[c] = true;
        if (negated) {
            p.allowed.flip();
            listed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
        }
        for (unsigned char c : listed) {
            if (!p.allowed[c] || c < ' ' || c > '~') continue;
            if (p.alphabet.find(c) == std::string::npos) p.alphabet += c;
            if (alphabet.find(c) == std::string::npos) alphabet += c;
        }
        return p;
    }

    Piece counted(Piece p) {
        if (skip('?')) p.least = 0;
        else if (skip('*')) p.least = 0, p.most = UNBOUNDED;
        else if (skip('+')) p.most = UNBOUNDED;
        else if (skip('{')) {
            p.least = p.most = number(0);
            if (skip(',')) p.most = number(UNBOUNDED);
            skip('}');
        }
        return p;
    }

    long long number(long long absent) {
        char *end;
        long long n = std::strtoll(text.c_str() + at, &end, 10);
        if (end == text.c_str() + at) return absent;
        at = end - text.c_str();
        return n;
    }

    static long long length(const Piece &p, bool most) {
        if (p.alternatives.empty()) return most ? p.most : p.least;
        long long best = most ? 0 : UNBOUNDED;
        for (const auto &pieces : p.alternatives) {
            long long sum = 0;
            for (const Piece &piece : pieces) sum += length(piece, most);
            if (most ? sum > best : sum < best) best = sum;
        }
        return most ? (best < UNBOUNDED ? best : UNBOUNDED) : p.least ? best : 0;
    }

    // left holds the pieces still to match, the next one last.
    static bool matches(const std::string &s, size_t from, std::vector<const Piece *> left) {
        while (!left.empty()) {
            const Piece &p = *left.back();
            left.pop_back();
            for (const auto &pieces : p.alternatives) {
                std::vector<const Piece *> rest = left;
                for (size_t i = pieces.size(); i-- > 0;) rest.push_back(&pieces[i]);
                if (matches(s, from, rest)) return true;
            }
            long long count = 0;
            while (count < p.most && from < s.size() && p.allowed[(unsigned char)s[from]]) count++, from++;
            if (count < p.least) return false;
        }
        return from == s.size();
    }
};

}  // namespace banrye
