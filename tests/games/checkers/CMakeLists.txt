damips_tests(checkers damips damips_launch)
# The reference player's search spends its time here.
set_source_files_properties(model.cpp reference_player.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
