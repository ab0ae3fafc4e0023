# A user's project, with settings of its own. It fetches damips when DAMIPS_URL is given, and otherwise finds it.
cmake_minimum_required(VERSION 3.22)
project(square LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)

if(DAMIPS_URL)
  include(FetchContent)
  FetchContent_Declare(damips GIT_REPOSITORY ${DAMIPS_URL} GIT_TAG ${DAMIPS_TAG})
  FetchContent_MakeAvailable(damips)
else()
  find_package(damips 0.1 REQUIRED)
endif()

foreach(unwanted damips damips_cli damips_marking damips_support fmt::fmt CLI11::CLI11 nlohmann_json::nlohmann_json)
  if(TARGET ${unwanted})
    message(FATAL_ERROR "damips brought the target ${unwanted} into its user's project")
  endif()
endforeach()

add_executable(square main.cpp)
target_link_libraries(square PRIVATE damips::damips)
target_compile_options(square PRIVATE -Wall -Wextra -Wpedantic -Werror)
