// Finds the student, or the item, that a teacher has named. A near miss is suggested, and never taken.
#pragma once

#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "tools/grader/assignment/marks.hpp"

namespace damips::grading {

class Roster {
public:
    explicit Roster(std::span<const Identity> students);
    explicit Roster(const Scheme& scheme);

    // The places of those whom the name fits: as it is, as grades.csv writes it, or else in another case. Namesakes all
    // fit the name that they share.
    [[nodiscard]] std::vector<std::size_t> find(std::string_view name) const;

    // Help for a name that fits none, or several. May be empty.
    [[nodiscard]] std::string advice(std::string_view name) const;

private:
    using Index = std::unordered_map<std::string, std::vector<std::size_t>>;

    void add(const std::string& name);
    void note(Index& index, const std::string& key) const;

    std::vector<std::string> names_;
    Index exact_;
    Index spelt_;
    Index alike_;  // Only for advice.
};

// Whether two runs, which may have named namesakes differently, mean one student.
bool is_same_student(const Identity& one, const Identity& other);

// Finds a student as is_same_student() would, without a pass over the class.
class StudentSet {
public:
    void insert(const Identity& who);
    [[nodiscard]] bool contains(const Identity& who) const;

private:
    std::set<std::string> ids_;
    std::set<std::string> names_;  // Folders too.
    std::set<std::string> names_without_id_;
};

}  // namespace damips::grading
