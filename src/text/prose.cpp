#include "text/prose.hpp"

#include <fmt/format.h>

namespace sutomgrep {

Message ordinal(std::size_t place) {
  const std::size_t number = place + 1;
  const std::size_t unit = number / 10 % 10 == 1 ? 0 : number % 10;
  // The first has a wording of its own, as other languages do not treat 21 like 1.
  Message words = number == 1 ? phrase("1st")
                  : unit == 1 ? phrase("{number}st", number)
                  : unit == 2 ? phrase("{number}nd", number)
                  : unit == 3 ? phrase("{number}rd", number)
                              : phrase("{number}th", number);
  return std::move(words).standing_for(std::to_string(number));
}

Message grouped(std::size_t number) {
  if (number < 1000) return number;
  return phrase("{thousands},{units}", grouped(number / 1000), fmt::format("{:03}", number % 1000))
      .standing_for(std::to_string(number));
}

Message decimal(double number, int decimals) {
  const std::string digits = fmt::format("{:.{}f}", number, decimals);
  const std::size_t point = digits.find('.');
  if (point == std::string::npos) return digits;
  return phrase("{whole}.{fraction}", digits.substr(0, point), digits.substr(point + 1))
      .standing_for(digits);
}

Message counted(std::size_t count, Noun noun) {
  const Message n = grouped(count);
  const auto words = [&] {
    switch (noun) {
      case Noun::letter:
        return plural(count, "{count} letter", "{count} letters", n);
      case Noun::place:
        return plural(count, "{count} place", "{count} places", n);
      case Noun::mark:
        return plural(count, "{count} mark", "{count} marks", n);
      case Noun::row:
        return plural(count, "{count} row", "{count} rows", n);
      case Noun::guess:
        return plural(count, "{count} guess", "{count} guesses", n);
      case Noun::attempt:
        return plural(count, "{count} try", "{count} tries", n);
      case Noun::word:
        return plural(count, "{count} word", "{count} words", n);
      case Noun::match:
        return plural(count, "{count} match", "{count} matches", n);
      case Noun::other:
        return plural(count, "{count} other", "{count} others", n);
      case Noun::board:
        return plural(count, "{count} board", "{count} boards", n);
      case Noun::game:
        break;
    }
    return plural(count, "{count} game", "{count} games", n);
  };
  return words().standing_for(std::to_string(count));
}

Message listed(std::vector<Message> items) {
  if (items.size() < 2) return Message::joined(std::move(items));
  const Message last = std::move(items.back());
  items.pop_back();
  return phrase("{others} and {last}", Message::joined(std::move(items), ", "), last);
}

Message either(std::vector<Message> items) {
  if (items.size() < 2) return Message::joined(std::move(items));
  const Message last = std::move(items.back());
  items.pop_back();
  return phrase("{others} or {last}", Message::joined(std::move(items), ", "), last);
}

Message listed(const std::vector<std::string>& items) {
  return listed(std::vector<Message>(items.begin(), items.end()));
}

Message either(const std::vector<std::string>& items) {
  return either(std::vector<Message>(items.begin(), items.end()));
}

Message copies_of(std::size_t count, const std::string& letter) {
  // Other languages write the small numbers out.
  return count == 1   ? phrase("one {letter}", letter)
         : count == 2 ? phrase("2 copies of {letter}", letter)
         : count == 3 ? phrase("3 copies of {letter}", letter)
         : count == 4 ? phrase("4 copies of {letter}", letter)
                      : phrase("{count} copies of {letter}", count, letter);
}

Message proper_name(std::string_view game) {
  std::string name(game == "lemot" ? "Le Mot" : game);
  if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') name[0] -= 'a' - 'A';
  return Message::joined({name}).standing_for(std::string(game));
}

Message any_of_letters(LetterSet letters, Alphabet alphabet) {
  std::vector<std::string> each;
  for (const Letter letter : letters_of(letters)) each.push_back(spell(letter, alphabet));
  return either(each);
}

}  // namespace sutomgrep
