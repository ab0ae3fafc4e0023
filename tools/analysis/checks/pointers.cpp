// Addresses made from labels: loads that go past the label's data, and addresses taken for the data itself.
#include <algorithm>

#include "tools/analysis/checks/tracker.hpp"

namespace damips::checks {

// Programs reach a record's fields and a table's rows through an earlier label, and load an item before they test
// whether it exists. So only the first item past an array is suspect, and only once its value is used.
void Tracker::load_past_end(const Object& object, Address address, std::uint32_t size) {
    const Address start = object.label->address;
    const bool is_array =
        object.has_data && object.size() >= 2 * size && (object.item_size == size || object.item_size == 0);
    if (!is_array || !is_checked(cpu_.pc)) return;
    if (address != object.data_end && address != object.table_end) {
        if (address < object.table_end && reporter.reported.tables.insert(start).second)
            reporter.reported.doubtful.erase(start);
        return;
    }
    const bool is_field = in_->rs != Reg::At && cpu_[in_->rs] == start;
    // Past the last label, programs keep data of their own.
    const bool is_own_heap = objects_.containing(address) == nullptr && now.stored_past_data;
    if (!is_field && !is_own_heap) carried_.fill(tag_for({Origin::Kind::PastEnd, Reg::At, cpu_.pc, address, start}));
}

// Comparing two addresses is fine, and so is testing one for null or for its alignment.
void Tracker::check_address_as_number(Reg reg) {
    const Op op = in_->op;
    if (!points_to_variable(tag_of(reg)) || !is_checked(cpu_.pc)) return;
    const Object& variable = objects_.of(tag_of(reg));
    if (cpu_[reg] != variable.label->address) return;
    constexpr std::array arithmetic = {Op::mul, Op::mult, Op::multu, Op::div, Op::add, Op::addu};
    constexpr std::array comparisons = {Op::slt, Op::sltu, Op::slti, Op::sltiu, Op::beq, Op::bne};
    const Word other = op == Op::slti || op == Op::sltiu ? in_->imm : cpu_[reg == in_->rs ? in_->rt : in_->rs];
    constexpr Word small_number = 0x10000;
    const bool compares = std::find(comparisons.begin(), comparisons.end(), op) != comparisons.end();
    const bool computes = std::find(arithmetic.begin(), arithmetic.end(), op) != arithmetic.end();
    if (!computes && !(compares && other != 0 && other < small_number)) return;
    reporter.address_as_number(where(), reg, variable, now.last_write[index_of(reg)], false);
    attention_ = true;
}

// An array's address may well be printed on purpose, to show where its items lie.
void Tracker::check_printed_number() {
    constexpr Word print_int = 1;
    const Object& object = objects_.of(tag_of(Reg::A0));
    if (cpu_[Reg::V0] != print_int || cpu_[Reg::A0] != object.label->address || !is_checked(cpu_.pc)) return;
    if (!object.is_text && !points_to_variable(tag_of(Reg::A0))) return;
    reporter.address_as_number(where(), Reg::A0, object, now.last_write[index_of(Reg::A0)], true);
    attention_ = true;
}

}  // namespace damips::checks
