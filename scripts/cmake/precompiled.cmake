# For scripts/quick, which compiles each file alone. No check uses this, as it hides missing includes.
set(headers <algorithm> <chrono> <filesystem> <functional> <map> <memory> <optional> <set> <span>
            <string> <unordered_set> <vector> <fmt/format.h>)
target_precompile_headers(sutomgrep PRIVATE ${headers})
target_precompile_headers(sutomgrep_cli PRIVATE ${headers} <nlohmann/json.hpp>)
target_precompile_headers(sutomgrep_tests PRIVATE ${headers} <nlohmann/json.hpp>
                          ${PROJECT_SOURCE_DIR}/tests/support/catch.hpp)
