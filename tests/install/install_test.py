"""Installs the build in VIVALAB_BUILD with CMAKE, moves the tree, and uses it from elsewhere."""

import json
import os
import pty
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["VIVALAB_BUILD"])
SCRATCH = tempfile.TemporaryDirectory()
HOME = Path(SCRATCH.name) / "home"
PREFIX = Path(SCRATCH.name) / "moved here"
SHARE = PREFIX / "share"
ENVIRONMENT = {"HOME": str(HOME), "PATH": f"{PREFIX}/bin:{os.environ['PATH']}", "LANG": "C.UTF-8", "TERM": "dumb"}


def run(*command, **variables):
    done = subprocess.run(command, cwd=HOME, env=ENVIRONMENT | variables, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise AssertionError(f"{command} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done


def setUpModule():
    unittest.addModuleCleanup(SCRATCH.cleanup)
    (HOME / "folder").mkdir(parents=True)
    (HOME / "notes.md").write_text("## What is a tensor?\n\nAn array.\n")
    first = Path(SCRATCH.name) / "first"
    # Naming the only component leaves alone the install_manifest.txt of a real installation.
    run(os.environ["CMAKE"], "--install", BUILD, "--prefix", first, "--strip", "--component", "Unspecified")
    first.rename(PREFIX)


def options_by_command():
    commands = re.findall(r"^  ([a-z]\S*)", run("vivalab", "--help").stdout, re.MULTILINE)
    assert "sim" in commands
    return {name: re.findall(r"^  (--\S+)", run("vivalab", name, "--help").stdout, re.MULTILINE) for name in commands}


class InstalledTree(unittest.TestCase):
    def test_no_file_names_the_checkout_or_its_first_prefix(self):
        files = [path for path in PREFIX.rglob("*") if path.is_file()]
        self.assertIn(PREFIX / "bin/vivalab", files)
        for path in files:
            for folder in (f"{ROOT}/", f"{BUILD}/", SCRATCH.name):
                # A checkout at /app is not named by "tests/app/".
                named = re.search(rb"(?<![a-z])" + re.escape(folder.encode()), path.read_bytes())
                self.assertIsNone(named, path)

    def test_has_every_card(self):
        installed = json.loads(run("vivalab", "cards", "--json").stdout)
        source = json.loads(run("vivalab", "cards", "--json", ROOT / "content").stdout)
        self.assertGreater(len(installed), 100)
        self.assertEqual([card["id"] for card in installed], [card["id"] for card in source])

    def test_finds_its_plugins(self):
        run("vivalab", "sim", "residual-stack", "--set", "depth=4", "--plot", "stack.png")
        self.assertTrue((HOME / "stack.png").read_bytes().startswith(b"\x89PNG"))
        run("vivalab", "progress", "show")
        self.assertTrue((HOME / ".local/share/vivalab/progress.sqlite").is_file())

    def test_desktop_entry_is_valid_and_has_its_icon(self):
        entry = SHARE / "applications/vivalab.desktop"
        self.assertEqual(run("desktop-file-validate", entry).stdout, "")
        icon = re.search(r"^Icon=(.+)", entry.read_text(), re.MULTILINE)[1]
        self.assertTrue((SHARE / f"icons/hicolor/scalable/apps/{icon}.svg").is_file())
        (metadata,) = (SHARE / "metainfo").iterdir()
        self.assertIn(f">{entry.name}</launchable>", metadata.read_text())

    def test_man_page_has_every_command_with_its_options(self):
        page = run("man", "--warnings", "--local-file", SHARE / "man/man1/vivalab.1", MANWIDTH="200")
        self.assertEqual(page.stderr, "")
        common, *sections = re.split(r"^   vivalab ", page.stdout, flags=re.MULTILINE)
        described = {
            section.split()[0]: sorted(re.findall(r"^ +(--\S+)", common + section, re.MULTILINE))
            for section in sections
        }
        self.assertEqual(described, {name: sorted(options) for name, options in options_by_command().items()})

    def test_notices_name_the_embedded_mathjax_and_every_recorded_model(self):
        notices = (SHARE / "doc/vivalab/NOTICES.md").read_text()
        mathjax = json.loads((ROOT / "resources/math/package.json").read_text())["dependencies"]["mathjax-full"]
        self.assertIn(f"MathJax {mathjax}", notices)
        models = [json.loads(path.read_text())["model"] for path in ROOT.glob("content/*/recorded/*.json")]
        self.assertTrue(models)
        for model in models:
            self.assertIn(model, notices)


class Completion(unittest.TestCase):
    # What is typed before Tab, and the word that it must become.
    CASES = (
        ("ver", "verify"),
        ("--data-dir folder si", "sim"),
        ("sim --ru", "--runs"),
        ("sim --json residual-sta", "residual-stack"),
        ("sim residual-stack --set dep", "depth="),
        ("verify --card p-val", "p-values"),
        ("progress exp", "export"),
        ("progress import not", "notes.md"),
        ("import not", "notes.md"),
        ("import notes.md --out fol", "folder"),
        ("sim --seed not", "not"),
        ("cards --ru", "--ru"),
    )

    def check(self, words):
        self.assertEqual([word.rstrip("/") for word in words], [word for _, word in self.CASES])

    def press_tab(self, shell, setup):
        # Control-A goes back to the start of the line, to print its last word instead of running it.
        lines = [setup, f'last() {{ echo "${{@: -1}}" >>{shell[0]}.words; }}']
        lines += [f"vivalab {typed}\t\x01last " for typed, _ in self.CASES]
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        os.write(keyboard, "\n".join([*lines, "exit\n"]).encode())
        streams = {"stdin": terminal, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(shell, cwd=HOME, env=ENVIRONMENT, start_new_session=True, check=True, timeout=300, **streams)
        return (HOME / f"{shell[0]}.words").read_text().split()

    def test_bash(self):
        setup = f". /usr/share/bash-completion/bash_completion; . '{SHARE}/bash-completion/completions/vivalab'"
        self.check(self.press_tab(["bash", "--norc", "-i"], setup))

    def test_zsh(self):
        setup = f"bindkey -e; fpath+=('{SHARE}/zsh/site-functions'); autoload compinit; compinit -u"
        self.check(self.press_tab(["zsh", "-f", "-i"], setup))

    def test_fish(self):
        def complete(typed):
            script = f"source '{SHARE}/fish/vendor_completions.d/vivalab.fish'; complete -C 'vivalab {typed}'"
            offers = [line.split("\t")[0] for line in run("fish", "--no-config", "-c", script).stdout.splitlines()]
            start = typed.split()[-1]
            return os.path.commonprefix([offer for offer in offers if offer.startswith(start)]) or start

        self.check([complete(typed) for typed, _ in self.CASES])


if __name__ == "__main__":
    unittest.main()
