# CMake reads this before it picks a generator. A preset can only demand Ninja; this lets ours prefer it, and fall back
# on the system's default where it is missing. CMAKE_GENERATOR in the environment chooses another.
if(DAMIPS_PREFER_NINJA AND NOT CMAKE_GENERATOR AND NOT DEFINED ENV{CMAKE_GENERATOR})
  find_program(ninja ninja NO_CACHE)
  if(ninja)
    set(CMAKE_GENERATOR Ninja CACHE INTERNAL "")
  endif()
endif()
