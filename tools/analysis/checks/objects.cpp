#include "tools/analysis/checks/objects.hpp"

#include <algorithm>
#include <cctype>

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
        if (i + 1 < objects_.size()) {
            const Object& after = objects_[i + 1];
            // A label with no data of its own names a record of labelled fields, or the end of what came before.
            if (after.label->address != object.label->address)
                object = {object.label, after.label, after.label->address};
        }
        if (i + tag::first_pointer < tag::kernel_only)
            by_name_.emplace(object.label->name, static_cast<Tag>(i + tag::first_pointer));
    }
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
