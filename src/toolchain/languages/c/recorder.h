// Goes before a solution that is recorded. It includes nothing, since a header of the library may
// declare a name that the solution has taken for itself.
void tilesim_ran(int line);
void tilesim_look(int line, int variable);
void tilesim_look_at_all(int line);

namespace tilesim {

// The way from a variable to each of its numbers.
bool enter(long long index);
bool enter(const char* field);
void leave();
void number(long long value);
void length(long long count);
// What is read between these two is a key, and its numbers are entered as indices.
void begin_key();
int end_key();

struct Source {
    const void* address;
    void (*read)(const void*);
    // 0 if the same bytes need not mean the same value.
    unsigned long bytes;
};
Source bind(int variable, const char* name, Source source);

// Of two overloads that both fit, the one with the higher rank is taken.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <class T> void read(const T& value);
// With this, `get<0>(tuple)` is parsed as a call, and finds the library's.
template <int N> void get();

template <class T> void field(const char* name, const T& value) {
    if (enter(name)) read(value), leave();
}

template <class T> void item(long long index, const T& value) {
    if (enter(index)) read(value), leave();
}

template <class Key, class T> void entry(const Key& key, const T& value) {
    begin_key();
    read(key);
    int depth = end_key();
    if (depth > 0) read(value);
    while (depth-- > 0) leave();
}

template <class T> void read(const T&, Rank<0>) {}

template <class T> auto read(const T& value, Rank<1>) -> decltype(void(static_cast<long long>(value))) {
    number(static_cast<long long>(value));
}

template <class T> void items(const T&, Rank<0>) {}
template <class T, int N> void items(const T& tuple, Rank<N>) {
    items(tuple, Rank<N - 1>());
    item(N - 1, get<N - 1>(tuple));
}

template <template <class...> class Tuple, class... Parts>
auto read(const Tuple<Parts...>& tuple, Rank<2>) -> decltype(void(get<0>(tuple))) {
    items(tuple, Rank<sizeof...(Parts)>());
}

template <class T> auto read(const T& pair, Rank<3>) -> decltype(void(pair.first), void(pair.second)) {
    field("first", pair.first);
    field("second", pair.second);
}

// A queue or a stack keeps its items in a protected member.
template <class T, class = typename T::container_type> void read(const T& adapter, Rank<4>) {
    struct Opened : T {
        static const typename T::container_type& inside(const T& it) { return it.*&Opened::c; }
    };
    read(Opened::inside(adapter));
}

const int MOST_ITEMS = 130;

template <class T> auto read(const T& list, Rank<5>) -> decltype(void(list.begin()), void(list.size())) {
    int index = 0;
    for (auto at = list.begin(); at != list.end() && index < MOST_ITEMS; ++at) item(index++, *at);
    length(list.size());
}

template <class T, class = typename T::key_type> void read(const T& set, Rank<6>) {
    for (auto at = set.begin(); at != set.end(); ++at) entry(*at, 1);
    length(set.size());
}

template <class T, class = typename T::mapped_type> void read(const T& map, Rank<7>) {
    for (auto at = map.begin(); at != map.end(); ++at) entry(at->first, at->second);
    length(map.size());
}

template <class T> auto read(const T& record, Rank<8>) -> decltype(record.tilesim_fields()) {
    record.tilesim_fields();
}

// Only small inputs are recorded, so the far parts of a large array are never in use.
const unsigned long LONGEST_SIDE = 44;

template <class T, unsigned long N> void read(const T (&array)[N], Rank<9>) {
    for (unsigned long index = 0; index < N && index < MOST_ITEMS; index++) item(index, array[index]);
}

template <class T, unsigned long Rows, unsigned long Columns>
void read(const T (&grid)[Rows][Columns], Rank<10>) {
    for (unsigned long row = 0; row < Rows && row < LONGEST_SIDE && enter(row); row++, leave()) {
        for (unsigned long at = 0; at < Columns && at < LONGEST_SIDE; at++) item(at, grid[row][at]);
    }
}

template <class T> void read(const T& value) { read(value, Rank<10>()); }

template <class T> void read_at(const void* address) { read(*static_cast<const T*>(address)); }

// Has a variable recorded for as long as it lives.
class Watch {
    int variable;
    Source outer;

public:
    template <class T> Watch(int line, int variable, const char* name, const T& value) : variable(variable) {
        Source source = {&value, read_at<T>, __is_trivially_copyable(T) ? sizeof(T) : 0};
        outer = bind(variable, name, source);
        if (line > 0) tilesim_look(line, variable);
    }
    ~Watch() { bind(variable, 0, outer); }
};

}
