// Decides what to translate and when, and interprets whatever translated code leaves over.
#include "emulator/jit/jit_engine.hpp"

#include <utility>

#include "emulator/jit/ledger.hpp"
#include "emulator/jit/translator.hpp"

namespace damips::jit {
namespace {

// Most programs end sooner than this, and so never pay for a translator.
constexpr std::uint64_t warm_up_steps = 300000;
constexpr std::uint8_t hot = 16;

// Translated code comes back this often, and where it stopped is a sample of where time goes.
constexpr std::uint64_t steps_between_samples = 50021;
constexpr unsigned samples_between_reviews = 48;

// A sample costs a few hundredths of the steps between two, so they thin out once the code has stood this long.
constexpr std::uint64_t steps_to_settle = 20'000'000;
constexpr std::uint64_t settled_spacing = 7;

// A check that fails costs about a hundred steps. A growing stack fails far fewer than this between reviews.
constexpr std::uint32_t tolerable_failed_checks = 500;

class JitEngine final : public Engine {
public:
    JitEngine(Hardware& hardware, bool eager, const JitOptions& options)
        : hardware_(hardware),
          cpu_(hardware.state.cpu),
          text_(hardware.text),
          eager_(eager),
          options_(options),
          rest_(eager ? 0 : warm_up_steps) {}

    std::uint64_t run(std::uint64_t until) override {
        if (rest_ == 0 && (!translator_ || assumed_ != assumptions())) start_afresh();
        if (rest_ == 0 && !eager_ && ledger_.is_in_debt()) rest_ = ledger_.settle();
        if (rest_ == 0) advance(until);
        return std::exchange(rest_, 0);
    }

private:
    void advance(std::uint64_t until) {
        // Translated code knows only rounding to nearest with no exception enabled, and only the user's text.
        constexpr std::uint64_t stretch = 1000;
        constexpr Word rounding_and_enables = 0xf83;
        if ((cpu_[Reg::Fcsr] & rounding_and_enables) != 0 || !text_.covers(cpu_.pc))
            return interpret(hardware_, std::min(until, cpu_.steps + stretch));

        const bool enters = cpu_.next_pc == cpu_.pc + 4 && (translator_->has_entry(cpu_.pc) || translate_if_hot());
        if (enters && run_translated(until)) return;
        const Address pc = cpu_.pc;
        if (translator_ && text_.covers(pc)) translator_->watch_access();
        ledger_.stepped_alone();
        interpret_one(hardware_);
        jumped_ = cpu_.pc != pc + 4;
    }

    // What translated code has built into it.
    using Assumptions = std::pair<std::uint64_t, Address>;
    [[nodiscard]] Assumptions assumptions() const {
        return {text_.version(), hardware_.memory[Area::Data].window().base};
    }

    void start_afresh() {
        assumed_ = assumptions();
        heat_.assign(text_.slot_count(), 0);
        guarded([&] {
            if (!translator_) translator_ = std::make_unique<Translator>(hardware_, options_.cache_size);
            discard_code();
        });
    }

    void discard_code() {
        translator_->clear(map_);
        ledger_.discarded_code(text_.slot_count());
        translated_ = 0;
        steps_since_discard_ = 0;
    }

    // Xbyak throws when the system refuses it memory, or the right to run it.
    void guarded(auto work) {
        try {
            work();
        } catch (const std::exception&) {
            translator_.reset();
            rest_ = unlimited;
        }
    }

    // A jump table's first case is often the very next instruction, so the jump to it looks like none.
    bool follows_register_jump(Address pc) {
        const Address jump = pc - (hardware_.program.delayed_branches ? 8 : 4);
        return text_.covers(jump) && text_.slot_at(jump)->op == Op::jr;
    }

