// What the code that records a C++ program refers to. It includes nothing, so that no name of the
// program's is taken, and so it tells the standard containers by what they can do.
#ifndef BANRYE_TRACER_H
#define BANRYE_TRACER_H

namespace banrye {

typedef decltype(sizeof 0) Size;

// A value is written as a tree of nodes, each with one of these tags.
enum Tag : char {
    SIGNED = 'i', UNSIGNED = 'u', REAL = 'f', LETTER = 'c', TRUTH = 'b', TEXT = 't',
    ARRAY = 'a', QUEUE = 'q', STACK = 's', HEAP = 'h', GROUP = 'g',
    RECORD = 'r', ENTRY = 'e', LABEL = 'l', NUMBERS = 'n', UNKNOWN = '?',
};

void put(Tag tag, const void *bytes, Size count);
void put_numbers(Tag tag, const void *first, Size size, Size count);
Size open_node(Tag tag);
void close_node(Size opened);
// How many items are kept of a list that is inside so many others.
Size most_items(int depth, bool has_lists);

struct Variable {
    const char *name, *field;
    int from, to;  // the places at which it lives
    const void *address;
    // describe is null for a pointer, which is shown only as another name for a list.
    void (*describe)(const Variable &);
    bool is_list;
    Size rows, cols;  // of an array whose size the compiler does not know
};

bool start();
bool at(int place, bool changes_lists);
void add(const Variable &variable);
bool wants_variables();

struct Call {
    explicit Call(int place);
    ~Call();
};

// Of several overloads that take a value, the one with the highest rank is chosen.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
typedef Rank<8> Best;
template <bool> struct Only {};
template <> struct Only<true> { typedef void Then; };

template <class T> struct Number { static const Tag tag = UNKNOWN; };
#define BANRYE_NUMBER(type, its_tag) template <> struct Number<type> { static const Tag tag = its_tag; };
BANRYE_NUMBER(bool, TRUTH) BANRYE_NUMBER(char, LETTER) BANRYE_NUMBER(float, REAL) BANRYE_NUMBER(double, REAL) BANRYE_NUMBER(long double, REAL)
BANRYE_NUMBER(signed char, SIGNED) BANRYE_NUMBER(short, SIGNED) BANRYE_NUMBER(int, SIGNED) BANRYE_NUMBER(long, SIGNED) BANRYE_NUMBER(long long, SIGNED)
BANRYE_NUMBER(unsigned char, UNSIGNED) BANRYE_NUMBER(unsigned short, UNSIGNED) BANRYE_NUMBER(unsigned, UNSIGNED)
BANRYE_NUMBER(unsigned long, UNSIGNED) BANRYE_NUMBER(unsigned long long, UNSIGNED)
#undef BANRYE_NUMBER

template <class T> void describe(const T &value, int depth);
template <class T> bool watch(const char *name, const T &value, int from, int to, const char *field = nullptr);

// Fields is what each struct of the program's shows its fields to: to be watched if there is a name, and else to be described.
struct Fields {
    const char *name;
    int from, to, depth;
    template <class T> void operator()(const char *field, const T &value) const {
        if (name) return (void)watch(name, value, from, to, field);
        put(LABEL, field, __builtin_strlen(field));
        describe(value, depth);
    }
};

// Shape says at compile time how a value is shown. describe_as is only declared where its result is all that is used.
struct AsText { static const bool is_list = false, is_shown = true; };
struct AsList { static const bool is_list = true, is_shown = true; };
struct AsNothing { static const bool is_list = false, is_shown = false; };
template <class T> struct Shape;

const int DEEPEST = 4;

template <class T> AsList describe_items(const T *first, Size count, int depth) {
    Size most = most_items(depth, Shape<T>::is_list), kept = count < most ? count : most;
    if (Number<T>::tag != UNKNOWN) return put_numbers(Number<T>::tag, first, sizeof(T), kept), AsList();
    Size opened = open_node(ARRAY);
    for (Size i = 0; i < kept; i++) describe(first[i], depth + 1);
    return close_node(opened), AsList();
}

template <class T> AsList describe_range(Tag tag, const T &list, int depth) {
    Size opened = open_node(tag), left = most_items(depth, Shape<typename T::value_type>::is_list);
    for (auto item = list.begin(), end = list.end(); left > 0 && item != end; ++item, left--) describe<typename T::value_type>(*item, depth + 1);
    return close_node(opened), AsList();
}

template <class T, class = typename Only<Number<T>::tag != UNKNOWN>::Then> AsText describe_as(const T &value, int, Rank<8>) {
    return put(Number<T>::tag, &value, sizeof value), AsText();
}

template <class T, class = typename Only<__is_enum(T)>::Then> AsText describe_as(const T &value, int depth, Rank<7>) {
    return describe((long long)value, depth), AsText();
}

template <class T, Size N> AsList describe_as(const T (&array)[N], int depth, Rank<7>) { return describe_items(array, N, depth); }

template <class T> auto describe_as(const T &record, int depth, Rank<6>) -> decltype(record.banrye_fields(Fields()), AsText()) {
    Size opened = open_node(RECORD);
    record.banrye_fields(Fields{nullptr, 0, 0, depth + 1});
    return close_node(opened), AsText();
}

// The library's classes are told by their member types, so that no code of the program's runs.
template <class T, class = typename T::traits_type> auto describe_as(const T &text, int, Rank<5>) -> decltype(text.substr(), AsText()) {
    return put(TEXT, text.data(), text.size()), AsText();
}

// Adaptor gets at the container inside a queue or a stack, which is protected.
template <class T> struct Adaptor : T {
    static const typename T::container_type &inside(const T &adaptor) { return adaptor.*&Adaptor::c; }
    template <class U = Adaptor> static auto tag(Rank<2>) -> decltype((void)&U::comp, HEAP) { return HEAP; }
    template <class U = T> static auto tag(Rank<1>) -> decltype((void)((const U *)nullptr)->front(), QUEUE) { return QUEUE; }
    static Tag tag(Rank<0>) { return STACK; }
};

template <class T, class = typename T::container_type> AsList describe_as(const T &adaptor, int depth, Rank<4>) {
    return describe_range(Adaptor<T>::tag(Best()), Adaptor<T>::inside(adaptor), depth);
}

template <class T, class = typename T::const_iterator> auto describe_as(const T &list, int depth, Rank<3>) -> decltype(describe_items(list.data(), list.size(), depth)) {
    return describe_items(list.data(), list.size(), depth);
}

template <class T, class = typename T::key_type> Tag tag_of(Rank<2>) { return GROUP; }
template <class T> auto tag_of(Rank<1>) -> decltype(((T *)nullptr)->pop_front(), QUEUE) { return QUEUE; }
template <class T> Tag tag_of(Rank<0>) { return ARRAY; }

template <class T, class = typename T::const_iterator, class = typename T::allocator_type> AsList describe_as(const T &list, int depth, Rank<2>) {
    return describe_range(tag_of<T>(Best()), list, depth);
}

template <class T> struct IsKey { static const bool value = false; };
template <class T> struct IsKey<const T> { static const bool value = true; };

template <class T, class First = typename T::first_type> AsText describe_as(const T &pair, int depth, Rank<1>) {
    Size opened = open_node(IsKey<First>::value ? ENTRY : RECORD);
    describe(pair.first, depth + 1);
    describe(pair.second, depth + 1);
    return close_node(opened), AsText();
}

// This lets get<N>(tuple) be read as a call, which then finds the library's.
template <Size, class T> void get(Rank<0>, T);
template <Size N, class T> void describe_from(const T &, int, Rank<0>) {}
template <Size N, template <class...> class T, class... Parts, class = typename Only<(N < sizeof...(Parts))>::Then> void describe_from(const T<Parts...> &tuple, int depth, Rank<1>) {
    describe(get<N>(tuple), depth + 1);
    describe_from<N + 1>(tuple, depth, Best());
}

template <template <class...> class T, class A, class B, class C, class... Rest>
auto describe_as(const T<A, B, C, Rest...> &tuple, int depth, Rank<1>) -> decltype((void)get<2>(tuple), AsText()) {
    Size opened = open_node(RECORD);
    describe_from<0>(tuple, depth, Best());
    return close_node(opened), AsText();
}

template <class T> AsNothing describe_as(const T &, int, Rank<0>) { return put(UNKNOWN, "", 0), AsNothing(); }

template <class T> const T &some();
template <class T> struct Shape : decltype(describe_as(some<T>(), 0, Best())) {};

template <class T> void describe(const T &value, int depth) {
    if (depth > DEEPEST || (depth == DEEPEST && Shape<T>::is_list)) put(UNKNOWN, "", 0);
    else describe_as(value, depth, Best());
}

template <class T> void describe_variable(const Variable &variable) { describe(*(const T *)variable.address, 0); }

template <class T> void describe_block(const Variable &variable) {
    const T *cells = (const T *)variable.address;
    if (variable.cols == 0) return (void)describe_items(cells, variable.rows, 0);
    Size opened = open_node(ARRAY);
    for (Size row = 0; row < variable.rows && row < most_items(0, true); row++) describe_items(cells + row * variable.cols, variable.cols, 1);
    close_node(opened);
}

template <class T> auto watch_as(const T &record, Variable v, Rank<2>) -> decltype(record.banrye_fields(Fields())) {
    if (v.field) add(Variable{v.name, v.field, v.from, v.to, &record, describe_variable<T>, false, 0, 0});
    else record.banrye_fields(Fields{v.name, v.from, v.to, 0});
}

template <class T> struct Pointer {};
template <class T> struct Pointer<T *> { typedef void Then; };

template <class T, class = typename Pointer<T>::Then> void watch_as(const T &pointer, Variable v, Rank<1>) {
    add(Variable{v.name, v.field, v.from, v.to, (const void *)pointer, nullptr, true, 0, 0});
}

template <class T> void watch_as(const T &value, Variable v, Rank<0>) {
    if (Shape<T>::is_shown) add(Variable{v.name, v.field, v.from, v.to, (const void *)__builtin_addressof(value), describe_variable<T>, Shape<T>::is_list, 0, 0});
}

template <class T> bool watch(const char *name, const T &value, int from, int to, const char *field) {
    if (wants_variables()) watch_as(value, Variable{name, field, from, to, nullptr, nullptr, false, 0, 0}, Best());
    return true;
}

// watch_block is for an array such as int a[n][m], which no template can take. cols is 0 if it has one dimension.
template <class T> bool watch_block(const char *name, const T *first, Size rows, Size cols, int from, int to) {
    if (wants_variables()) add(Variable{name, nullptr, from, to, first, describe_block<T>, true, rows, cols});
    return true;
}

}  // namespace banrye
#endif
