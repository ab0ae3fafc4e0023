damips_tests(released damips nlohmann_json::nlohmann_json stb::stb)
target_sources(released_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests/tools/screen/picture.cpp)
