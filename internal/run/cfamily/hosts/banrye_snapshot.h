// A C++ program's value as the tracer last saw it, and the differences between two. A snapshot is flat bytes,
// so that taking one is mostly copying, and one that has not changed costs a single comparison.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <string>
#include <vector>

#include "banrye_tracer.h"

namespace banrye {

// The snapshot that is being taken. A node is its tag, its length and its bytes.
static std::string &taken() {
    static std::string &bytes = *new std::string;  // never destroyed, since the program may end at any time
    return bytes;
}

const Size HEADER = 1 + sizeof(Size), MOST_LETTERS = 200;

Size most_items(int depth, bool has_lists) {
    const Size most_flat = 2000, most[DEEPEST] = {128, 128, 16, 12};
    return depth == 0 && !has_lists ? most_flat : most[std::min(depth, DEEPEST - 1)];
}

Size open_node(Tag tag) {
    taken().append(HEADER, tag);
    return taken().size();
}

void close_node(Size opened) {
    Size length = taken().size() - opened;
    std::memcpy(&taken()[opened - sizeof length], &length, sizeof length);
}

void put(Tag tag, const void *bytes, Size count) {
    Size opened = open_node(tag);
    taken().append((const char *)bytes, std::min(count, MOST_LETTERS + 1));
    close_node(opened);
}

// The bytes of such a node are its items' tag, their size, and the items as they lie in memory.
void put_numbers(Tag tag, const void *first, Size size, Size count) {
    Size opened = open_node(NUMBERS);
    taken().append({(char)tag, (char)size}).append((const char *)first, size * count);
    close_node(opened);
}

struct Node {
    Tag tag;
    const char *bytes;
    Size length;

    static Node at(const char *start) {
        Node node = {(Tag)*start, start + HEADER, 0};
        std::memcpy(&node.length, start + 1, sizeof node.length);
        return node;
    }

    bool operator==(const Node &other) const { return tag == other.tag && length == other.length && std::memcmp(bytes, other.bytes, length) == 0; }

    bool is_list() const { return tag == NUMBERS || tag == ARRAY || tag == QUEUE || tag == STACK || tag == HEAP || tag == GROUP; }

    std::vector<Node> items() const {
        std::vector<Node> all;
        for (const char *next = bytes + (tag == NUMBERS ? 2 : 0); next < bytes + length; next = all.back().bytes + all.back().length) {
            all.push_back(tag == NUMBERS ? Node{(Tag)bytes[0], next, (Size)bytes[1]} : at(next));
        }
        return all;
    }

    template <class T> T as() const {
        T value;
        std::memcpy(&value, bytes, sizeof value);
        return value;
    }

    std::string text() const {
        char real[32];
        switch (tag) {
        case SIGNED: return std::to_string(length == 1 ? as<signed char>() : length == 2 ? as<short>() : length == 4 ? as<int>() : as<long long>());
        case UNSIGNED: return std::to_string(length == 1 ? as<unsigned char>() : length == 2 ? as<unsigned short>() : length == 4 ? as<unsigned>() : as<unsigned long long>());
        case REAL:
            std::snprintf(real, sizeof real, "%.15g", length == sizeof(float) ? as<float>() : length == sizeof(double) ? as<double>() : (double)as<long double>());
            return real;
        case TRUTH: return *bytes ? "true" : "false";
        case LETTER: return *bytes >= ' ' || *bytes == '\n' ? letters() : std::to_string(*bytes);  // a char is often a small number
        case TEXT: return length == 0 ? "\"\"" : letters();
        case LABEL: return letters() + "=";
        case UNKNOWN: return "…";
        case ENTRY: return joined(": ");
        case RECORD: return "(" + joined(", ") + ")";
        default: return "[" + joined(", ") + "]";
        }
    }

    std::string letters() const {
        std::string escaped;
        for (Size i = 0; i < length && i < MOST_LETTERS; i++) {
            escaped += bytes[i] == '\t' ? "\\t" : bytes[i] == '\n' ? "\\n" : bytes[i] == '\r' ? "\\r" : std::string(1, bytes[i]);
        }
        return length > MOST_LETTERS ? escaped + "…" : escaped;
    }

    std::string joined(const char *separator) const {
        std::string all;
        const char *before = "";
        for (const Node &item : items()) {
            all += before + item.text();
            before = item.tag == LABEL ? "" : separator;
        }
        return all;
    }

    void write(std::string &out) const {
        if (is_list()) write_list(tag == NUMBERS ? ARRAY : tag, items(), out);
        else out += "\t=" + text();
    }

    static void write_list(Tag kind, const std::vector<Node> &items, std::string &out) {
        out.append({'\t', (char)kind});
        for (const Node &item : items) item.write(out);
        out += "\t]";
    }
};

// Writes the lines that make now of before, which may be null. place is the variable and the indices so far.
static void write_differences(const Node *before, const Node &now, const std::string &place, std::string &out) {
    if (!before || !now.is_list() || before->tag != now.tag) {
        now.write(out += "set\t" + place);
        out += '\n';
        return;
    }
    std::vector<Node> old = before->items(), items = now.items();
    if (old.size() == items.size()) {
        for (Size i = 0; i < items.size(); i++) {
            if (!(old[i] == items[i])) write_differences(&old[i], items[i], place + " " + std::to_string(i), out);
        }
        return;
    }
    Size start = 0;
    while (start < std::min(old.size(), items.size()) && old[start] == items[start]) start++;
    while (start < std::min(old.size(), items.size()) && old.back() == items.back()) old.pop_back(), items.pop_back();
    out += "splice\t" + place + "\t" + std::to_string(start) + "\t" + std::to_string(old.size() - start);
    Node::write_list(ARRAY, std::vector<Node>(items.begin() + start, items.end()), out);
    out += '\n';
}

}  // namespace banrye
