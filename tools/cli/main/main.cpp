#include "tools/cli/dispatch.hpp"
#include "tools/system/console.hpp"

int main(int argc, char** argv) {
    const int status = damips::cli::dispatch(damips::system::start_process(argc, argv));
    damips::system::end_if_interrupted();
    return status;
}
