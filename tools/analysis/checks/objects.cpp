#include "tools/analysis/checks/objects.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "emulator/text/advice.hpp"
#include "emulator/text/text.hpp"

namespace damips::checks {

Objects::Objects(const Program& program)
    : program_(program),
      text_start_(program.segment(SegmentKind::Text).start),
      named_((program.segment(SegmentKind::Text).end - text_start_) / 4) {
    const Segment& data = program.segment(SegmentKind::Data);
    for (const Symbol& symbol : program.symbols) {
        if (symbol.segment == SegmentKind::Data && data.contains(symbol.address))
            objects_.push_back({&symbol, nullptr, data.end});
    }
    for (std::size_t i = objects_.size(); i-- > 0;) {
        Object& object = objects_[i];
        const Object* after = i + 1 < objects_.size() ? &objects_[i + 1] : nullptr;
        // A label with no data of its own names a record of labelled fields, or the end of what came before.
        if (after == nullptr || after->label->address != object.label->address) {
            if (after != nullptr) object = {object.label, after->label, after->label->address};
            read_directives(object);
            if (after != nullptr && !after->has_data && after != &objects_.back()) ++after;
            const bool is_row = after != nullptr && after->item_size == object.item_size &&
                                after->size() > (object.item_size != 0 ? object.item_size : 4);
            object.table_end = is_row ? after->table_end : object.data_end;
        }
        const bool is_variable = object.has_data && object.size() == 4 && object.item_size == 4;
        if (i + tag::first_pointer < tag::variable)
            by_name_.emplace(object.label->name,
                             static_cast<Tag>(i + tag::first_pointer + (is_variable ? tag::variable : 0)));
    }
}

void Objects::read_directives(Object& object) const {
    constexpr auto item_sizes = std::to_array<std::pair<std::string_view, std::uint32_t>>(
        {{".word", 4}, {".float", 4}, {".double", 8}, {".half", 2}, {".byte", 1}, {".ascii", 1}});
    const LineEntry* first = program_.line_at(object.label->address);
    if (first == nullptr) return;
    const std::string directive = lower_case(text_at(program_.sources, first->span).substr(0, 7));
    for (const auto& [name, size] : item_sizes) {
        if (directive.starts_with(name)) object.item_size = size;
    }
    object.has_data = true;
    object.is_text = directive.starts_with(".ascii");
    const auto last = std::partition_point(program_.lines.begin(), program_.lines.end(),
                                           [&](const LineEntry& line) { return line.address < object.end; }) -
                      1;
    object.data_end = std::min(object.end, last->address + last->size);
}

Tag Objects::number_load(Address pc) {
    if (!is_pointer(read_statement(pc)) || tag::first_loaded + loads_.size() == tag::first_pointer) return tag::good;
    loads_.push_back(pc);
    return static_cast<Tag>(tag::first_loaded + loads_.size() - 1);
}

const Object* Objects::containing(Address address) const {
    const auto after =
        std::upper_bound(objects_.begin(), objects_.end(), address,
                         [](Address wanted, const Object& object) { return wanted < object.label->address; });
    return after != objects_.begin() && address < (after - 1)->end ? &*(after - 1) : nullptr;
}

Tag Objects::read_statement(Address pc) const {
    const Span span = program_.span_at(pc);
    if (!span.known()) return tag::good;
    const std::string_view text = std::string_view(program_.sources[span.file].text()).substr(span.offset, span.length);
    const auto in_name = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               std::string_view("_.$%").find(letter) != std::string_view::npos;
    };
    for (auto start = std::find_if_not(text.begin(), text.end(), in_name); start != text.end();) {
        start = std::find_if(start, text.end(), in_name);
        const auto end = std::find_if_not(start, text.end(), in_name);
        const auto [first, last] = by_name_.equal_range(
            text.substr(static_cast<std::size_t>(start - text.begin()), static_cast<std::size_t>(end - start)));
        // A name that several files or uses of a macro define is left alone.
        if (first != last) return std::next(first) == last ? first->second : tag::good;
        start = end;
    }
    return tag::good;
}

}  // namespace damips::checks
