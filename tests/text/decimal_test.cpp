#include "text/decimal.hpp"

#include "support/catch.hpp"

namespace sutomgrep::test {

TEST_CASE("a decimal is read whole, and alike on every system") {
  CHECK(parse_decimal("12") == 12.0);
  CHECK(parse_decimal("-1.5e3") == -1500.0);
  CHECK(parse_decimal(".1") == 0.1);
  CHECK(parse_decimal("1e-310") == 1e-310);
  CHECK(parse_decimal("1e-999") == 0.0);
  for (const char* text : {"", "-", "+1", " 1", "1 ", "1,5", "0x10", "1e", "1e999", "inf"}) {
    CAPTURE(text);
    CHECK_FALSE(parse_decimal(text).has_value());
  }
  CHECK_FALSE(parse_decimal(std::string{'1', '\0', '2'}).has_value());
}

}  // namespace sutomgrep::test
