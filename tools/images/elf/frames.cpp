#include "tools/images/elf/frames.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "emulator/isa/instruction.hpp"
#include "tools/images/elf/bytes.hpp"

namespace damips::images::elf {
namespace {

constexpr std::uint8_t dw_cfa_advance_loc4 = 0x04, dw_cfa_same_value = 0x08, dw_cfa_val_expression = 0x16;
constexpr std::uint8_t dw_cfa_offset_extended_sf = 0x11, dw_cfa_def_cfa_sf = 0x12, dw_op_lit0 = 0x30;
constexpr unsigned sp = index_of(Reg::Sp), ra = index_of(Reg::Ra);

// What a register is known to hold: a constant, or an offset from $sp as it was at the call.
struct Known {
    Word value = 0;
    bool on_stack = false;
};

struct Path {
    Address pc;
    FrameRule rule{};
    std::array<std::optional<Known>, 32> registers{};
};

struct Decoded {
    const Instruction* row = nullptr;
    Word word = 0;
    std::optional<Address> target{};

    [[nodiscard]] unsigned rs() const { return word >> 21 & 31; }
    [[nodiscard]] unsigned rt() const { return word >> 16 & 31; }
    [[nodiscard]] unsigned rd() const { return word >> 11 & 31; }
    [[nodiscard]] Word immediate() const { return static_cast<Word>(static_cast<std::int16_t>(word)); }
    [[nodiscard]] bool calls() const {
        return row->op == Op::jal || row->op == Op::jalr || row->op == Op::bgezal || row->op == Op::bltzal;
    }
    [[nodiscard]] bool always_leaves() const {
        const bool always_taken = (row->op == Op::beq && rs() == rt()) || (row->op == Op::bgez && rs() == 0);
        return !calls() && (row->kind == Kind::Jump || always_taken || row->op == Op::eret);
    }
};

std::optional<Known> sum(std::optional<Known> a, std::optional<Known> b) {
    if (!a || !b) return std::nullopt;
    return Known{a->value + b->value, a->on_stack || b->on_stack};
}

// Only the arithmetic that frames and call numbers are made with.
std::optional<Known> result_of(const Decoded& in, const Path& path) {
    const auto rs = path.registers[in.rs()];
    const auto rt = path.registers[in.rt()];
    const Op op = in.row->op;
    if (op == Op::addi || op == Op::addiu) return sum(rs, Known{in.immediate()});
    if (op == Op::add || op == Op::addu) return sum(rs, rt);
    if ((op == Op::sub || op == Op::subu) && rt && !rt->on_stack) return sum(rs, Known{0 - rt->value});
    if (op == Op::lui) return Known{in.word << 16};
    if (op == Op::ori && rs && !rs->on_stack) return Known{rs->value | (in.word & 0xffff)};
    return std::nullopt;
}

void apply(const Decoded& in, Path& path) {
    const Op op = in.row->op;
    const Kind kind = in.row->kind;
    if (op == Op::sw && in.rt() == ra && path.rule.return_in_register) {
        const auto slot = sum(path.registers[in.rs()], Known{in.immediate()});
        if (slot && slot->on_stack) path.rule.saved_return = slot->value;
    }
    if (op == Op::lw && in.rt() == ra) path.rule = {.stack_offset = path.rule.stack_offset};

    const bool writes = kind == Kind::Arithmetic || kind == Kind::Logic || kind == Kind::Move || kind == Kind::Load;
    if (!writes || in.row->operands.empty()) return;
    const Operand first = in.row->operands[0];
    const unsigned written = first == Operand::Rd ? in.rd() : first == Operand::RtOut ? in.rt() : 0;
    if (written != 0) path.registers[written] = result_of(in, path);
    if (const auto& stack = path.registers[sp]; stack && stack->on_stack) path.rule.stack_offset = stack->value;
}

class Finder {
public:
    explicit Finder(const Program& program) : program_(program) {
        for (const SegmentKind kind : {SegmentKind::Text, SegmentKind::KernelText}) {
            for (const Chunk& chunk : program.segment(kind).chunks) read(chunk);
        }
    }

