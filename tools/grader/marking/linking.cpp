#include "tools/grader/marking/linking.hpp"

#include <algorithm>

#include "emulator/text/paths.hpp"
#include "emulator/text/text.hpp"
#include "tools/assembler/syntax/statement.hpp"

namespace damips::grading {
namespace {

constexpr std::size_t most_suppliers = 32;  // That are looked at for one label.

std::string_view folder_of(const Unit& unit) {
    const std::string_view path = unit.file.name();
    return path.substr(0, path.size() - base_name(path).size());
}

}  // namespace

Unit::Unit(SourceFile source)
    : file(std::move(source)), outline(outline_of(file)), text_hash(std::hash<std::string>()(file.text())) {
    std::string code;
    std::string instructions;
    Labels constants;
    assembler::StatementReader reader(file.text());
    for (assembler::Statement statement; reader.next_code(statement);) {
        for (const assembler::Token& token : statement.tokens) {
            code.append(token.text) += ' ';
            if (token.kind != assembler::TokenKind::String) instructions.append(token.text) += ' ';
        }
        for (const assembler::Token& label : statement.labels()) {
            if (label.text != ":") labels.emplace(label.text == "__start" ? main_label : label.text);
        }
        if (statement.operation() == nullptr) continue;
        const std::string operation = lower_case(statement.operation()->text);
        if (operation == handler_label) labels.insert(operation);
        if (const assembler::TokenView operands = statement.operands(); !operands.empty()) {
            if (operation == ".eqv") constants.emplace(operands[0].text);
            if (operands[0].text == "=") constants.emplace(statement.operation()->text);
        }
        if (operation == ".globl" || operation == ".global") continue;
        for (const assembler::Token& operand : statement.operands()) {
            if (operand.kind == assembler::TokenKind::Word && operand.text[0] != '$') mentions.emplace(operand.text);
        }
    }
    for (const std::string& label : labels) mentions.erase(label);
    for (const std::string& constant : constants) mentions.erase(constant);
    code_hash = std::hash<std::string>()(code);
    instruction_hash = std::hash<std::string>()(instructions);
}

bool Linked::has(const Unit* unit) const { return std::find(all.begin(), all.end(), unit) != all.end(); }

bool Linked::defines(std::string_view label) const {
    return std::any_of(all.begin(), all.end(), [&](const Unit* unit) { return unit->defines(label); });
}

const Unit* Linker::load(const std::string& path) {
    if (const auto known = units_.find(path); known != units_.end()) return &known->second;
    FileContents contents = tree_.read(path, max_source_, SourceTree::Role::Included);
    if (!contents.bytes) return nullptr;
    return &units_.emplace(path, Unit(SourceFile(path, std::move(*contents.bytes)))).first->second;
}

// A file that is not source by its name, such as a `.inc`, is never offered. Its first includer stands for it.
void Linker::offer(const Unit& unit) {
    for (Units reached = {&unit}; !reached.empty();) {
        const Unit& from = *reached.back();
        reached.pop_back();
        for (const std::string& label : from.labels) {
            if (Units& definers = definers_[label]; definers.size() < most_suppliers) definers.push_back(&unit);
        }
        for (const std::string& name : from.outline.includes) {
            const Unit* included = load(tree_.locate(name, from.file.name()));
            if (included != nullptr && includer_.emplace(included, &unit).second) reached.push_back(included);
        }
    }
}

Linked Linker::with_includes(const Unit& unit) {
    Linked linked{{&unit}, {&unit}};
    std::set<const Unit*> seen{nullptr, &unit};
    for (std::size_t next = 0; next < linked.all.size() && linked.bytes <= max_source_; ++next) {
        const Unit& from = *linked.all[next];
        linked.bytes += from.file.text().size();
        for (const std::string& name : from.outline.includes) {
            const Unit* included = load(tree_.locate(name, from.file.name()));
            if (seen.insert(included).second) linked.all.push_back(included);
        }
    }
    return linked;
}

Units Linker::suppliers_of(const std::string& label, const Unit* user, const Unit* preferred) {
    const auto found = definers_.find(label);
    if (found == definers_.end()) return {};
    Units definers = found->second;
    std::stable_partition(definers.begin(), definers.end(),
                          [&](const Unit* unit) { return user != nullptr && folder_of(*unit) == folder_of(*user); });
    Units suppliers;
    if (preferred != nullptr && preferred->defines(label)) suppliers.push_back(preferred);
    for (const Unit* definer : definers) {
        // An included file may lean on its includer's macros and constants.
        if (const auto outer = includer_.find(definer); outer != includer_.end()) suppliers.push_back(outer->second);
        suppliers.push_back(definer);
    }
    return suppliers;
}

Linked Linker::link(const LinkRequest& request) {
    Linked program;
    std::set<std::string_view> defined;
    std::set<const Unit*> tried;
    const auto add = [&](const Unit& unit) {
        if (program.bytes > max_source_ || !tried.insert(&unit).second) return false;
        const Linked part = with_includes(unit);
        const auto clashes = [&](std::string_view label) { return defined.count(label) != 0 && part.defines(label); };
        if (std::any_of(request.wanted.begin(), request.wanted.end(), clashes)) return false;
        program.named.insert(
            part.defines(main_label) && defined.count(main_label) == 0 ? program.named.begin() : program.named.end(),
            &unit);
        program.bytes += part.bytes;
        for (const Unit* each : part.all) {
            if (each == &unit || !program.has(each)) program.all.push_back(each);
            tried.insert(each);
            defined.insert(each->labels.begin(), each->labels.end());
        }
        return true;
    };
    const auto supply = [&](const std::string& label, const Unit* user) {
        if (defined.count(label) != 0 || provides(label)) return;
        for (const Unit* supplier : suppliers_of(label, user, request.preferred)) {
            if (add(*supplier)) return;
        }
    };

    if (request.first != nullptr) add(*request.first);
    if (request.wanted.count(main_label) != 0) supply(std::string(main_label), request.preferred);
    for (const std::string& label : request.wanted) {
        supply(label, program.named.empty() ? request.preferred : program.named.front());
    }
    // The list is its own queue, so it grows in this loop.
    for (std::size_t next = 0; next < program.all.size();) {
        const Unit* user = program.all[next++];
        for (const std::string& label : user->mentions) supply(label, user);
    }
    return program;
}

}  // namespace damips::grading
