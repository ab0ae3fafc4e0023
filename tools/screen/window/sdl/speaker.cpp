// speaker.hpp through SDL2, whose own thread asks for the samples.

#include "tools/screen/window/speaker.hpp"

#include <chrono>
#include <cmath>
#include <deque>
#include <mutex>
#include <span>
#include <utility>

#include "emulator/machine/devices/tone.hpp"
#include "tools/screen/window/sdl/library.hpp"
#include "tools/screen/window/window.hpp"
#include "tools/system/console.hpp"
#include "tools/system/shared_library.hpp"

namespace damips::window {
namespace {

using namespace std::chrono_literals;

constexpr int sample_rate = 44100;
constexpr Uint16 samples_at_once = 1024;
constexpr std::size_t most_voices = 32;
constexpr auto longest_ending = 3s;

// ALSA would otherwise fill the terminal with complaints where there is no sound card.
void quieten_alsa() {
    using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
    void* alsa = system::open_library("libasound.so.2");
    void* set_handler = alsa != nullptr ? system::find_function(alsa, "snd_lib_error_set_handler") : nullptr;
    struct Quiet {
        // NOLINTNEXTLINE(cert-dcl50-cpp): the signature is ALSA's.
        static void ignore(const char* /*file*/, int /*line*/, const char* /*in*/, int /*error*/,
                           const char* /*format*/, ...) {}
    };
    if (set_handler != nullptr) reinterpret_cast<int (*)(Handler)>(set_handler)(&Quiet::ignore);
}

class SdlSpeaker final : public Speaker {
public:
    explicit SdlSpeaker(std::function<bool()> may_wait) : may_wait_(std::move(may_wait)) {
        SDL_AudioSpec wanted{};
        wanted.freq = sample_rate;
        wanted.format = AUDIO_S16SYS;
        wanted.channels = 1;
        wanted.samples = samples_at_once;
        wanted.userdata = this;
        wanted.callback = [](void* self, Uint8* bytes, int size) {
            static_cast<SdlSpeaker*>(self)->mix({reinterpret_cast<Sint16*>(bytes), size / sizeof(Sint16)});
        };
        device_ = sdl_.OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        if (device_ == 0) throw NoWindow("there is no sound device");
        sdl_.PauseAudioDevice(device_, 0);
    }
    SdlSpeaker(const SdlSpeaker&) = delete;
    SdlSpeaker& operator=(const SdlSpeaker&) = delete;

    ~SdlSpeaker() override {
        const auto end = std::chrono::steady_clock::now() + longest_ending;
        while (sounds() && may_wait_() && std::chrono::steady_clock::now() < end) system::sleep(10ms);
        sdl_.CloseAudioDevice(device_);
    }

    void play(const MidiNote& note) override {
        const std::scoped_lock lock(mutex_);
        if (voices_.size() == most_voices) voices_.pop_front();
        voices_.push_back({tone_of(note)});
    }

private:
    struct Voice {
        Tone tone;
        double time = 0;
    };

    bool sounds() {
        const std::scoped_lock lock(mutex_);
        return !voices_.empty();
    }

    void mix(std::span<Sint16> samples) {
        const std::scoped_lock lock(mutex_);
        for (Sint16& sample : samples) {
            double sum = 0;
            for (Voice& voice : voices_) {
                sum += voice.tone.sample(voice.time, sample_rate / 2.0);
                voice.time += 1.0 / sample_rate;
            }
            sample = static_cast<Sint16>(SDL_MAX_SINT16 * std::tanh(sum));  // Many voices are squeezed, not clipped.
        }
        std::erase_if(voices_, [](const Voice& voice) { return voice.time >= voice.tone.seconds; });
    }

    Sdl sdl_{SDL_INIT_AUDIO};
    std::function<bool()> may_wait_;
    std::mutex mutex_;
    std::deque<Voice> voices_;
    SDL_AudioDeviceID device_ = 0;
};

}  // namespace

std::unique_ptr<Speaker> open_speaker(const std::function<bool()>& may_wait) {
    quieten_alsa();
    try {
        return std::make_unique<SdlSpeaker>(may_wait);
    } catch (const NoWindow&) {
        return std::make_unique<Speaker>();
    }
}

}  // namespace damips::window
