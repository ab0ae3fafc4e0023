// Who wrote each file: a person for SPIM or MARS, a person for GNU `as`, or a compiler. The last two rely on delay
// slots, and running them without gives wrong answers in silence.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tools/assembler/syntax/statement.hpp"

namespace damips::assembler {

enum class Origin : std::uint8_t {
    Plain,     // Each statement gives its own words, and no more.
    Gnu,       // The assembler fills delay slots, except under `.set noreorder`.
    Compiler,  // Likewise.
    Listing,   // A compiler's, less the directives that Compiler Explorer hides. Its slots are written out.
};

struct Origins {
    std::map<std::uint32_t, Origin> files{};      // Those that are not here are plain.
    std::set<std::string_view> small_names{};     // Those that `%gp_rel` names, which must lie near $gp.
    std::optional<Token> compiler_sign{};         // The first, if a compiler wrote any file.
    std::optional<Token> noreorder_with_slots{};  // The first `noreorder`, in a file that makes use of it.
    std::optional<Token> doubtful_noreorder{};    // The first in a file that could be read either way.
    bool compiled_main = false;
};

// Takes a mnemonic in lower case.
inline bool has_delay_slot(std::string_view name) {
    return name[0] == 'j' || (name[0] == 'b' && name != "break" && name != "begin");
}

// What `.set reorder`, `noreorder`, `push` and `pop` have come to.
class ReorderMode {
public:
    explicit ReorderMode(bool reorders = false) : reorders_(reorders) {}

    void set(std::string_view option);
    [[nodiscard]] bool reorders() const { return reorders_; }

private:
    bool reorders_;
    std::vector<bool> pushed_;
};

class OriginSurvey {
public:
    void begin_file(std::uint32_t file) { files_.push_back({.file = file}); }
    void read(const Statement& statement);

    // `guessing` is whether the dialect is ours to choose.
    Origins finish(bool guessing);

private:
    // What follows the branches of some code.
    struct Slots {
        std::size_t nops = 0;
        std::size_t busy = 0;     // Any other instruction.
        std::size_t proven = 0;   // Those of `busy` that follow a plain jump, and so could run in no other way.
        std::size_t misfits = 0;  // A label, another branch, or nothing.

        [[nodiscard]] bool all_written() const { return misfits == 0 && nops + proven > 0; }
        [[nodiscard]] bool in_use() const { return proven > misfits || (all_written() && busy > 0); }
    };

    struct Branch {
        bool always;
        bool in_noreorder;
    };

    struct File {
        std::uint32_t file = 0;
        ReorderMode mode{true};
        Slots slots{};
        Slots noreorder_slots{};
        std::optional<Branch> branch{};  // The last instruction, if it was one.
        std::optional<Token> noreorder{};
        std::optional<Token> compiler_directive{};
        std::optional<Token> compiler_name{};
        std::optional<Token> result_register{};  // $v0 as compilers write it.
        bool says_reorder = false;
        bool has_gnu_syntax = false;  // That SPIM and MARS both refuse.
        bool has_ent = false;
        bool has_segments = false;
        bool has_syscall = false;
        bool has_main = false;

        void count(std::size_t Slots::*kind);
        void end_slot(std::size_t Slots::*kind);
        [[nodiscard]] bool is_compiled() const;
        [[nodiscard]] bool is_listing() const;
    };

    static void label(File& file, const Token& name);
    static void directive(File& file, TokenView body);
    void instruction(File& file, TokenView body);

    std::vector<File> files_;
    Origins found_;
    std::string buffer_;
};

}  // namespace damips::assembler
