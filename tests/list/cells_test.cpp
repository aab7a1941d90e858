
#include "list/rows/cells.hpp"
#include "support/catch.hpp"

namespace sutomgrep::test {

TEST_CASE("numbers are read as people write them") {
  CHECK(parse_number("12") == 12);
  CHECK(parse_number("0,5") == 0.5);
  CHECK(parse_number("1 234,5") == 1234.5);
  CHECK(parse_number("1,234.5") == 1234.5);
  CHECK(parse_number("1.234.567") == 1234567);
  CHECK(parse_number("1,234", '.') == 1234);
  CHECK(parse_number("1,234", ',') == 1.234);
  CHECK(parse_number("2,5e-3") == 0.0025);
  CHECK(parse_number("3%") == 3);
  for (const char* other : {"", "inf", "nan", "1er", "1,2,3", "v1"}) {
    CHECK_FALSE(parse_number(other));
  }
}

TEST_CASE("a quoted cell may hold the delimiter") {
  CHECK(split_cells(R"("a,b", c ,"d""e,",,)", ',') ==
        std::vector<std::string_view>{"a,b", "c", "d\"\"e,"});
}

}  // namespace sutomgrep::test
