damips_tests(language damips damips_lsp damips_protocol nlohmann_json::nlohmann_json)
