// A [[test]] table becomes items of the scheme, and the cases that are run for them.
#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/paths.hpp"
#include "tools/grader/assignment/read_state.hpp"

namespace damips::grading {
namespace {

using FileList = std::vector<const NamedFile*>;

// Null after an error.
const NamedFile* guest_file(Reader& reader, const Node& entry) {
    if (entry.kind == Node::Kind::Table) {
        reader.error(entry.key_span, {"unquoted-file-name", "a file's name needs quotes"},
                     "write `\"in.txt\" = \"data/1.txt\"`");
        return nullptr;
    }
    const FileList found = reader.files(entry);
    if (found.size() > 1) reader.error(entry.span, {"several-files", "this must name one file"});
    return found.empty() ? nullptr : found.front();
}

std::shared_ptr<const Folder> read_given_files(Reader& reader, const Node* table, std::set<std::string>& paths) {
    Folder files;
    for (const Node* entry : entries_of(reader, table)) {
        const NamedFile* file = guest_file(reader, *entry);
        if (file == nullptr) continue;
        files.push_back({tidy_path(entry->key), file->bytes});
        paths.insert(file->path);
    }
    return std::make_shared<Folder>(std::move(files));
}

std::vector<ExpectedFile> read_expected_files(Reader& reader, const Node* table, const std::set<std::string>& inputs) {
    std::vector<ExpectedFile> files;
    for (const Node* entry : entries_of(reader, table)) {
        const std::string path = tidy_path(entry->text);
        const bool recordable = entry->kind == Node::Kind::Text && can_be_recorded(entry->text);
        if (recordable && !reader.has_file(path)) {
            reader.require_recorded(*entry, "writes");
            files.push_back({tidy_path(entry->key), path, std::nullopt});
        } else if (const NamedFile* file = guest_file(reader, *entry)) {
            files.push_back({tidy_path(entry->key), recordable && !inputs.contains(path) ? path : "", file->bytes});
        }
    }
    return files;
}

// Each file's name without its ending, or its whole path where that would not tell it from another.
std::vector<std::string> short_names(const FileList& files) {
    std::multiset<std::string_view> stems;
    for (const NamedFile* file : files) stems.insert(stem_of(file->path));
    std::vector<std::string> names;
    for (const NamedFile* file : files) {
        const std::string_view stem = stem_of(file->path);
        names.emplace_back(stems.count(stem) == 1 ? stem : std::string_view(file->path));
    }
    return names;
}

class TestReader {
public:
    TestReader(Reader& reader, const Node& node, Assignment::Details& details)
        : reader_(reader), details_(details), table_(reader, &node), expect_(reader, table_.find("expect")) {}

    void read() {
        const Item item = table_.item("");
        common_.options = details_.settings.machine;
        common_.options.max_steps = table_.count("steps", details_.settings.machine.max_steps, most_steps);
        common_.options.max_output = table_.count("output", details_.settings.machine.max_output, most_bytes);
        const std::size_t errors = reader_.error_count();
        std::set<std::string> inputs;
        common_.files = read_given_files(reader_, table_.find("files"), inputs);
        common_.expected_files =
            std::make_shared<std::vector<ExpectedFile>>(read_expected_files(reader_, expect_.find("files"), inputs));
        matching_ = read_matching(reader_, table_.find("matching"), details_.matching);
        common_.part = read_part(reader_, table_, item.hidden, details_);
        common_.scoring = read_scoring(reader_, table_, item.points, details_.settings);
        const Node* pairs = table_.find("pairs");
        const Node* each = table_.find("each");
        const Node* transcripts = table_.find("transcripts");
        const Node* call = table_.find("call");
        if (call != nullptr) common_.call = read_call(reader_, *call, table_, expect_);
        const bool expects_state = read_machine_state(reader_, table_, expect_, details_, common_);
        const Node* output = call != nullptr ? expect_.find("output") : nullptr;
        table_.report_unknown_keys();
        expect_.report_unknown_keys();

        const Node* files = each != nullptr ? each : transcripts != nullptr ? transcripts : pairs;
        if (common_.scoring.partial && transcripts == nullptr) {
            reader_.error(table_.find("partial")->key_span,
                          {"partial-without-transcripts", "`partial` shares a test's points among its `transcripts`"},
                          "with `each` or `pairs`, every file has its own points already");
        }
        if (pairs != nullptr && files != pairs) {
            reader_.error(pairs->key_span,
                          {"pairs-and-transcripts", "a test has `pairs` or {}, not both", Quoted{files->key}});
        } else if (each != nullptr && transcripts != nullptr) {
            reader_.error(transcripts->key_span,
                          {"each-and-transcripts", "a test has `each` or `transcripts`, not both"});
        } else if (files != nullptr && output != nullptr) {
            reader_.error(output->key_span, {"output-and-transcript", "the transcript already says what is printed"});
        } else if (files != nullptr && elements_of(files).empty()) {
            reader_.error(files->span, {"no-transcripts", "the list of transcripts is empty"});
        } else if (pairs != nullptr) {
            pairs_ = pairs;
            add_each(item, inputs_in(*pairs));
        } else if (each != nullptr) {
            add_each(item, reader_.files(*each));
        } else if (transcripts != nullptr) {
            add_together(item, reader_.files(*transcripts));
        } else if (call != nullptr) {
            add_bare(item, call->text, write_transcript({Exchange{.output = output_of(*common_.call)}}, {}));
        } else if (expects_state) {
            add_bare(item, default_name(expect_), std::string(any_output));
        } else if (!common_.expected_files->empty()) {
            add_bare(item, common_.expected_files->front().name, std::string(any_output));
        } else if (errors == reader_.error_count()) {
            reader_.error(table_.span(), {"nothing-to-run", "this test has nothing to run"},
                          "give it `each`, `transcripts`, `pairs`, `call` or `expect.screen`");
        }
    }

private:
    FileList inputs_in(const Node& pairs) {
        FileList files = reader_.files(pairs);
        const auto is_output = [](const NamedFile* file) { return file->path.ends_with(".out"); };
        if (std::erase_if(files, is_output) > 0 && files.empty()) {
            reader_.error(pairs.span, {"pairs-of-outputs", "`pairs` names the inputs, and these are outputs"},
                          "write it as `pairs = \"tests/*.in\"`");
        }
        return files;
    }

