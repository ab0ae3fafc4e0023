# Every download, with the hash that pins it. One is fetched only when the system lacks the library.

include(FetchContent)

# damips_archive(NAME OWNER/REPOSITORY REF SHA256): GitHub's archive of a tag or commit.
function(damips_archive name repository ref hash)
  set(damips_download_${name} URL https://github.com/${repository}/archive/${ref}.tar.gz URL_HASH SHA256=${hash}
      PARENT_SCOPE)
endfunction()

# damips_commit(NAME OWNER/REPOSITORY COMMIT): a clone, which needs Git.
function(damips_commit name repository commit)
  set(damips_download_${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${commit} PARENT_SCOPE)
endfunction()

damips_archive(Catch2 catchorg/Catch2 refs/tags/v3.8.1
               18b3f70ac80fccc340d8c6ff0f339b2ae64944782f8d2fca2bd705cf47cadb79)
damips_archive(CLI11 CLIUtils/CLI11 refs/tags/v2.5.0
               17e02b4cddc2fa348e5dbdbb582c59a3486fa2b2433e70a0c3bacb871334fd55)
damips_archive(fmt fmtlib/fmt refs/tags/12.0.0
               aa3e8fbb6a0066c03454434add1f1fc23299e85758ceec0d7d2d974431481e40)
damips_archive(nlohmann_json nlohmann/json refs/tags/v3.12.0
               4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187)
damips_archive(stb nothings/stb 8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55 # It has no tags.
               c47cf5abe21e1d620afccd159c23fe71dfa86eb270015a7646a4f79e9bfd5503)
damips_archive(toml marzer/tomlplusplus refs/tags/v3.4.0
               8517f65938a4faae9ccf8ebb36631a38c1cadfb5efa85d9a72e15b9e97d25155)
damips_archive(zlib madler/zlib refs/tags/v1.3.1
               17e88863f3600672ab49182f217281b6fc4d3c762bde361935e436a95214d05c)
damips_commit(dtl cubicdaiya/dtl 32567bb9ec704f09040fb1ed7431a3d967e3df03) # v1.21
damips_commit(xbyak herumi/xbyak dcae095358b419c56ca40d0c4017411d647cb3c8) # v7.30

# damips_fetch(NAME CONTENT [OPTION...]): fetches the library NAME, which FetchContent then knows as CONTENT.
function(damips_fetch name content)
  list(GET damips_download_${name} 1 address)
  string(TOUPPER ${content} key)
  if(NOT FETCHCONTENT_SOURCE_DIR_${key})
    message(NOTICE "${name} is not installed: fetching ${address}")
  endif()
  FetchContent_Declare(${content} ${damips_download_${name}} TLS_VERIFY ON ${ARGN})
  FetchContent_MakeAvailable(${content})
endfunction()