    bool translate_if_hot() {
        const Address pc = cpu_.pc;
        std::uint8_t& heat = heat_[(pc - text_.base()) / 4];
        const bool landed = jumped_ || follows_register_jump(pc);
        if (landed && heat < hot) ++heat;
        if ((!eager_ && (!landed || heat < hot)) || !text_.holds(pc)) return false;
        guarded([&] {
            if (translator_->is_full()) discard_code();
            const auto blocks =
                find_blocks(hardware_, pc, eager_, [&](Address address) { return translator_->has_entry(address); });
            if (map_.empty()) choose_first_map(blocks);
            translator_->translate(blocks);
            std::uint64_t length = 0;
            for (const Block& block : blocks) length += block.length;
            translated_ += length;
            ledger_.translated(length);
        });
        return translator_ != nullptr;
    }

    void choose_first_map(const std::vector<Block>& blocks) {
        for (const Block& block : blocks) usage_.add(text_, block.start, block.length, block.heads_loop ? 1 : 0.1);
        map_ = usage_.best_map();
        usage_ = {};
        discard_code();
    }

    // False when the instruction at the pc is for the interpreter.
    bool run_translated(std::uint64_t until) {
        const std::uint64_t start = cpu_.steps;
        const Exit exit = translator_->run(std::min(until - start, until_sample_));
        const std::uint64_t taken = cpu_.steps - start;
        if (options_.translated_steps != nullptr) *options_.translated_steps += taken;
        steps_since_discard_ += taken;
        ledger_.ran_translated(taken, translator_->take_calls_in_place());
        until_sample_ -= taken;
        jumped_ = exit == Exit::Untranslated;
        if (exit == Exit::OutOfSteps && until_sample_ <= longest_block + 2) {
            take_sample();
            return true;
        }
        if (exit == Exit::Interpret) review_frames();
        return cpu_.steps == until || (exit == Exit::Untranslated && taken != 0);
    }

    // Interpreted steps count here, since code whose checks all fail takes no others.
    void review_frames() {
        if (cpu_.steps - frames_reviewed_at_ < steps_between_samples) return;
        frames_reviewed_at_ = cpu_.steps;
        if (translator_->drop_stray_bases(tolerable_failed_checks)) guarded([&] { discard_code(); });
    }

    // All code shares one map of registers, so jumps and calls move none. When the work shifts to code that wants
    // others, everything is translated again.
    void take_sample() {
        until_sample_ = steps_between_samples * (steps_since_discard_ > steps_to_settle ? settled_spacing : 1);
        const std::uint32_t length = straight_length(text_, cpu_.pc);
        usage_.add(text_, cpu_.pc, length, 1.0 / length);
        if (++samples_ % samples_between_reviews != 0) return;
        const RegisterMap best = usage_.best_map();
        if (usage_.covered_by(best) > 1.05 * usage_.covered_by(map_) &&
            steps_since_discard_ > 10 * Ledger::cost_of_translating * translated_) {
            map_ = best;
            guarded([&] { discard_code(); });
        }
        usage_.fade();
    }

    Hardware& hardware_;
    Cpu& cpu_;
    Code& text_;
    bool eager_;
    JitOptions options_;
    std::unique_ptr<Translator> translator_;
    Assumptions assumed_;
    std::uint64_t rest_;  // Steps to leave to the interpreter.
    bool jumped_ = true;  // Translation starts only where a jump lands, so that it splits no loop.
    std::vector<std::uint8_t> heat_;
    std::uint64_t translated_ = 0;
    Ledger ledger_;

    RegisterMap map_;
    Usage usage_;
    std::uint64_t until_sample_ = steps_between_samples;
    std::uint64_t steps_since_discard_ = 0;
    std::uint64_t frames_reviewed_at_ = 0;
    unsigned samples_ = 0;
};

}  // namespace

std::unique_ptr<Engine> make_engine(Hardware& hardware, bool eager, const JitOptions& options) {
    return std::make_unique<JitEngine>(hardware, eager, options);
}

}  // namespace damips::jit
