#include "emulator/machine/linux/request.hpp"

#include <algorithm>
#include <array>

#include "emulator/machine/linux/linux.hpp"
#include "emulator/text/diagnostic.hpp"

namespace damips::o32 {
namespace {

constexpr Word first_number = 4000;

struct Row {
    Word number;
    Result (*perform)(Request& request);
};

constexpr std::array table = {
#define LINUX_CALL(number, name) Row{number, name},
#include "emulator/machine/linux/calls.def"
#undef LINUX_CALL
};

Result unknown(Request& request, Word number) {
    constexpr std::size_t most_notes = 32;
    std::set<Word>& noted = request.kernel.unknown_calls;
    const Hardware& hardware = request.hardware;
    if (noted.size() < most_notes && noted.insert(number).second && hardware.host.on_note) {
        hardware.host.on_note(
            {.severity = Severity::Warning,
             .message = {"unknown-linux-call", "damips does not have Linux's system call {}, so it fails with ENOSYS",
                         number},
             .notes = {{{}, "at " + hardware.program.describe(hardware.state.cpu.pc)}}});
    }
    return enosys;
}

void open_console(Kernel& kernel) {
    using enum Descriptor::Kind;
    constexpr Word write_only = 1;
    kernel.descriptors = {{0, {Input}}, {1, {Output, write_only}}, {2, {Error, write_only}}};
    kernel.started = true;
}

}  // namespace

Record& Record::put(std::size_t offset, std::uint64_t value, std::size_t size) {
    return text(offset, {reinterpret_cast<const char*>(&value), size});
}

Record& Record::text(std::size_t offset, std::string_view value) {
    bytes_.replace(offset, value.size(), value);
    return *this;
}

Word Request::argument(unsigned index) {
    if (index < 4) return call.get(gpr(number_of(Reg::A0) + index));
    const auto bytes = load(call.get(Reg::Sp) + 4 * index, 4);
    return bytes ? read_as<Word>(bytes->data()) : 0;
}

std::int64_t Request::long_argument(unsigned low, unsigned high) {
    const Word low_half = argument(low);
    return static_cast<std::int64_t>(std::uint64_t{argument(high)} << 32 | low_half);
}

std::optional<std::string> Request::load(Address address, std::uint32_t size) {
    return size == 0 || hardware.memory.area_of(address, size) ? call.bytes_at(address, size) : std::nullopt;
}

std::optional<std::string> Request::string_at(Address address) {
    if (!hardware.memory.string_at(address)) return std::nullopt;
    return std::string(call.string_at(address).value_or(""));
}

bool Request::can_store(Address address, std::uint32_t size) const {
    const auto area = hardware.memory.area_of(address, size);
    return size == 0 || (area && !holds_code(*area));
}

Result Request::store(Address address, std::string_view bytes, Result result) {
    return can_store(address, static_cast<std::uint32_t>(bytes.size())) && call.store(address, bytes) ? result : efault;
}

Descriptor* Request::descriptor(unsigned index) {
    const auto found = kernel.descriptors.find(argument(index));
    return found != kernel.descriptors.end() ? &found->second : nullptr;
}

Result succeed(Request& /*request*/) { return 0; }
Result unsupported(Request& /*request*/) { return enosys; }

bool takes_call(const Hardware& hardware, Word number) {
    const std::optional<LinuxImage>& image = hardware.program.linux_image;
    return (image && image->has_glibc) || (hardware.dialect == Dialect::Mips32 && number - first_number < 1000);
}

bool perform(calls::Call& call, Word number) {
    Request request(call);
    if (!request.kernel.started) open_console(request.kernel);
    const Row* const end = table.data() + table.size();
    const Row* row = std::find_if(table.data(), end, [&](const Row& each) { return each.number == number; });
    const Result result = row != end ? row->perform(request) : unknown(request, number);
    if (result == unfinished) return false;
    if (call.services().exit_status) return true;
    if (const auto signal = fatal_signal(request.kernel)) return call.fail(FaultKind::Killed, *signal);
    call.set(Reg::V0, static_cast<Word>(result < 0 ? -result : result));
    call.set(Reg::A3, result < 0 ? 1 : 0);
    return take_pending_signal(call);
}

}  // namespace damips::o32
