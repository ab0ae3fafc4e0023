damips_tests(reports damips_reports nlohmann_json::nlohmann_json)
