// Which files a program needs, judged as a linker judges a library's members: by the labels that they define and use.
// Nothing is assembled, so it serves for files with mistakes too.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "tools/assembler/outline.hpp"
#include "tools/launch/source_tree.hpp"

namespace damips::grading {

using Labels = std::set<std::string, std::less<>>;

// These two stand among the labels: for `main` or `__start`, and for an exception handler, which no code names.
constexpr std::string_view main_label = "main";
constexpr std::string_view handler_label = ".ktext";

struct Unit {
    explicit Unit(SourceFile source);

    [[nodiscard]] bool defines(std::string_view label) const { return labels.count(label) != 0; }

    SourceFile file;
    Outline outline;
    Labels labels;
    Labels mentions;  // The words of its operands that may be labels of another file.
    std::size_t text_hash;
    std::size_t code_hash = 0;         // Without comments and layout.
    std::size_t instruction_hash = 0;  // Without the text of strings as well.
};

using Units = std::vector<const Unit*>;

struct Linked {
    Units named{};  // For the assembler. The one with `main` is first.
    Units all{};    // With the files that they include.
    std::size_t bytes = 0;

    [[nodiscard]] bool has(const Unit* unit) const;
    [[nodiscard]] bool defines(std::string_view label) const;
};

struct LinkRequest {
    const Unit* first = nullptr;      // Is taken, needed or not.
    const Unit* preferred = nullptr;  // Is taken for any label that it defines.
    Labels wanted{};                  // Files that define the same one of these are versions, and are never joined.
};

class Linker {
public:
    // No more files are added to a program once it has over `max_source` bytes.
    Linker(const MemoryTree& tree, std::size_t max_source) : tree_(tree), max_source_(max_source) {}

    // Null if there is no such file. Each is read once.
    const Unit* load(const std::string& path);

    // Makes a file's labels available. Of those that define a label, one beside its user is taken, or else the first.
    void offer(const Unit& unit);
    [[nodiscard]] bool offers(std::string_view label) const { return definers_.count(label) != 0; }

    // Its labels are in every program already.
    void provide(const Unit& unit) { provided_.insert(unit.labels.begin(), unit.labels.end()); }
    [[nodiscard]] bool provides(std::string_view label) const { return provided_.count(label) != 0; }

    Linked with_includes(const Unit& unit);
    Linked link(const LinkRequest& request);

private:
    Units suppliers_of(const std::string& label, const Unit* user, const Unit* preferred);

    const MemoryTree& tree_;
    std::size_t max_source_;
    std::map<std::string, Unit> units_;
    std::map<std::string_view, Units> definers_;
    std::map<const Unit*, const Unit*> includer_;
    Labels provided_;
};

}  // namespace damips::grading
