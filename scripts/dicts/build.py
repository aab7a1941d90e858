"""Writes the word lists and their weights; dicts/README.md describes both."""

import argparse
import re
import unicodedata
from pathlib import Path

import hunspell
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

WEIGHTS_HEAD = """\
# How likely each word of {name}.txt is to be an answer. A word that is not here weighs 1.
# Frequencies: wordfreq 3.1.1, by Robyn Speer, from the sources credited in README.md,
# the freely available SUBTLEX lists of Marc Brysbaert and colleagues among them.
# Words and their classes: {credit}.
# Licence: CC BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/
# The words keep their own licence. Full notices: README.md.
word\tweight
"""


def fold(spelling: str) -> str:
    """The game's spelling, as src/text/alphabet.cpp makes it."""
    letters = unicodedata.normalize("NFD", spelling)
    letters = letters.replace("œ", "oe").replace("æ", "ae").replace("ø", "o")
    return "".join(c for c in letters if not unicodedata.combining(c))


def is_word(spelling: str) -> bool:
    return re.fullmatch(f"[a-z]{{1,{LONGEST_WORD}}}", fold(spelling)) is not None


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
        if is_word(form.spelling):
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


def english_classes(folder: Path) -> dict[str, float]:
    entries = read_scowl(folder, "-huge")
    everyday = read_scowl(folder, "")
    words = set(filter(is_word, entries))
    # Frequencies ignore case, so the obscure "texas" would pass for as common as Texas.
    namesakes = {word for word in words - everyday if word.capitalize() in entries}
    return {word: NAMESAKE if word in namesakes else english_class(word, words) for word in words}


def likelihood(word_class: float, uses_per_million: float) -> float:
    return float(word_class * min(uses_per_million + 0.02, 10) ** 0.75)


def write(folder: Path, name: str, language: str, credit: str, classes: dict[str, float]) -> None:
    # The program finds a board by bisection, so this order is part of the format.
    words = sorted(classes, key=lambda word: (len(fold(word)), fold(word), word))
    (folder / f"{name}.txt").write_text("".join(f"{word}\n" for word in words), encoding="utf-8")

    rarest = likelihood(CONJUGATED, 0)
    rows = [WEIGHTS_HEAD.format(name=name, credit=credit)]
    for word in words:
        weight = round(likelihood(classes[word], word_frequency(word, language) * 1e6) / rarest)
        if weight > 1:
            rows.append(f"{word}\t{weight}\n")
    (folder / f"{name}-weights.tsv").write_text("".join(rows), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("share", type=Path, help="usr/share of the unpacked Debian packages")
    parser.add_argument("output", type=Path)
    args = parser.parse_args()

    french = french_classes(args.share / "hunspell")
    write(args.output, "french", "fr", "Grammalecte 7.0, by Olivier R. and others, MPL-2.0", french)
    english = english_classes(args.share / "dict")
    write(args.output, "english", "en", "SCOWL 2020.12.07, by Kevin Atkinson and others", english)


if __name__ == "__main__":
    main()
