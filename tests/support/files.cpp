#include "tests/support/files.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>

namespace damips {

namespace fs = std::filesystem;

std::string read_file(const std::string& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path);
    std::ostringstream content;
    content << file.rdbuf();
    return content.str();
}

void write_file(const std::string& path, std::string_view content) {
    fs::create_directories(fs::absolute(path).parent_path());
    std::ofstream file(path, std::ios::binary);
    if (!(file << content << std::flush)) throw std::runtime_error("cannot write " + path);
}

std::vector<std::string> files_in(const std::string& folder, std::string_view suffix) {
    std::vector<std::string> paths;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        std::string path = entry.path().generic_string();
        if (entry.is_regular_file() && path.ends_with(suffix)) paths.push_back(std::move(path));
    }
    if (paths.empty()) throw std::runtime_error("no *" + std::string(suffix) + " files in " + folder);
    std::sort(paths.begin(), paths.end());
    return paths;
}

TempDir::TempDir() {
    std::random_device random;
    do {
        path_ = (fs::temp_directory_path() / ("damips-" + std::to_string(random()))).generic_string();
    } while (!fs::create_directory(path_));
}

TempDir::~TempDir() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string TempDir::path(std::string_view name) const { return path_ + "/" + std::string(name); }

std::string TempDir::write(std::string_view name, std::string_view content) const {
    std::string file = path(name);
    write_file(file, content);
    return file;
}

}  // namespace damips
