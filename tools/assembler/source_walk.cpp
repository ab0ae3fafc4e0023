#include "tools/assembler/source_walk.hpp"

#include "emulator/text/text.hpp"

namespace damips::assembler {

bool SourceWalk::next(Statement& statement) {
    starts_root_ = false;
    while (open_.empty() || !open_.back().next_code(statement)) {
        if (!open_.empty()) open_.pop_back();
        if (!open_.empty()) continue;
        if (roots_.empty()) return false;
        open_.emplace_back(files_[roots_[0]].text(), roots_[0]);
        followed_ = {files_[roots_[0]].name()};
        roots_ = roots_.subspan(1);
        starts_root_ = true;
        in_macro_ = false;
    }
    if (const TokenView body = statement.body(); !body.empty() && body[0].is_directive()) directive(body);
    return true;
}

void SourceWalk::directive(TokenView body) {
    std::string buffer;
    const std::string_view name = lower_case(body[0].text, buffer);
    if (name == ".macro" || name == ".end_macro") in_macro_ = name == ".macro";
    if (name == ".include" && !in_macro_ && body.size() == 2 && body[1].kind == TokenKind::String) include(body[1]);
}

void SourceWalk::include(const Token& name) {
    failed_ |= open_.size() > options_.max_nesting;
    if (failed_) return;
    std::string problem;
    const auto file = files_.include(name.place.span.file, included_path(name), options_.load_include, problem);
    if (file) included_bytes_ += files_[*file].text().size();
    failed_ = !file || included_bytes_ > options_.max_source || check_is_text(files_[*file]).has_value();
    if (!file || failed_) return;
    if (followed_.insert(files_[*file].name()).second) open_.emplace_back(files_[*file].text(), *file);
}

}  // namespace damips::assembler
