"""Brings each language's .po file into line with the source, and compiles it.

python -m tests.translations [NEW-LANGUAGE]
"""

import ast
import io
import sys

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.words import DOMAIN, FOLDER
from tests.command import ROOT

# How many of each function's first arguments can be forms of a message.
FORMS = {"tr": 1, "tr_n": 2, "Phrase": 2}


def languages():
    return sorted(path.name for path in FOLDER.iterdir() if path.is_dir())


def path_of(language, suffix):
    return FOLDER / language / "LC_MESSAGES" / f"{DOMAIN}.{suffix}"


def in_the_source():
    template = Catalog()
    for path in sorted([*(ROOT / "game").rglob("*.py"), *(ROOT / "engine").rglob("*.py")]):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and (count := FORMS.get(getattr(call.func, "id", ""))):
                forms = tuple(argument.value for argument in call.args[:count])
                place = (path.relative_to(ROOT).as_posix(), None)
                if forms[0]:
                    template.add(forms if forms[1:] else forms[0], locations=[place])
    return template


def read(language):
    with path_of(language, "po").open("rb") as file:
        return read_po(file, language)


def compiled(catalogue):
    write_mo(data := io.BytesIO(), catalogue)
    return data.getvalue()


def save(language, catalogue):
    path_of(language, "po").parent.mkdir(parents=True, exist_ok=True)
    with path_of(language, "po").open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    path_of(language, "mo").write_bytes(compiled(read(language)))


def main():
    template = in_the_source()
    for language in {*languages(), *sys.argv[1:]}:
        is_new = not path_of(language, "po").exists()
        catalogue = Catalog(language, project="Skip-3", fuzzy=False) if is_new else read(language)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        save(language, catalogue)


if __name__ == "__main__":
    main()
