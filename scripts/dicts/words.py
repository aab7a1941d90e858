"""What the sources say of each word. None of them is a game's own list."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

import hunspell
from spellchecker import SpellChecker

LONGEST_WORD = 32

# pyspellchecker gives this count to the words that its subtitles never use.
UNSEEN_COUNT = 50

# These are in uses for a million words of subtitles. Past the first, a French word is no likelier.
COMMON = 10
FAMILIAR_IN_FRENCH = 0.3
ACCEPTED_IN_FRENCH = 0.2

# SCOWL's sizes, from the commonest words. Debian's usual list, wamerican, is size 50.
SCOWL_SIZES = (10, 20, 35, 40, 50, 55, 60, 70, 80)
FAMILIAR_SIZE = 50

# A spelling with several readings takes the first of these that it has.
FRENCH_CLASSES = ("base", "infinitive", "feminine", "participle", "plural", "conjugated", "unit")

# By name, as a model weighs them. One that is left out is 0.
Features = dict[str, float]


@dataclass(frozen=True)
class Word:
    folded: str
    spellings: list[str]  # The most used first.
    features: Features
    is_familiar: bool
    is_accepted: bool

    @property
    def is_symbol(self) -> bool:
        """A lone letter, or such as km and rpm. They are frequent, and nobody plays them."""
        return re.fullmatch(".|[^aeiouy]{2,4}", self.folded) is not None


def fold(spelling: str) -> str:
    """The game's spelling in small letters, as src/text/folding.cpp makes it."""
    letters = unicodedata.normalize("NFD", spelling)
    letters = letters.replace("œ", "oe").replace("æ", "ae").replace("ø", "o")
    return "".join(c for c in letters if not unicodedata.combining(c))


def is_word(spelling: str) -> bool:
    return re.fullmatch(f"[a-z]{{1,{LONGEST_WORD}}}", fold(spelling)) is not None


def read_words(paths: Iterable[Path]) -> set[str]:
    return {fold(line) for path in paths for line in path.read_text(encoding="utf-8").split()}


def frequencies(language: str) -> Callable[[str], float]:
    """How many times in a million words of subtitles a spelling is used."""
    counts = SpellChecker(language=language).word_frequency

    def per_million(spelling: str) -> float:
        count = counts[spelling.replace("œ", "oe").replace("æ", "ae")]
        return float(count * 1e6 / counts.total_words) if count > UNSEEN_COUNT else 0

    return per_million


def features_of_use(per_million: float, most: float) -> Features:
    """The logarithm goes by tenths, so that words fall into few groups, which are quick to fit."""
    return {
        "constant": 1,
        "used": per_million > 0,
        "log_use": round(math.log10(min(per_million, most) + 0.02), 1),
    }


def french_class(form: hunspell.Form) -> str:
    tags = form.stem_tags + form.affix_tags
    if form.prefixed:  # Made by rule, and mostly as unheard of as zeptolitre.
        return "unit"
    if "is:pl" in tags:
        return "plural"
    if "po:infi" in tags:
        return "infinitive"
    if any(re.match(r"po:v\d", tag) for tag in tags):
        return "participle" if "po:ppas" in tags or "po:ppre" in tags else "conjugated"
    return "feminine" if "is:fem" in form.affix_tags else "base"


def french_words(share: Path) -> list[Word]:
    classes: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for form in hunspell.forms(share / "hunspell/fr.dic", share / "hunspell/fr.aff"):
        # A form such as scandè exists only before -je.
        is_inverted = form.spelling.endswith("è") and "po:1isg" in form.affix_tags
        if is_word(form.spelling) and not is_inverted:
            classes[fold(form.spelling)][form.spelling].add(french_class(form))
    in_wfrench = read_words([share / "dict/french"])
    per_million = frequencies("fr")

    words = []
    for folded, by_spelling in classes.items():
        ranks = {one: min(map(FRENCH_CLASSES.index, by_spelling[one])) for one in by_spelling}
        spellings = sorted(ranks, key=lambda one: (-per_million(one), ranks[one], one))
        use = sum(map(per_million, spellings))
        word_class = FRENCH_CLASSES[min(ranks.values())]
        features = features_of_use(use, COMMON) | {"in_wfrench": folded in in_wfrench}
        if word_class != "base":
            features[word_class] = 1
        # Le Mot refuses many verb forms, however common.
        is_accepted = (
            use >= ACCEPTED_IN_FRENCH and folded in in_wfrench and word_class != "conjugated"
        )
        words.append(Word(folded, spellings, features, use >= FAMILIAR_IN_FRENCH, is_accepted))
    return words


def english_ending(word: str, words: set[str]) -> Features:
    def inflects(*endings: tuple[str, str]) -> bool:
        stems = (word.removesuffix(end) + back for end, back in endings if word.endswith(end))
        return any(len(stem) > 2 and stem in words for stem in stems)

    if not word.endswith("ss") and inflects(("s", ""), ("es", ""), ("ies", "y")):
        return {"plural": 1}
    doubled = (word[-4:-3] + "ed", "")
    if not word.endswith("eed") and inflects(("ed", ""), ("ed", "e"), ("ied", "y"), doubled):
        return {"past": 1}
    return {}


def english_words(share: Path, word_list: Path) -> list[Word]:
    # The games spell English with no accent, and so can a regex for this list.
    for_games = read_words([word_list])
    entries = read_words(share.glob("dict/*-english-huge")) | for_games
    everyday = read_words(share.glob("dict/*-english"))
    spellings = set(filter(is_word, entries))
    size_of: dict[str, int] = {}
    for size in reversed(SCOWL_SIZES):
        paths = (share / f"dict/scowl/{kind}-words.{size}" for kind in ("english", "american"))
        size_of |= dict.fromkeys(read_words(paths), size)
    per_million = frequencies("en")

    words = []
    for word in spellings:
        size = size_of.get(word, 95)
        features = features_of_use(per_million(word), math.inf) | english_ending(word, spellings)
        features |= {f"in_scowl_{most}": size <= most for most in (20, 35, 50, 70)}
        features["in_word_list"] = word in for_games
        # Frequencies ignore case, so the obscure "texas" would pass for as common as Texas.
        features["namesake"] = word not in everyday and word.capitalize() in entries
        words.append(Word(word, [word], features, size <= FAMILIAR_SIZE, word in for_games))
    return words