    Frames find() {
        starts_.insert(program_.entry);
        if (const Symbol* main = program_.find_symbol("main")) starts_.insert(main->address);
        for (const auto& [address, in] : code_) {
            if (in.calls() && in.target) starts_.insert(*in.target);
        }
        for (const Address start : starts_) walk(start);
        // A label that nothing was seen to reach is taken to be called through a register.
        for (const Symbol& symbol : program_.symbols) {
            if (frames_.rules.contains(symbol.address) || !code_.contains(symbol.address)) continue;
            starts_.insert(symbol.address);
            walk(symbol.address);
        }
        for (const SegmentKind kind : {SegmentKind::Text, SegmentKind::KernelText}) divide(program_.segment(kind));
        return std::move(frames_);
    }

private:
    void read(const Chunk& chunk) {
        for (std::size_t at = (0 - chunk.address) % 4; at + 4 <= chunk.bytes.size(); at += 4) {
            const Address address = chunk.address + static_cast<Address>(at);
            Decoded in;
            for (unsigned i = 0; i < 4; ++i) {
                in.word |= Word{chunk.bytes[at + i]} << shift_of_byte(i, 4, program_.byte_order);
            }
            in.row = identify(in.word);
            if (in.row == nullptr) continue;
            if (has_target(in.row->op)) {
                in.target =
                    static_cast<Address>(fields_of(*in.row, in.word, address).values[in.row->operands.size() - 1]);
            }
            code_[address] = in;
        }
    }

    // The first path to reach an instruction decides its rule.
    void walk(Address start) {
        std::vector<Path> paths = {{start}};
        paths[0].registers[0] = Known{};
        paths[0].registers[sp] = Known{.on_stack = true};
        while (!paths.empty()) {
            Path path = paths.back();
            paths.pop_back();
            if (path.pc != start && starts_.contains(path.pc)) continue;
            const Decoded* in = visit(path);
            if (in == nullptr) continue;
            const bool transfers = in->row->kind == Kind::Branch || in->row->kind == Kind::Jump;
            if (in->calls()) path.rule.return_in_register = false;
            if (transfers && program_.delayed_branches) visit(path);
            if (in->target && !in->calls()) paths.push_back({*in->target, path.rule, path.registers});
            const auto call = path.registers[index_of(Reg::V0)];
            const bool exits = in->row->op == Op::syscall && call && (call->value == 10 || call->value == 17);
            if (in->calls() || in->row->op == Op::syscall) path.registers[index_of(Reg::V0)].reset();
            if (!exits && !in->always_leaves()) paths.push_back(path);
        }
    }

    const Decoded* visit(Path& path) {
        const auto found = code_.find(path.pc);
        if (found == code_.end() || !frames_.rules.emplace(path.pc, path.rule).second) return nullptr;
        apply(found->second, path);
        path.pc += 4;
        return &found->second;
    }

    void divide(const Segment& segment) {
        for (auto start = starts_.begin(); start != starts_.end(); ++start) {
            if (!segment.contains(*start)) continue;
            const auto next = std::next(start);
            frames_.functions[*start] = next == starts_.end() ? segment.end : std::min(*next, segment.end);
        }
    }

    const Program& program_;
    std::unordered_map<Address, Decoded> code_;
    std::set<Address> starts_;
    Frames frames_;
};

void write_rule(Writer& out, const FrameRule& rule) {
    out.byte(dw_cfa_def_cfa_sf).uleb(sp).sleb(-std::int64_t{static_cast<std::int32_t>(rule.stack_offset)});
    if (rule.saved_return) {
        out.byte(dw_cfa_offset_extended_sf).uleb(ra).sleb(static_cast<std::int32_t>(*rule.saved_return));
    } else if (rule.return_in_register) {
        out.byte(dw_cfa_same_value).uleb(ra);
    } else {
        // Zero rather than "undefined", with which GDB would take this for another frame than before the call.
        out.byte(dw_cfa_val_expression).uleb(ra).uleb(1).byte(dw_op_lit0);
    }
}

}  // namespace

Frames find_frames(const Program& program) { return Finder(program).find(); }

std::string write_frames(const Frames& frames, ByteOrder order) {
    // The common entry: its mark, version 1, no augmentation, units of one byte for code and data, and $ra's column.
    Writer common(order);
    common.word(0xffffffff).byte(1).string("").uleb(1).sleb(1).byte(ra);
    write_rule(common, {});
    Writer section(order);
    section.counted(common.align().bytes());

    for (const auto& [start, end] : frames.functions) {
        Writer entry(order);
        entry.word(0).word(start).word(end - start);
        Address at = start;
        FrameRule rule;
        for (auto next = frames.rules.lower_bound(start); next != frames.rules.end() && next->first < end; ++next) {
            if (next->second == rule) continue;
            entry.byte(dw_cfa_advance_loc4).word(next->first - at);
            at = next->first;
            rule = next->second;
            write_rule(entry, rule);
        }
        section.counted(entry.align().bytes());
    }
    return section.bytes();
}

}  // namespace damips::images::elf
