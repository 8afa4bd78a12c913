"""How often a word gets the right picture, on the lists in tests/decks/word_lists, and how fast.

Each list is matched alone, with no language given. verdicts.toml says which pairs of a word and a picture are
right and which wrong. A pair that it lacks counts as wrong, and is printed to be judged.
"""

import sys
import time
import tomllib
from collections import Counter
from pathlib import Path
from typing import Any

from iconix.decks.picture_set.matching import match

LISTS = Path(__file__).parent.parent / "tests/decks/word_lists"
RIGHT_AIM, WRONG_AIM = 0.85, 0.03


def read(name: str) -> dict[str, Any]:
    return tomllib.loads((LISTS / f"{name}.toml").read_text("utf-8"))


def measure(language: str, lists: dict[str, list[str]], verdicts: dict[str, str]) -> Counter[str]:
    right, wrong = (set(verdicts.get(kind, "").replace("\n", " ").split("; ")) for kind in ("right", "wrong"))
    counts: Counter[str] = Counter()
    for kind, lines in lists.items():
        for line in lines:
            words = line.split(", ")
            found = match(words)
            counts.update({kind: len(words), "words": len(words), "lists": 1})
            counts["told"] += found.language == language
            counts["mistold"] += found.language not in (language, None)
            for pair in (
                f"{word}={picture}" for word, picture in zip(words, found.picture_ids, strict=True) if picture
            ):
                pair = pair.replace("=noto:", "=")
                counts[f"right {kind}" if pair in right else "wrong"] += 1
                if pair not in right | wrong:
                    print(f"Not judged, in {language}: {pair}")
    return counts


def main() -> None:
    lists, verdicts = read("held_out"), read("verdicts")
    words = ", ".join(line for kinds in lists.values() for line in kinds["things"]).split(", ")[:200]
    for when in ("in a new process", "again"):
        start = time.perf_counter()
        match(words)
        print(f"{len(words)} words, {when}: {time.perf_counter() - start:.2f} s")

    missed = False
    for language, kinds in lists.items():
        n = measure(language, kinds, verdicts.get(language, {}))
        right, wrong = n["right things"] / n["things"], n["wrong"] / n["words"]
        missed |= right < RIGHT_AIM or wrong >= WRONG_AIM
        print(
            f"{language}: right for {n['right things']} of {n['things']} things ({right:.0%}), "
            f"wrong for {n['wrong']} of {n['words']} words ({wrong:.1%}); "
            f"language right for {n['told']} of {n['lists']} lists, wrong for {n['mistold']}"
        )
    sys.exit("That misses the aim." if missed else 0)


if __name__ == "__main__":
    main()
