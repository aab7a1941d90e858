add_executable(bare_read bare_read.cpp)
target_compile_features(bare_read PRIVATE cxx_std_20)
if(SUTOMGREP_CAN_LINK_STATICALLY)
  target_link_options(bare_read PRIVATE -static)
endif()

add_executable(solver_bench solver_bench.cpp)
target_link_libraries(solver_bench PRIVATE sutomgrep sutomgrep_engines)
