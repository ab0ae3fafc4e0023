#pragma once

#include <vector>

#include "emulator/machine/observer.hpp"

namespace damips {

// Passes each event to several observers, in the order added. Any of them can stop the run.
class Observers final : public Observer {
public:
    void add(Observer& observer) { all_.push_back(&observer); }

    bool begin(Address pc, const Slot& instruction) override { return agree(&Observer::begin, pc, instruction); }
    void read(Reg reg) override { tell(&Observer::read, reg); }
    void write(Reg reg, Word value) override { tell(&Observer::write, reg, value); }
    void load(Address address, std::uint32_t size) override { tell(&Observer::load, address, size); }
    void store(Address address, std::uint32_t size) override { tell(&Observer::store, address, size); }
    void taken() override { tell(&Observer::taken); }
    void call(Address target, Address return_address) override { tell(&Observer::call, target, return_address); }
    void jump(Reg through, Address target) override { tell(&Observer::jump, through, target); }
    bool end() override { return agree(&Observer::end); }
    void exception() override { tell(&Observer::exception); }

private:
    void tell(auto event, const auto&... arguments) {
        for (Observer* observer : all_) (observer->*event)(arguments...);
    }

    bool agree(auto event, const auto&... arguments) {
        bool go_on = true;
        for (Observer* observer : all_) go_on &= (observer->*event)(arguments...);
        return go_on;
    }

    std::vector<Observer*> all_;
};

}  // namespace damips
