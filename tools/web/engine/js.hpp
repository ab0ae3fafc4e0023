// JavaScript values, in the shapes that ../src/engine/protocol.ts gives.
#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "emulator/text/diagnostic.hpp"
#include "emulator/text/folder.hpp"

namespace damips::web {

using emscripten::val;

// Bytes that are not UTF-8 are shown as Windows-1252.
val text(std::string_view bytes);

// Exact up to 2^53.
val number(std::uint64_t value);

struct Field {
    const char* name;
    val value;
};

val object(std::initializer_list<Field> fields);

void push(val& list, const val& item);

val list_of(const auto& items, auto convert) {
    val list = val::array();
    for (const auto& item : items) push(list, convert(item));
    return list;
}

// None for a list that is absent.
std::vector<val> items_in(const val& list);

// Negative numbers and NaN give zero.
std::uint64_t whole_number(const val& value, double most = 0x1p53);

// From a string or a Uint8Array.
std::string bytes_in(const val& value);

// A Uint8Array with a copy of its own.
val byte_array(std::string_view bytes);

// A list of BinaryFile, and back.
Folder folder_in(const val& files);
val binary_file(const NamedFile& file);

// A BinaryFile as a TextFile for the editor, and the bytes that a TextFile stands for.
val text_file(const NamedFile& file);
std::string bytes_of_file(const val& file);

val place_value(Span span, const Sources& sources);
val diagnostic_value(const Diagnostic& diagnostic, const Sources& sources);

}  // namespace damips::web
