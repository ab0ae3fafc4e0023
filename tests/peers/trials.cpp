#include "tests/peers/trials.hpp"

#include <fmt/core.h>

#include <cstring>
#include <set>

namespace damips {
namespace {

enum class Start : std::uint8_t { Integer, Real, Fcsr, Zero };

// One word of the state, with the code that moves it from $15 and to $15.
struct Field {
    std::string name;
    Start start;
    std::string set;
    std::string get;
};

std::vector<Field> make_fields() {
    std::vector<Field> all;
    const auto add = [&all](Start start, const std::string& name, std::string_view set, std::string_view get) {
        all.push_back({name, start, fmt::format(fmt::runtime(set), name), fmt::format(fmt::runtime(get), name)});
    };
    for (int i = 0; i < 6; ++i) add(Start::Real, fmt::format("$f{}", i), "mtc1 $15, {}", "mfc1 $15, {}");
    for (int i = 8; i <= 12; ++i) add(Start::Integer, fmt::format("${}", i), "move {}, $15", "move $15, {}");
    for (const char* name : {"hi", "lo"}) add(Start::Integer, name, "mt{} $15", "mf{} $15");
    for (const char* name : {"cell", "cell+4", "cell+8", "cell+12", "near", "near+4"}) {
        add(Start::Integer, name, "sw $15, {}", "lw $15, {}");
    }
    add(Start::Fcsr, "fcsr", "ctc1 $15, $31", "cfc1 $15, $31\nand $15, $15, $20");
    add(Start::Zero, "trapped", "sw $15, {}", "lw $15, {}");
    add(Start::Zero, "path", "move $17, $15", "move $15, $17");
    add(Start::Zero, "link", "", "move $15, $18");
    return all;
}

const std::vector<Field>& fields() {
    static const std::vector<Field> all = make_fields();
    return all;
}

// $23 walks through the states, and $22 is where the trial began.
std::string load_and_save() {
    std::string load = "load: move $22, $31\n";
    std::string save = "save:\n";
    for (std::size_t i = 0; i < fields().size(); ++i) {
        load += fmt::format("lw $15, {}($23)\n{}\n", 4 * i, fields()[i].set);
        save += fmt::format("{}\nsw $15, {}($23)\n", fields()[i].get, 4 * i);
    }
    return fmt::format("{}jr $31\nnop\n{}addiu $23, $23, {}\njr $31\nnop\n", load, save, 4 * fields().size());
}

// The sum in $17 tells which of the two instructions after a branch ran.
std::string code_of(const Trial& trial, std::size_t number) {
    std::string code = fmt::format(
        "jal load\nnop\n{}\n{}\naddiu $17, $17, 1\naddiu $17, $17, 2\n@: subu $18, $31, $22\n{}\njal save\nnop\n",
        trial.before, trial.statement, trial.after);
    for (std::size_t at = code.find('@'); at != std::string::npos; at = code.find('@')) {
        code.replace(at, 1, fmt::format("target{}", number));
    }
    return code;
}

Word word_at(std::string_view bytes, std::size_t index) {
    Word word = 0;
    std::memcpy(&word, &bytes[4 * index], sizeof word);
    return word;
}

}  // namespace

TrialProgram::TrialProgram(std::vector<Trial> trials, Word fcsr_bits, Dice& dice)
    : trials_(std::move(trials)), fcsr_bits_(fcsr_bits) {
    for (const Trial& trial : trials_) {
        for (int pair = 0; pair < 3; ++pair) {
            const std::uint64_t value = dice.real_double();
            states_.push_back(trial.doubles ? static_cast<Word>(value) : dice.single());
            states_.push_back(trial.doubles ? static_cast<Word>(value >> 32) : dice.single());
        }
        for (const Field& field : fields()) {
            if (field.start == Start::Integer) states_.push_back(dice.integer());
            if (field.start == Start::Fcsr) states_.push_back(dice.bits() & fcsr_bits);
            if (field.start == Start::Zero) states_.push_back(0);
        }
    }
}

std::string TrialProgram::source(const Platform& platform) const {
    std::string text = ".data\ncell: .space 16\ntrapped: .word 0\nstates:\n";
    for (std::size_t i = 0; i < states_.size(); ++i) {
        text += fmt::format("{}{:#x}", i % fields().size() == 0 ? "\n.word " : ", ", states_[i]);
    }
    text += fmt::format("\n{}\nla $23, states\nli $20, {:#x}\n", platform.head, fcsr_bits_);
    for (std::size_t i = 0; i < trials_.size(); ++i) text += code_of(trials_[i], i);
    text += fmt::format("li $4, 1\nla $5, states\nsubu $6, $23, $5\nli $2, {}\nsyscall\n", platform.write_call);
    return text + fmt::format("li $4, 0\nli $2, {}\nsyscall\n{}", platform.exit_call, load_and_save());
}

std::string TrialProgram::describe(std::size_t trial, std::size_t field, Word ours, Word theirs) const {
    std::string line = fmt::format("{}: {} is {:08x}, and {:08x} in the peer. From", trials_[trial].statement,
                                   fields()[field].name, ours, theirs);
    for (std::size_t i = 0; i < fields().size(); ++i) {
        if (fields()[i].start == Start::Zero) continue;
        line += fmt::format(" {}={:x}", fields()[i].name, states_[trial * fields().size() + i]);
    }
    return line + "\n";
}

std::string TrialProgram::differences(std::string_view ours, std::string_view theirs) const {
    const std::size_t size = 4 * states_.size();
    if (ours.size() != size || theirs.size() != size) {
        return fmt::format("{} bytes, and {} from the peer, where {} are due", ours.size(), theirs.size(), size);
    }
    std::string report;
    std::set<std::string> reported;
    for (std::size_t i = 0; i < states_.size(); ++i) {
        if (word_at(ours, i) == word_at(theirs, i)) continue;
        const std::size_t trial = i / fields().size();
        const std::string& statement = trials_[trial].statement;
        if (!reported.insert(statement.substr(0, statement.find(' '))).second) continue;
        report += describe(trial, i % fields().size(), word_at(ours, i), word_at(theirs, i));
    }
    return report;
}

}  // namespace damips
