damips_tests(launch damips damips_dap damips_library nlohmann_json::nlohmann_json)
