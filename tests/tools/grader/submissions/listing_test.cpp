// Each layout is tried as a folder and as a zip, bare and wrapped in a top folder.

#include <fmt/core.h>

#include "tools/grader/submissions/listing.hpp"

#include <map>

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace damips::grading {
namespace {

using Files = std::map<std::string, std::string>;
using Rows = std::vector<std::string>;

std::string zip_of(const Files& files, const std::string& prefix = "") {
    std::vector<ZipFile> entries;
    for (const auto& [path, bytes] : files) entries.push_back({prefix + path, bytes});
    return write_zip(entries);
}

// "name [id] late: path=bytes !problem #note".
Rows rows_of(const std::string& path, const ListingOptions& options = {}) {
    const Listing listing = list_class(path, options);
    Rows rows;
    for (std::size_t index = 0; index < listing.submissions.size(); ++index) {
        const auto [identity, files, problem, has_upload_numbers, on_disk] =
            read_submission(listing, index, options.limits);
        std::string row = identity.name + (identity.site_id.empty() ? "" : " [" + identity.site_id + "]");
        row += identity.late() ? " late:" : ":";
        for (const NamedFile& file : files) row += " " + file.path + "=" + file.bytes;
        if (!problem.empty()) row += " !" + problem;
        for (const std::string& note : identity.notes) row += " #" + note;
        rows.push_back(row);
    }
    return rows;
}

Rows rows_of_zip(const std::string& zip, const SubmissionLimits& limits = {}) {
    const TempDir folder;
    return rows_of(folder.write("class.zip", zip), {.limits = limits});
}

void check_layout(const Files& files, const Rows& expected) {
    for (const std::string prefix : {"", "download/"}) {
        CAPTURE(prefix);
        const TempDir folder;
        for (const auto& [path, bytes] : files) folder.write(prefix + path, bytes);
        CHECK(rows_of(folder.path()) == expected);
        CHECK(rows_of_zip(zip_of(files, prefix)) == expected);
    }
}

TEST_CASE("a folder of files, and a folder for each student") {
    check_layout({{"ann.s", "a"}, {"bob.s", "b"}, {"bob.asm", "c"}, {".DS_Store", "x"}, {"__MACOSX/._ann.s", "x"}},
                 {"ann: ann.s=a", "bob.asm: bob.asm=c", "bob.s: bob.s=b"});
    check_layout({{"ann/src/m.s", "a"}, {"ann/.git/HEAD", "x"}, {"bob/m.s", "b"}, {"bob/._m.s", "x"}},
                 {"ann: src/m.s=a", "bob: m.s=b"});
    check_layout(
        {{"lab_1_2_ann.s", "a"}, {"lab_1_2_bob.s", "b"}, {"lab_2024_01_cy.s", "c"}},
        {"lab_1_2_ann: lab_1_2_ann.s=a", "lab_1_2_bob: lab_1_2_bob.s=b", "lab_2024_01_cy: lab_2024_01_cy.s=c"});
}

TEST_CASE("a class of one") {
    const TempDir folder;
    const std::string file = folder.write("ann/main.s", "a");
    folder.write("ann/lib.s", "b");
    CHECK(rows_of(file) == Rows{"main: main.s=a"});
    CHECK(rows_of(folder.path()) == Rows{"ann: lib.s=b main.s=a"});
    CHECK(rows_of(folder.path("ann/"), {.single = true}) == Rows{"ann: lib.s=b main.s=a"});
}

TEST_CASE("Moodle's names") {
    check_layout({{"Ann Lee_11_assignsubmission_file/m.s", "a"},
                  {"Ann Lee_11_assignsubmission_onlinetext/onlinetext.html", "hello"},
                  {"Ann Lee_12_assignsubmission_file_/w.zip", zip_of({{"w/m.s", "b"}, {"__MACOSX/w/._m.s", "x"}})},
                  {"Zoë_13_assignsubmission_file_my_file.s", "c"},
                  {"Cy_14_assignsubmission_onlinetext_onlinetext.html", "hello"}},
                 {"Ann Lee (11) [11]: m.s=a", "Ann Lee (12) [12]: w/m.s=b",
                  "Cy [14]: !only online text or a comment was handed in, and no file", "Zoë [13]: my_file.s=c"});
}

TEST_CASE("Canvas's names") {
    check_layout(
        {{"leeann_LATE_7_99_m.s", "old"},
         {"leeann_LATE_7_100_m-1.s", "new"},
         {"LATE_anon_x7Yz_101_m.s", "b"},
         {"cy_8_102_part-1.s", "c"},
         {"cy_8_103_part-2.s", "d"},
         {"di_9_104_m-3.s", "e"},
         {"ed_10_text.html", "hello"}},
        {"anon_x7Yz [x7Yz] late: m.s=b", "cy [8]: part-1.s=c part-2.s=d", "di [9]: m-3.s=e",
         "ed [10]: !only online text or a comment was handed in, and no file", "leeann [7] late: m-1.s=new m.s=old"});
}

TEST_CASE("Blackboard's names") {
    check_layout({{"Lab_1_a_lee_attempt_2024-03-01-10-00-00.txt", "Name: Ann"},
                  {"Lab_1_a_lee_attempt_2024-03-01-10-00-00_old.s", "old"},
                  {"Lab_1_a_lee_attempt_2024-03-02-09-00-00.txt", "Name: Ann"},
                  {"Lab_1_a_lee_attempt_2024-03-02-09-00-00_m.s", "new"},
                  {"Lab_1_bob_attempt_2024-03-01-11-00-00.txt", "Name: Bob"}},
                 {"a_lee [a_lee]: m.s=new #the last of 2 attempts (2024-03-02-09-00-00)",
                  "bob [bob]: !only online text or a comment was handed in, and no file"});
}

TEST_CASE("what cannot be read gets a row with the reason") {
    const std::string whole = zip_of({{"m.s", "a"}});
    check_layout({{"a/.DS_Store", "x"},
                  {"b.s", "\xef\xbb\xbf\r\n"},
                  {"c.zip", whole.substr(0, whole.size() / 2)},
                  {"e/m.docx", "x"},
                  {"f/m.s", "a"},
                  {"f/report.pdf", "x"},
                  {"g.zip", zip_of({})}},
                 {"a: !the submission is empty: it has no files", "b: !`b.s` is empty",
                  "c: !`c.zip` was not read: it is not a zip file, or is damaged or cut short",
                  "e: !`m.docx` was not read: it is not assembly source",
                  "f: m.s=a #`report.pdf` was not read: it is not assembly source",
                  "g: !the submission is empty: it has no files"});
}

TEST_CASE("paths in a zip") {
    CHECK(rows_of_zip(zip_of({{"./Nicol\x95\\m.s", "a"}, {"../b.s", "b"}, {"/c.s", "c"}, {"d/../../m.s", "d"}})) ==
          Rows{"../b.s: !`../b.s` was not read: its path leads out of the submission",
               "/c.s: !`/c.s` was not read: its path leads out of the submission", "Nicolò: m.s=a",
               "d: !`../../m.s` was not read: its path leads out of the submission"});
}

TEST_CASE("each limit names its option") {
    const std::string nested = zip_of({{"a.zip", zip_of({{"b.zip", zip_of({{"m.s", "a"}, {"n.s", "b"}})}})}});
    CHECK(rows_of_zip(nested) == Rows{"a: m.s=a n.s=b"});
    CHECK_THAT(rows_of_zip(nested, {.zip_depth = 1}).at(0), has_substring("--max-zip-depth"));
    CHECK_THAT(rows_of_zip(nested, {.files = 3}).at(0), has_substring("--max-files"));
    const std::string large = zip_of({{"a/a.dat", std::string(2000, 'x')}, {"a/m.s", "a"}, {"b/m.s", "b"}});
    CHECK(rows_of_zip(large, {.bytes = 2000}).at(0) ==
          "a: m.s=a #`a.dat` was not read: it takes the submission over 2000 bytes (--max-size raises the limit)");
    CHECK_THROWS_WITH(rows_of_zip(large, {.entries = 2}), has_substring("--max-entries"));
}

TEST_CASE("links and pipes are not read, nor is an encrypted zip") {
    if (!have_peer("zip")) return;
    const TempDir folder;
    folder.write("outside.s", "outside");
    const std::string script =
        "mkdir -p class/a class/b && ln -s ../../outside.s class/a/m.s && mkfifo class/b/m.s && ln -s .. class/c && "
        "zip -qP word class/d.zip outside.s && cd class/a && zip -qy ../e.zip m.s";
    REQUIRE(run_process({"sh", "-c", script}, "", {.cwd = folder.path()}).status == 0);
    CHECK(rows_of(folder.path("class")) ==
          Rows{"a: !`m.s` was not read: it is a symbolic link, and those are not followed",
               "b: !`m.s` was not read: it is a pipe or device, not a file",
               "c: !`c` was not read: it is a symbolic link, and those are not followed",
               "d: !`outside.s` in `d.zip` was not read: it is encrypted with a password",
               "e: !`m.s` in `e.zip` was not read: it is a symbolic link, and those are not followed"});
}

TEST_CASE("a large folder of litter counts towards no limit") {
    Files files = {{"m.s", "a"}};
    for (int i = 0; i < 50; ++i) {
        for (const char* folder : {".git/objects/", "node_modules/x/"}) files[folder + std::to_string(i) + ".s"] = "x";
    }
    const SubmissionLimits limits{.files = 5, .entries = 5};
    CHECK(rows_of_zip(zip_of(files, "ann/"), limits) == Rows{"ann: m.s=a"});
    CHECK(rows_of_zip(zip_of({{"ann.zip", zip_of(files)}}), limits) == Rows{"ann: m.s=a"});
}

// A class of two that a shell command packs, and the rows of what it made.
Rows rows_packed_by(const std::string& command, const std::string& result, const SubmissionLimits& limits = {}) {
    const TempDir folder;
    folder.write("ann/però.s", std::string(100, 'a'));
    folder.write("bob/m.s", "b");
    folder.write("bob/.git/large", std::string(100'000, 'x'));
    REQUIRE(run_process({"sh", "-c", command}, "", {.cwd = folder.path(), .env = {{"LC_ALL", "C.UTF-8"}}}).status == 0);
    return rows_of(folder.path(result), {.limits = limits});
}

const Rows class_of_two = {"ann: però.s=" + std::string(100, 'a'), "bob: m.s=b"};

TEST_CASE("Zip64 and streamed zips, as a class and within one") {
    if (!have_peer("zip")) return;
    for (const std::string options : {"-fz", "-fz -0", "-fd"}) {
        CAPTURE(options);
        CHECK(rows_packed_by("zip -qr " + options + " c.zip ann bob", "c.zip") == class_of_two);
        CHECK(rows_packed_by(
                  fmt::format(
                      "for s in ann bob; do (cd $s; zip -qr {0} ../$s.zip .); done; zip -q {0} c.zip ann.zip bob.zip",
                      options),
                  "c.zip") == class_of_two);
    }
    CHECK(rows_packed_by("zip -qr - ann bob | cat >c.zip", "c.zip") == class_of_two);
}

TEST_CASE("tar and 7z archives, as a class and within one") {
    if (!have_peer("bsdtar")) return;
    for (const std::string ending : {".tar", ".tar.gz", ".tgz", ".tar.xz", ".tar.bz2", ".7z"}) {
        CAPTURE(ending);
        CHECK(rows_packed_by("bsdtar -acf c" + ending + " ./ann ./bob", "c" + ending) == class_of_two);
        CHECK(rows_packed_by("mkdir c; for s in ann bob; do bsdtar -acf c/$s" + ending + " -C $s .; done", "c") ==
              class_of_two);
    }
    CHECK(rows_packed_by("mkdir c; bsdtar -czf c/bob.zip -C bob .", "c") == Rows{"bob: m.s=b"});
    CHECK(rows_packed_by("mkdir -p c/bob; gzip <bob/m.s >c/bob/m.s.gz", "c") == Rows{"bob: m.s=b"});
    CHECK_THAT(rows_packed_by("mkdir c; bsdtar -czf c/bob.tgz bob", "c", {.bytes = 1000}).at(0),
               has_substring("unpacks to too much (--max-size"));
    CHECK_THAT(rows_packed_by("mkdir c; bsdtar -czf - bob | head -c 99 >c/bob.tgz", "c").at(0),
               has_substring("damaged or cut short"));
}

TEST_CASE("a student's rar") {
    if (!have_peer("bsdtar")) return;
    // Version 4's signature, main header and one stored file, laid out as its technical note says.
    using namespace std::string_literals;
    const std::string rar =
        "Rar!\32\7\0"
        "\317\220\163\0\0\15\0\0\0\0\0\0\0"
        "\350\145\164\0\200\43\0\3\0\0\0\3\0\0\0\3\154\71\150\17\0\0\41\0\24\60\3\0\244\201\0\0"
        "m.snop"
        "\304\75\173\0\100\7\0"s;
    CHECK(rows_of_zip(zip_of({{"ann.rar", rar}})) == Rows{"ann: m.s=nop"});
    CHECK_THAT(rows_of_zip(zip_of({{"ann.RAR", "not an archive"}})).at(0), has_substring("it is damaged"));
}

TEST_CASE("unzip reads what we write") {
    if (!have_peer("unzip")) return;
    const TempDir folder;
    folder.write("a.zip",
                 write_zip(std::vector<ZipFile>{{"run", "#!/bin/sh\ncat data/text\n", true}, {"data/text", "hi"}}));
    CHECK(run_process({"sh", "-c", "unzip -q a.zip && ./run"}, "", {.cwd = folder.path()}).out == "hi");
}

TEST_CASE("a damaged byte of a zip never gives other content") {
    const std::string content = "main: li $v0, 10\nsyscall\n";
    const std::string whole = zip_of({{"m.s", content}});
    std::size_t refused = 0;
    for (std::size_t at = 0; at < whole.size(); ++at) {
        std::string damaged = whole;
        damaged[at] ^= 0x14;
        const TempDir folder;
        const Submission read = read_submission(list_class(folder.write("a.zip", damaged), {.single = true}), 0);
        refused += read.problem.empty() ? 0 : 1;
        if (read.problem.empty()) CHECK(read.files.at(0).bytes == content);
    }
    CHECK(refused > content.size());
}

}  // namespace
}  // namespace damips::grading
