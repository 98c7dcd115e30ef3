// Linked into a solution that is recorded. The compiler puts `recorder.h` before both.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace {

const int MOST_VARIABLES = 2000, MOST_FIELDS = 500, MOST_LINES = 20000, MOST_DEPTH = 4;
const int MOST_NUMBERS = 8000;
// How many numbers may be looked at for one variable, for each entry that may be recorded.
const long EFFORT_AN_ENTRY = 100;
// Comparing more bytes than this is slower than reading the part of an array that is recorded.
const unsigned long MOST_COMPARED = 1 << 17;

// A way is its steps, with 16 bits for each. These are the codes of a step, in their order.
const int LOWEST_INDEX = -1000, FIRST_FIELD = 60000, LENGTH = 65535;
struct Number {
    unsigned long long way;
    long long value;
};

struct Variable {
    const char* name;
    tilesim::Source source;
    void* bytes;
    Number* numbers;
    int count;
    long effort;
} variables[MOST_VARIABLES];
int variable_count;

const char* fields[MOST_FIELDS];
Number found[MOST_NUMBERS + 1];
int found_count, depth, key_depth;
unsigned long long way;
bool is_in_key, is_bad_key;
long effort, entries, most_entries, most_effort;

FILE* file;
bool wants_only_lines, has_run[MOST_LINES], has_header;

bool step_into(int code) {
    effort++;
    if (is_in_key) return true;
    if (depth == MOST_DEPTH) return false;
    way |= (unsigned long long)code << 16 * (MOST_DEPTH - ++depth);
    return true;
}

void stop(int status) {
    fflush(file);
    _Exit(status);
}

void end() {
    fputs(".\n", file);
    fflush(file);
}

__attribute__((constructor(101))) void start() {
    file = fopen("tilesim.recording", "wb");
    if (!file) _Exit(1);
    most_entries = atol(getenv("TILESIM_ENTRIES"));
    most_effort = EFFORT_AN_ENTRY * most_entries;
    wants_only_lines = most_entries == 0;
    signal(SIGSEGV, stop), signal(SIGABRT, stop), signal(SIGFPE, stop), signal(SIGILL, stop);
    atexit(end);
}

void tell(int line, const Variable& variable, unsigned long long way, long long value) {
    if (!has_header) fprintf(file, ">%d\n", line);
    has_header = true;
    fputs(variable.name, file);
    for (; way; way <<= 16) {
        int code = way >> 48;
        if (code == LENGTH) fputs(" #", file);
        else if (code >= FIRST_FIELD) fprintf(file, " %s", fields[code - FIRST_FIELD]);
        else fprintf(file, " %d", code - 1 + LOWEST_INDEX);
    }
    // Windows' own library has no `%lld`.
    fprintf(file, " =%.0f\n", (double)value);
    entries++;
}

int by_way(const void* one, const void* other) {
    unsigned long long own = ((const Number*)one)->way, others = ((const Number*)other)->way;
    return (own > others) - (own < others);
}

bool has_same_bytes(Variable& variable) {
    const tilesim::Source& source = variable.source;
    if (source.bytes == 0 || source.bytes > MOST_COMPARED) return false;
    if (variable.bytes && !memcmp(variable.bytes, source.address, source.bytes)) return true;
    variable.bytes = memcpy(realloc(variable.bytes, source.bytes), source.address, source.bytes);
    return false;
}

void look(int line, Variable& variable) {
    if (!variable.source.address || variable.effort > most_effort || has_same_bytes(variable)) return;
    found_count = effort = 0;
    variable.source.read(variable.source.address);
    variable.effort += found_count > MOST_NUMBERS ? most_effort + 1 : effort;
    if (variable.effort > most_effort) {
        fprintf(file, "!%s\n", variable.name);
        return;
    }
    for (int at = 1; at < found_count; at++) {
        if (found[at - 1].way > found[at].way) qsort(found, found_count, sizeof *found, by_way);
    }
    const Number *old = variable.numbers, *old_end = old + variable.count;
    for (const Number* now = found; now < found + found_count; now++) {
        for (; old < old_end && old->way < now->way; old++) tell(line, variable, old->way, 0);
        bool was_there = old < old_end && old->way == now->way;
        if (!was_there || old->value != now->value) tell(line, variable, now->way, now->value);
        old += was_there;
    }
    for (; old < old_end; old++) tell(line, variable, old->way, 0);
    variable.numbers = (Number*)realloc(variable.numbers, (found_count + 1) * sizeof *found);
    memcpy(variable.numbers, found, (variable.count = found_count) * sizeof *found);
}

}

void tilesim_ran(int line) {
    if (wants_only_lines && (line >= MOST_LINES || has_run[line])) return;
    if (wants_only_lines) has_run[line] = true;
    fprintf(file, "%d\n", line);
    has_header = false;
    if (++entries > most_entries && !wants_only_lines) stop(0);
}

void tilesim_look(int line, int variable) {
    static int last_line;
    has_header &= line == last_line;
    last_line = line;
    if (!wants_only_lines && variable < variable_count) look(line, variables[variable]);
}

void tilesim_look_at_all(int line) {
    for (int variable = 0; variable < variable_count; variable++) tilesim_look(line, variable);
}

namespace tilesim {

bool enter(long long index) {
    return index >= LOWEST_INDEX && index - LOWEST_INDEX + 1 < FIRST_FIELD && step_into(index - LOWEST_INDEX + 1);
}

bool enter(const char* field) {
    int at = 0;
    while (at < MOST_FIELDS && fields[at] && strcmp(fields[at], field)) at++;
    if (at == MOST_FIELDS) return false;
    fields[at] = field;
    return step_into(FIRST_FIELD + at);
}

void leave() {
    if (!is_in_key) way &= ~(0xFFFFULL << 16 * (MOST_DEPTH - depth--));
}

void number(long long value) {
    if (is_in_key) {
        is_in_key = false;
        if (enter(value)) key_depth++;
        else is_bad_key = true;
        is_in_key = true;
    } else if (value && found_count <= MOST_NUMBERS) {
        found[found_count].way = way;
        found[found_count++].value = value;
    }
}

void length(long long count) {
    if (count && !is_in_key && step_into(LENGTH)) number(count), leave();
}

void begin_key() {
    is_in_key = true, is_bad_key = false, key_depth = 0;
}

int end_key() {
    is_in_key = false;
    for (; is_bad_key && key_depth > 0; key_depth--) leave();
    return key_depth;
}

Source bind(int number, const char* name, Source source) {
    if (number >= MOST_VARIABLES) return source;
    if (number >= variable_count) variable_count = number + 1;
    Variable& variable = variables[number];
    if (name) variable.name = name;
    Source outer = variable.source;
    variable.source = source;
    return outer;
}

}
