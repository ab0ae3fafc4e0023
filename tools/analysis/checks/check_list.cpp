#include <array>

#include "tools/analysis/checks/checker.hpp"

namespace damips {
namespace {

constexpr std::array<CheckInfo, check_count> table = {{
#define CHECK_ROW(id, ...) {Check::id, __VA_ARGS__},
#include "tools/analysis/checks/checks.def"
#undef CHECK_ROW
}};

}  // namespace

std::span<const CheckInfo> all_checks() { return table; }

const CheckInfo* find_check(std::string_view name) {
    for (const CheckInfo& info : table) {
        if (info.name == name) return &info;
    }
    return nullptr;
}

CheckSet default_checks() {
    CheckSet checks;
    for (const CheckInfo& info : table) checks[static_cast<std::size_t>(info.check)] = info.on_by_default;
    return checks;
}

}  // namespace damips
