// Streams, containers and exceptions that unwind through destructors.
#include <fstream>
#include <iostream>
#include <map>
#include <stdexcept>
#include <string>

struct Noisy {
    ~Noisy() { std::cout << "unwound\n"; }
};

int depth(int n) {
    const Noisy noisy;
    if (n == 0) throw std::runtime_error("bottom");
    return depth(n - 1) + 1;
}

int main() {
    std::map<std::string, int> counts;
    std::cout << "Words: ";
    for (std::string word; std::cin >> word;) ++counts[word];
    {
        std::ofstream out("counts.txt");
        for (const auto& [word, count] : counts) out << word << ' ' << count / 4.0 << '\n';
    }
    std::cout << std::ifstream("counts.txt").rdbuf();
    try {
        depth(2);
    } catch (const std::exception& error) {
        std::cout << error.what() << std::endl;
    }
}
