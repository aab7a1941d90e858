#include "list/code_pages.hpp"

#include <algorithm>

#include "text/folding.hpp"

namespace sutomgrep {
namespace {

// iconv has these tables too, but in modules that a static program cannot count on loading.
constexpr std::u32string_view code_pages[] = {
    // Windows-1250
    {U"€�‚�„…†‡�‰Š‹ŚŤŽŹ�‘’“”•–—�™š›śťžź\u00A0ˇ˘Ł¤Ą¦§¨©Ş«¬�®Ż°±˛ł´µ¶·¸ąş»Ľ˝ľż"
     U"ŔÁÂĂÄĹĆÇČÉĘËĚÍÎĎĐŃŇÓÔŐÖ×ŘŮÚŰÜÝŢßŕáâăäĺćçčéęëěíîďđńňóôőö÷řůúűüýţ˙"},
    // Latin-2
    {U"��������������������������������\u00A0Ą˘Ł¤ĽŚ§¨ŠŞŤŹ�ŽŻ°ą˛ł´ľśˇ¸šşťź˝žż"
     U"ŔÁÂĂÄĹĆÇČÉĘËĚÍÎĎĐŃŇÓÔŐÖ×ŘŮÚŰÜÝŢßŕáâăäĺćçčéęëěíîďđńňóôőö÷řůúűüýţ˙"},
    // Windows-1251
    {U"ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—�™љ›њќћџ\u00A0ЎўЈ¤Ґ¦§Ё©Є«¬�®Ї°±Ііґµ¶·ё№є»јЅѕї"
     U"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмнопрстуфхцчшщъыьэюя"},
    // KOI8-R and KOI8-U
    {U"─│┌┐└┘├┤┬┴┼▀▄█▌▐░▒▓⌠■∙√≈≤≥\u00A0⌡°²·÷═║╒ёє╔ії╗╘╙╚╛ґ╝╞╟╠╡ЁЄ╣ІЇ╦╧╨╩╪Ґ╬©"
     U"юабцдефгхийклмнопярстужвьызшэщчъЮАБЦДЕФГХИЙКЛМНОПЯРСТУЖВЬЫЗШЭЩЧЪ"},
    // CP866
    {U"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмноп░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
     U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀рстуфхцчшщъыьэюяЁёЄєЇїЎў°∙·√№¤■\u00A0"},
    // Windows-1253
    {U"€�‚ƒ„…†‡�‰�‹�����‘’“”•–—�™�›����\u00A0΅Ά£¤¥¦§¨©�«¬�®―°±²³΄µ¶·ΈΉΊ»Ό½ΎΏ"
     U"ΐΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡ�ΣΤΥΦΧΨΩΪΫάέήίΰαβγδεζηθικλμνξοπρςστυφχψωϊϋόύώ�"},
    // Windows-1254 and Latin-5
    {U"€�‚ƒ„…†‡ˆ‰Š‹Œ����‘’“”•–—˜™š›œ��Ÿ\u00A0¡¢£¤¥¦§¨©ª«¬�®¯°±²³´µ¶·¸¹º»¼½¾¿"
     U"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏĞÑÒÓÔÕÖ×ØÙÚÛÜİŞßàáâãäåæçèéêëìíîïğñòóôõö÷øùúûüışÿ"},
    // Windows-1257
    {U"€�‚�„…†‡�‰�‹�¨ˇ¸�‘’“”•–—�™�›�¯˛�\u00A0�¢£¤�¦§Ø©Ŗ«¬�®Æ°±²³´µ¶·ø¹ŗ»¼½¾æ"
     U"ĄĮĀĆÄÅĘĒČÉŹĖĢĶĪĻŠŃŅÓŌÕÖ×ŲŁŚŪÜŻŽßąįāćäåęēčéźėģķīļšńņóōõö÷ųłśūüżž˙"},
};
static_assert(std::ranges::all_of(code_pages, [](auto page) { return page.size() == 0x80; }));

/// How much a character speaks for the reading that gave it. Two Cyrillic pages may have letters in
/// the same bytes, and then the commonest letters tell them apart.
std::size_t evidence(char32_t character, Alphabet alphabet) {
  const Letter letter = letter_of(character, alphabet);
  if (letter == no_letter) return 0;
  const char32_t capital = capital_of(letter, alphabet);
  if (character != capital && character != small_letter_of(letter, alphabet)) return 1;
  return std::u32string_view(U"ОЕАИНТС").find(capital) != std::u32string_view::npos ? 3 : 2;
}

}  // namespace

std::optional<std::u32string_view> code_page_of(std::string_view sample, Alphabet alphabet) {
  std::string strays;  // The bytes that are not UTF-8.
  std::size_t as_usual = 0;
  std::size_t in_utf8 = 0;
  while (!sample.empty()) {
    const std::string_view before = sample;
    const char32_t character = take_character(sample);
    if (character < 0x80) continue;
    if (before.size() - sample.size() > 1) {
      ++in_utf8;
    } else {
      strays += before.front();
      as_usual += evidence(character, alphabet);
    }
  }
  if (strays.size() <= in_utf8) return std::nullopt;

  std::optional<std::u32string_view> best;
  std::size_t most = as_usual;
  for (const std::u32string_view page : code_pages) {
    std::size_t sum = 0;
    for (const char byte : strays) sum += evidence(page[byte & 0x7F], alphabet);
    if (sum <= most) continue;
    most = sum;
    best = page;
  }
  return best;
}

}  // namespace sutomgrep
