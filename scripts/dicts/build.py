"""Writes the word lists and their weights; dicts/README.md describes both."""

import argparse
import re
import unicodedata
from collections.abc import Callable
from pathlib import Path

import hunspell
from spellchecker import SpellChecker
from wordfreq import word_frequency

LONGEST_WORD = 32

# How likely each class of word is to be an answer, next to a base form.
BASE = 1.0
INFINITIVE = 0.4
FEMININE = 0.4
PARTICIPLE = 0.05
PLURAL = 0.02
CONJUGATED = 0.002
NAMESAKE = 0.02
SYMBOL = 0.00002

# pyspellchecker gives this count to the words that its subtitles never use.
UNSEEN_COUNT = 50

# A French word is surely accepted if the subtitles use it and it weighs more than this.
COMMON_WEIGHT = 300

# How many times in a million words a spelling is used.
Frequency = Callable[[str], float]

HEAD = """\
# How likely each word of {name}.txt is to be an answer, and whether games surely accept it.
# A word that is not here weighs 1, and may be refused.
{credits}
# The words keep their own licence. Full notices: README.md.
word\tweight\taccepted
"""

FRENCH_CREDITS = """\
# Frequencies: pyspellchecker 0.8.0, by Tyler Barrus, MIT, from OpenSubtitles (Lison and Tiedemann).
# Words and their classes: Grammalecte 7.0, by Olivier R. and others, MPL-2.0."""

ENGLISH_CREDITS = """\
# Frequencies: wordfreq 3.1.1, by Robyn Speer, from the sources credited in README.md,
# the freely available SUBTLEX lists of Marc Brysbaert and colleagues among them.
# Licence: CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/
# Words: SCOWL 2020.12.07, by Kevin Atkinson and others; word-list 4.1.0, by Sindre Sorhus, MIT."""


def fold(spelling: str) -> str:
    """The game's spelling, as src/text/alphabet.cpp makes it."""
    letters = unicodedata.normalize("NFD", spelling)
    letters = letters.replace("œ", "oe").replace("æ", "ae").replace("ø", "o")
    return "".join(c for c in letters if not unicodedata.combining(c))


def is_word(spelling: str) -> bool:
    return re.fullmatch(f"[a-z]{{1,{LONGEST_WORD}}}", fold(spelling)) is not None


def is_symbol(spelling: str) -> bool:
    """A lone letter, or such as km and rpm. They are frequent, and nobody plays them."""
    return re.fullmatch(".|[^aeiouy]{2,4}", fold(spelling)) is not None


def french_class(form: hunspell.Form) -> float:
    tags = form.stem_tags + form.affix_tags
    if form.prefixed:  # Made by rule, and mostly as unheard of as zeptolitre.
        return CONJUGATED if "is:pl" in tags else PLURAL
    if "is:pl" in tags:
        return PLURAL
    if "po:infi" in tags:
        return INFINITIVE
    if any(re.match(r"po:v\d", tag) for tag in tags):
        return PARTICIPLE if "po:ppas" in tags or "po:ppre" in tags else CONJUGATED
    return FEMININE if "is:fem" in form.affix_tags else BASE


def french_classes(folder: Path) -> dict[str, float]:
    classes: dict[str, float] = {}
    for form in hunspell.forms(folder / "fr.dic", folder / "fr.aff"):
        # A form such as scandè exists only before -je.
        is_inverted = form.spelling.endswith("è") and "po:1isg" in form.affix_tags
        if is_word(form.spelling) and not is_inverted:
            classes[form.spelling] = max(classes.get(form.spelling, 0), french_class(form))
    return classes


def english_class(word: str, words: set[str]) -> float:
    def inflects(*endings: tuple[str, str]) -> bool:
        stems = (word.removesuffix(end) + back for end, back in endings if word.endswith(end))
        return any(len(stem) > 2 and stem in words for stem in stems)

    if not word.endswith("ss") and inflects(("s", ""), ("es", ""), ("ies", "y")):
        return PLURAL
    doubled = (word[-4:-3] + "ed", "")
    if not word.endswith("eed") and inflects(("ed", ""), ("ed", "e"), ("ied", "y"), doubled):
        return PARTICIPLE
    return BASE


def read_scowl(folder: Path, size: str) -> set[str]:
    paths = (folder / f"{kind}-english{size}" for kind in ("american", "british"))
    # The games spell English with no accent, and so can a regex for this list.
    return {fold(line) for path in paths for line in path.read_text(encoding="utf-8").splitlines()}


def english_classes(folder: Path, game_words: set[str]) -> dict[str, float]:
    entries = read_scowl(folder, "-huge") | game_words
    everyday = read_scowl(folder, "")
    words = set(filter(is_word, entries))
    # Frequencies ignore case, so the obscure "texas" would pass for as common as Texas.
    namesakes = {word for word in words - everyday if word.capitalize() in entries}
    return {word: NAMESAKE if word in namesakes else english_class(word, words) for word in words}


def likelihood(word_class: float, uses_per_million: float) -> float:
    return float(word_class * min(uses_per_million + 0.02, 10) ** 0.75)


def french_frequencies() -> Frequency:
    counts = SpellChecker(language="fr").word_frequency

    def per_million(spelling: str) -> float:
        count = counts[spelling.replace("œ", "oe").replace("æ", "ae")]
        return float(count * 1e6 / counts.total_words) if count > UNSEEN_COUNT else 0

    return per_million


def english_frequency(spelling: str) -> float:
    return float(word_frequency(spelling, "en") * 1e6)


def weigh(classes: dict[str, float], per_million: Frequency) -> dict[str, int]:
    rarest = likelihood(CONJUGATED, 0)
    classes = classes | dict.fromkeys(filter(is_symbol, classes), SYMBOL)
    weights = {word: likelihood(classes[word], per_million(word)) / rarest for word in classes}
    return {word: max(round(weight), 1) for word, weight in weights.items()}


def write(path: Path, credits: str, weights: dict[str, int], accepted: set[str]) -> None:
    # The program finds a board by bisection, so this order is part of the format.
    words = sorted(weights, key=lambda word: (len(fold(word)), fold(word), word))
    path.write_text("".join(f"{word}\n" for word in words), encoding="utf-8")

    rows = [HEAD.format(name=path.stem, credits=credits)]
    for word in words:
        if weights[word] > 1 or word in accepted:
            rows.append(f"{word}\t{weights[word]}\t{'y' if word in accepted else 'n'}\n")
    path.with_name(f"{path.stem}-weights.tsv").write_text("".join(rows), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("share", type=Path, help="usr/share of the unpacked Debian packages")
    parser.add_argument("game_words", type=Path, help="words.txt of the npm package word-list")
    parser.add_argument("output", type=Path)
    args = parser.parse_args()

    in_subtitles = french_frequencies()
    french = weigh(french_classes(args.share / "hunspell"), in_subtitles)
    common = {word for word in french if french[word] > COMMON_WEIGHT and in_subtitles(word) > 0}
    write(args.output / "french.txt", FRENCH_CREDITS, french, common)

    game_words = set(args.game_words.read_text(encoding="utf-8").split())
    english = weigh(english_classes(args.share / "dict", game_words), english_frequency)
    write(args.output / "english.txt", ENGLISH_CREDITS, english, game_words)


if __name__ == "__main__":
    main()
