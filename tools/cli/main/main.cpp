#include "tools/cli/dispatch.hpp"
#include "tools/cli/platform/console.hpp"

int main(int argc, char** argv) {
    namespace platform = damips::cli::platform;
    const int status = damips::cli::dispatch(platform::start_process(argc, argv));
    platform::end_if_interrupted();
    return status;
}
