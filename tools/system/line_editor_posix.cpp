// line_editor.hpp through libedit's readline interface, whose callbacks need the one global here.

#include <dlfcn.h>

#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <system_error>

#include "emulator/text/text.hpp"
#include "tools/system/console.hpp"
#include "tools/system/line_editor.hpp"

namespace damips::system {
namespace {

struct Editor {
    char* (*readline)(const char*) = nullptr;
    int (*add_history)(const char*) = nullptr;
    char** (*gather)(const char*, char* (*)(const char*, int)) = nullptr;
    char** line = nullptr;
    int* cursor = nullptr;
    const Completer* complete = nullptr;
    const Waiter* wait = nullptr;
    std::vector<std::string> matches;
};

Editor& editor() {
    static Editor instance;
    return instance;
}

// Called with 0 for the first match, and then until it gives null. The library frees each.
char* next_match(const char* word, int state) {
    Editor& own = editor();
    if (state == 0) {
        const std::string_view typed = std::string_view(*own.line).substr(0, *own.cursor);
        own.matches = (*own.complete)(typed.substr(0, typed.rfind(word)), word);
    }
    if (own.matches.empty()) return nullptr;
    char* match = strdup(own.matches.back().c_str());
    own.matches.pop_back();
    return match;
}

// Matches that come this way are not escaped as file names, which would turn $t0 into \$t0.
char** all_matches(const char* word, int /*start*/, int /*end*/) { return editor().gather(word, next_match); }

// The library's own read would carry on through Ctrl-C.
int next_character(std::FILE* /*stream*/) {
    try {
        std::string bytes;
        for (char byte = 0; (*editor().wait)() && read_input({&byte, 1}) == 1;) {
            bytes += byte;
            const Character character = first_character(bytes);
            if (character.valid) return static_cast<int>(character.code);
            if (bytes.size() == 4 || !wait_for_input(std::chrono::milliseconds(20))) bytes.clear();
        }
        return EOF;
    } catch (const std::system_error&) {
        return EOF;
    }
}

template <typename Pointer>
bool find(void* library, const char* name, Pointer& pointer) {
    pointer = reinterpret_cast<Pointer>(dlsym(library, name));
    return pointer != nullptr;
}

template <typename Value>
bool assign(void* library, const char* name, Value value) {
    Value* variable = nullptr;
    if (!find(library, name, variable)) return false;
    *variable = value;
    return true;
}

}  // namespace

bool load_line_editor() {
    Editor& own = editor();
    for (const char* name : {"libedit.so.2", "libedit.so.0", "libedit.3.dylib"}) {
        void* library = dlopen(name, RTLD_NOW | RTLD_LOCAL);
        if (library == nullptr) continue;
        std::setlocale(LC_CTYPE, "");
        return find(library, "readline", own.readline) && find(library, "add_history", own.add_history) &&
               find(library, "rl_line_buffer", own.line) && find(library, "rl_point", own.cursor) &&
               assign(library, "rl_completion_entry_function", &next_match) &&
               find(library, "completion_matches", own.gather) &&
               assign(library, "rl_attempted_completion_function", &all_matches) &&
               assign(library, "rl_getc_function", &next_character) &&
               assign(library, "rl_basic_word_break_characters", word_breaks);
    }
    return false;
}

void add_to_history(const std::string& line) { editor().add_history(line.c_str()); }

std::optional<std::string> edit_line(const char* prompt, const Completer& complete, const Waiter& wait) {
    Editor& own = editor();
    own.complete = &complete;
    own.wait = &wait;
    char* typed = own.readline(prompt);
    std::fflush(stdout);
    if (typed == nullptr) return std::nullopt;
    std::string line = typed;
    std::free(typed);
    if (interrupted()) return std::nullopt;
    return line;
}

}  // namespace damips::system
