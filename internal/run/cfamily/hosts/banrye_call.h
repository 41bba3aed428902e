// Calls a solution that is a function, with the JSON values on standard input as its arguments.
// The protocol is described in internal/run/program/call.go. It is C++11, and comes before the
// source, whose macros therefore cannot reach it.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

namespace banrye_call {

// banrye wrote the input: it has no spaces outside strings, and a newline after each argument.
struct Input {
    std::string text;
    const char *at;
    int call, argument;
};

[[noreturn]] inline void refuse(const Input &in, int argument) {
    std::printf("\002banrye unfit %d %d\003", in.call, argument);
    std::exit(0);
}

inline void require(const Input &in, bool fits) {
    if (!fits) refuse(in, in.argument);
}

inline bool ends_call(const Input &in) { return *in.at == '\0' || *in.at == '\n'; }

inline bool skip(Input &in, const std::string &word) {
    if (in.text.compare(in.at - in.text.c_str(), word.size(), word) != 0) return false;
    in.at += word.size();
    return true;
}

inline void read(Input &in, bool &value) {
    value = skip(in, "true");
    require(in, value || skip(in, "false"));
}

// Only control characters and the two line separators come as \u.
inline void read_escape(Input &in, std::string &value) {
    const char letter = *in.at++;
    if (letter != 'u') {
        const std::size_t known = std::string("nrtbf").find(letter);
        value += known == std::string::npos ? letter : "\n\r\t\b\f"[known];
        return;
    }
    const long code = std::strtol(std::string(in.at, 4).c_str(), nullptr, 16);
    value += code < 0x80 ? std::string(1, char(code)) : code == 0x2028 ? "\xe2\x80\xa8" : "\xe2\x80\xa9";
    in.at += 4;
}

inline void read(Input &in, std::string &value) {
    require(in, *in.at++ == '"');
    for (char c; (c = *in.at++) != '"';) {
        if (c == '\\') read_escape(in, value);
        else value += c;
    }
}

inline void read(Input &in, char &value) {
    std::string word;
    read(in, word);
    require(in, word.size() == 1);
    value = word[0];
}

template <class T> typename std::enable_if<std::is_arithmetic<T>::value>::type read(Input &in, T &value) {
    char *end;
    if (std::is_floating_point<T>::value) {
        value = T(std::strtod(in.at, &end));
    } else {
        const long long whole = std::strtoll(in.at, &end, 10);
        value = T(whole);
        require(in, static_cast<long long>(value) == whole && *end != '.');
    }
    require(in, end != in.at);
    in.at = end;
}

// A node is any class with the members of LeetCode's, since it may be the source's own.
template <class N> auto links_of(N *, int) -> std::vector<decltype(&N::left)> { return {&N::left, &N::right}; }

template <class N> auto links_of(N *, long) -> std::vector<decltype(&N::next)> { return {&N::next}; }

template <class N> auto new_node(int) -> decltype(new N(0)) { return new N(0); }

template <class N> N *new_node(long) { return new N(); }

// The nodes are never freed, since the solution may delete any of them.
template <class N, class = decltype(N::val)> void read(Input &in, N *&first) {
    require(in, *in.at++ == '[');
    std::vector<N *> nodes;
    for (; *in.at != ']'; in.at += *in.at == ',') {
        nodes.push_back(skip(in, "null") ? nullptr : new_node<N>(0));
        if (nodes.back()) read(in, nodes.back()->val);
    }
    in.at++;
    first = nodes.empty() ? nullptr : nodes[0];
    const auto links = links_of(first, 0);
    std::size_t child = 1;
    for (N *node : nodes) {
        for (const auto link : links) {
            if (node) node->*link = child < nodes.size() ? nodes[child++] : nullptr;
        }
    }
}

template <class T> void read(Input &in, std::vector<T> &list) {
    require(in, *in.at++ == '[');
    while (*in.at != ']') {
        T item = T();
        read(in, item);
        list.push_back(std::move(item));
        in.at += *in.at == ',';
    }
    in.at++;
}

template <class T> T next_argument(Input &in) {
    T value = T();
    if (ends_call(in)) refuse(in, 0);
    in.argument++;
    read(in, value);
    in.at++;
    return value;
}

inline void write(std::string &out, bool value) { out += value ? "true" : "false"; }

inline void write(std::string &out, const std::string &value) {
    out += '"';
    for (const unsigned char c : value) {
        char escaped[8];
        if (c == '"' || c == '\\') out += '\\';
        if (c < ' ') out.append(escaped, std::snprintf(escaped, sizeof escaped, "\\u%04x", c));
        else out += char(c);
    }
    out += '"';
}

inline void write(std::string &out, const char *value) { write(out, std::string(value)); }

inline void write(std::string &out, char value) { write(out, std::string(1, value)); }

template <class T> typename std::enable_if<std::is_integral<T>::value>::type write(std::string &out, T value) {
    out += std::to_string(value);
}

// The fewest digits that give the value back.
template <class T> typename std::enable_if<std::is_floating_point<T>::value>::type write(std::string &out, T value) {
    char digits[40];
    for (int precision = 15; precision <= 17; precision++) {
        std::snprintf(digits, sizeof digits, "%.*g", precision, double(value));
        if (std::strtod(digits, nullptr) == double(value)) break;
    }
    out += digits;
    if (std::string(digits).find_first_of(".en") == std::string::npos) out += ".0";
}

template <class N, class = decltype(N::val)> void write(std::string &out, N *first) {
    const std::size_t most_nodes = 1000000, shown_of_endless = 20;
    struct Visit {
        N *node, *above;
        int depth;
    };
    std::vector<Visit> queue(1, Visit{first, nullptr, 1});
    const auto links = links_of(first, 0);
    std::size_t length = 0;
    bool is_endless = false;
    for (std::size_t i = 0; i < queue.size() && !is_endless; i++) {
        const Visit visit = queue[i];
        if (!visit.node) continue;
        length = i + 1;
        is_endless = visit.node == visit.above || length > most_nodes;
        for (const auto link : links) queue.push_back({visit.node->*link, visit.depth & (visit.depth - 1) ? visit.above : visit.node, visit.depth + 1});
    }
    out += '[';
    for (std::size_t i = 0; i < length && (!is_endless || i < shown_of_endless); i++) {
        if (i > 0) out += ',';
        if (queue[i].node) write(out, queue[i].node->val);
        else out += "null";
    }
    out += is_endless ? ",\"...\"]" : "]";
}

template <class T> void write(std::string &out, const std::vector<T> &list) {
    out += '[';
    for (std::size_t i = 0; i < list.size(); i++) {
        if (i > 0) out += ',';
        write(out, static_cast<const T &>(list[i]));
    }
    out += ']';
}

template <std::size_t...> struct Indices {};
template <std::size_t N, std::size_t... I> struct IndicesBelow : IndicesBelow<N - 1, N - 1, I...> {};
template <std::size_t... I> struct IndicesBelow<0, I...> : Indices<I...> {};

// Where a function leaves its answer.
struct InResult {};
struct InArgument {};
struct InFirstItems {};

template <class... A> struct Parameters {
    typedef std::tuple<typename std::decay<A>::type...> Values;

    template <class F, std::size_t... I>
    static void apply(std::string &out, F function, Values &values, Indices<I...>, InResult) {
        write(out, function(std::forward<A>(std::get<I>(values))...));
    }

    template <class F, std::size_t... I>
    static void apply(std::string &out, F function, Values &values, Indices<I...>, InArgument) {
        function(std::forward<A>(std::get<I>(values))...);
        write(out, std::get<0>(values));
    }

    template <class F, std::size_t... I>
    static void apply(std::string &out, F function, Values &values, Indices<I...>, InFirstItems) {
        const long long count = function(std::forward<A>(std::get<I>(values))...);
        auto &items = std::get<0>(values);
        if (count < 0 || count > static_cast<long long>(items.size())) return write(out, count);
        items.resize(count);
        write(out, items);
    }

    template <class Where, class R, class F> static void call(F function) {
        Input in = {"", nullptr, 0, 0};
        static char buffer[1 << 16];
        for (std::size_t got; (got = std::fread(buffer, 1, sizeof buffer, stdin)) > 0;) in.text.append(buffer, got);
        in.at = in.text.c_str();
        std::string out;
        do {
            Values values{next_argument<typename std::decay<A>::type>(in)...}; // braces keep the order
            if (!ends_call(in)) refuse(in, 0);
            out.clear();
            apply(out, function, values, IndicesBelow<sizeof...(A)>(), typename std::conditional<std::is_void<R>::value, InArgument, Where>::type());
            in.call++;
            in.argument = 0;
        } while (skip(in, "\n"));
        std::printf("\002banrye result %s\003", out.c_str());
    }
};

// Each call has an object of its own, which may be too large for the stack.
template <class C> struct Owned {
    C *object = new C();
    ~Owned() { delete object; }
};

template <class Where, class R, class... A> void call(R (*function)(A...)) { Parameters<A...>::template call<Where, R>(function); }

template <class Where, class R, class C, class... A> void call(R (C::*method)(A...)) {
    Parameters<A...>::template call<Where, R>([method](A... values) { return (Owned<C>().object->*method)(std::forward<A>(values)...); });
}

template <class Where, class R, class C, class... A> void call(R (C::*method)(A...) const) {
    Parameters<A...>::template call<Where, R>([method](A... values) { return (Owned<C>().object->*method)(std::forward<A>(values)...); });
}

} // namespace banrye_call
