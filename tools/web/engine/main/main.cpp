// The engine that the page loads first. It knows nothing of tests.
#include <emscripten/bind.h>

#include "tools/web/engine/session.hpp"

namespace damips::web {
namespace {

val call(const std::string& name, const val& args) {
    static Session session;
    return session.call(name, args);
}

}  // namespace

EMSCRIPTEN_BINDINGS(engine) { emscripten::function("call", &call); }

}  // namespace damips::web
