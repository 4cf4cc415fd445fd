"""`python -m refrega.language` brings the catalogues up to date, and lists what is left to translate."""

import sys

from refrega.language.catalogues import TRANSLATED, read_catalogue
from refrega.language.extraction import extract
from refrega.language.upkeep import problems, update


def main() -> int:
    template = extract()
    left = []
    for language in TRANSLATED:
        update(language, template)
        left += [f"{language}: {problem}" for problem in problems(read_catalogue(language), template)]
    print(*left, f"{len(template)} texts, {len(left)} problems", sep="\n")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
