damips_tests(reports damips_grader nlohmann_json::nlohmann_json)
