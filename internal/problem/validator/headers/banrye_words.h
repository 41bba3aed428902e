// Draws a string that matches a pattern.
#pragma once

#include <string>

#include "banrye_habits.h"

namespace banrye {

// spare is how many characters are wanted beyond the pattern's least.
inline void drawPiece(Chooser &choose, Site &s, const Piece &piece, Int row, Int &spare, std::string &word) {
    if (!piece.alternatives.empty()) {
        Int last = piece.alternatives.size() - 1;
        Int chosen = s.habit == sized ? choose.between(0, last) : choose.value(s, 0, last, Place{s.index, innerCount(s), 0, 0, -1});
        for (const Piece &part : piece.alternatives[chosen]) drawPiece(choose, s, part, row, spare, word);
        return;
    }
    Int more = clamped(spare, 0, piece.most - piece.least);
    if (piece.least == 0 && piece.most == 1) more = choose.upTo(1);  // such as a sign
    spare -= more;
    Int count = piece.alphabet.empty() ? 0 : piece.least + more, last = piece.alphabet.size() - 1;
    bool single = count == 1 && s.pattern.longest == 1;  // such as a command, whose list is the lines
    for (Int i = 0; i < count; i++, s.drawnChars++) {
        Place place{single ? s.index : i, single ? innerCount(s) : count, row, i, word.empty() ? -1 : Int(piece.alphabet.find(word.back()))};
        char c = piece.alphabet[s.habit == sized ? choose.between(0, last) : choose.value(s, 0, last, place)];
        bool looseSpace = c == ' ' && last > 0 && (word.empty() || word.back() == ' ' || (i + 1 == count && count > 1));
        word += looseSpace ? piece.alphabet[piece.alphabet[0] == ' '] : c;
    }
}

}  // namespace banrye