    std::shared_ptr<const Transcript> pair_with(const NamedFile& input) {
        const std::string path = output_beside(input.path);
        const NamedFile* output = reader_.file_at(path);
        if (output == nullptr) {
            reader_.error(pairs_->span, {missing_output_id, "there is no {} for {}", Quoted{path}, Quoted{input.path}},
                          "`damips record SOLUTION ASSIGNMENT` writes it");
        }
        return std::make_shared<Transcript>(
            transcript_of_pair({input.path, input.bytes}, path, output != nullptr ? output->bytes : "", matching_));
    }

    void add_each(const Item& model, const FileList& files) {
        const std::vector<std::string> names = short_names(files);
        for (std::size_t i = 0; i < files.size(); ++i) {
            Item item = model;
            item.name = model.name.empty() ? names[i] : model.name + '/' + names[i];
            add_case(reader_.add_item(item, table_.span()), item.name, *files[i]);
        }
    }

    void add_together(Item item, const FileList& files) {
        if (files.empty()) return;
        const std::vector<std::string> names = short_names(files);
        if (item.name.empty()) {
            if (files.size() > 1) {
                reader_.error(table_.span(), {"unnamed-test", "a test of several transcripts needs a `name`"},
                              "for a test of each file, write `each` in place of `transcripts`");
            }
            item.name = names.front();
        }
        const std::size_t index = reader_.add_item(item, table_.span());
        for (std::size_t i = 0; i < files.size(); ++i) {
            add_case(index, files.size() == 1 ? item.name : item.name + '/' + names[i], *files[i]);
        }
    }

    void add_bare(Item item, const std::string& default_name, std::string transcript) {
        if (item.name.empty()) item.name = default_name;
        const NamedFile console{"expected output", std::move(transcript)};
        add_case(reader_.add_item(item, table_.span()), item.name, console);
        details_.cases.back().transcript_path.clear();
    }

    void add_case(std::size_t item, std::string name, const NamedFile& file) {
        details_.parts[common_.part].cases.push_back(details_.cases.size());
        Case& added = details_.cases.emplace_back(common_);
        added.name = std::move(name);
        added.item = item;
        added.transcript = pairs_ != nullptr ? pair_with(file) : reader_.transcript(file, matching_);
        added.transcript_path = added.transcript->name();
        added.options.arguments = added.transcript->facts.arguments;
    }

    Reader& reader_;
    Assignment::Details& details_;
    Table table_;
    Table expect_;
    Case common_;
    MatchSettings matching_;
    const Node* pairs_ = nullptr;
};

}  // namespace

std::string output_beside(std::string_view input_path) {
    const std::string_view folder = input_path.substr(0, input_path.size() - base_name(input_path).size());
    return fmt::format("{}{}.out", folder, stem_of(input_path));
}

bool can_be_recorded(const std::string& written) {
    const std::string path = tidy_path(written);
    const bool is_inside = !path.empty() && !written.starts_with('/') && !path.starts_with('.');
    return is_inside && !has_wildcard(path) && path.find(':') == std::string::npos && path != assignment_file;
}

MatchSettings read_matching(Reader& reader, const Node* node, MatchSettings settings) {
    for (const Node* entry : entries_of(reader, node)) {
        std::string name = entry->key;
        std::replace(name.begin(), name.end(), '_', '-');
        for (const Node* each : name == "tidy" ? elements_of(entry) : std::vector{entry}) {
            const bool numeric = each->kind == Node::Kind::Real || each->kind == Node::Kind::Integer;
            const std::string value = numeric ? fmt::format("{:.15f}", each->real) : reader.text(*each);
            if (!numeric && each->kind != Node::Kind::Text) continue;
            const std::string problem = apply_setting(settings, name, value);
            if (problem.empty()) continue;
            reader.error(each == entry ? entry->key_span : each->span, {"bad-setting", "{}", problem});
        }
    }
    return settings;
}

void read_test(Reader& reader, const Node& node, Assignment::Details& details) {
    if (reader.require(node, Node::Kind::Table, "a table, written [[test]]")) TestReader(reader, node, details).read();
}

}  // namespace damips::grading
