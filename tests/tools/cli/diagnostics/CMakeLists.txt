damips_tests(json_diagnostics damips damips_cli nlohmann_json::nlohmann_json)
