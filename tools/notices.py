"""Writes LICENSE-LIBRARIES: the notices of every library that is linked into the kit's programs."""

import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
DESKTOP = ["rushlight", "rushlight-editor", "executor"]
PROGRAMS = {
    "x86_64-unknown-linux-gnu": DESKTOP,
    "x86_64-pc-windows-gnu": DESKTOP,
    "aarch64-apple-darwin": DESKTOP,
    "wasm32-unknown-unknown": ["rushlight-web"],
}
NOTICE_NAME = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
MINGW_NOTICE = Path("/usr/share/doc/mingw-w64-common/copyright")
HEADING = """# Libraries

Each library is listed with its licence, and with where its source is. Where it offers a choice
that includes the MIT licence, that is the one taken. A library that comes with no text of its own
is under the standard text of its licence, which others here reproduce, and the copyright of the
authors named.
The standard library of Rust is under the MIT licence, copyright The Rust Project Contributors.
"""

Package = dict[str, Any]


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def linked_libraries() -> list[Package]:
    names: set[str] = set()
    for target, programs in PROGRAMS.items():
        packages = [f"--package={program}" for program in programs]
        edges = "--edges=normal,no-proc-macro"
        tree = cargo("tree", *packages, f"--target={target}", edges, "--prefix=none")
        names.update(" ".join(line.split()[:2]) for line in tree.splitlines())
    known = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    linked = [one for one in known if one["source"] and f"{one['name']} v{one['version']}" in names]
    return sorted(linked, key=lambda package: (package["name"], package["version"]))


def notices_of(package: Package) -> list[str]:
    folder = Path(package["manifest_path"]).parent
    files = []
    for path in sorted(folder.iterdir()):
        if NOTICE_NAME.match(path.name):
            files += sorted(path.iterdir()) if path.is_dir() else [path]
    terms = package["license"] or ""
    if "AND" not in terms and any("MIT" in path.name.upper() for path in files):
        files = [path for path in files if re.search("MIT|NOTICE", path.name.upper())]
    texts = [path.read_text(encoding="utf-8", errors="replace") for path in files]
    return ["\n".join(line.rstrip() for line in text.splitlines()).strip() for text in texts]


def entry(package: Package, has_text: bool) -> str:
    facts = [package["license"], package["repository"] or package["homepage"]]
    if not has_text:
        facts += [re.sub(r"\s*<.*>", "", author) for author in package["authors"]]
    return f"- {package['name']} {package['version']}: " + ", ".join(filter(None, facts))


def main() -> None:
    # Texts that differ only in how their lines are broken are given once.
    users: dict[str, list[str]] = defaultdict(list)
    texts = {"": "(No text comes with these.)"}
    for package in linked_libraries():
        notices = notices_of(package)
        for text in notices or [""]:
            words = " ".join(text.split())
            texts.setdefault(words, text)
            users[words].append(entry(package, has_text=bool(notices)))
    sections = ["\n".join(entries) + "\n\n" + texts[words] for words, entries in users.items()]
    mingw = MINGW_NOTICE.read_text(encoding="utf-8").strip()
    sections.append("- The MinGW-w64 runtime, in the programs for Windows\n\n" + mingw)
    document = f"\n\n{'-' * 79}\n\n".join([HEADING.strip(), *sections]) + "\n"
    (ROOT / "LICENSE-LIBRARIES").write_text(document, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
