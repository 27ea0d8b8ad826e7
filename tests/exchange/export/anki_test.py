"""Imports exported packages with Anki's own library, and shows their cards in a browser with MathJax."""

import os
import unittest
from pathlib import Path

from anki.collection import Collection, ImportAnkiPackageRequest
from exporting import FORMULAS, VERDICTS, ExportCase, sample_cards

# As in Anki's reviewer, which takes no dollars and no bare environments for math.
MATHJAX_SETTINGS = (
    "MathJax = {tex: {displayMath: [['\\\\[', '\\\\]']], processEscapes: false, processEnvironments: false}}"
)


class AnkiTest(ExportCase):
    def setUp(self):
        super().setUp()
        self.anki = Collection(str(self.folder / "collection.anki2"))
        self.addCleanup(self.anki.close)

    def bring(self, package):
        return self.anki.import_anki_package(ImportAnkiPackageRequest(package_path=str(package))).log

    def card(self, words):
        (found,) = self.anki.find_cards(f'"Question:*{words}*"')
        return self.anki.get_card(found)

    def show(self, card, side, classes="card"):
        output = card.render_output()
        path = Path(self.anki.media.dir()) / "_card.html"
        text = output.question_text if side == "front" else output.answer_text
        path.write_text(
            f'<!DOCTYPE html><meta charset="utf-8"><style>{output.css}</style><body class="{classes}">{text}'
        )
        page = self.open_in_phone(path)
        page.add_script_tag(content=MATHJAX_SETTINGS)
        page.add_script_tag(path=Path(os.environ["MATHJAX"]) / "es5/tex-svg-full.js")
        page.evaluate("MathJax.startup.promise.then(() => true)")
        return page

    def test_the_collection_and_its_media_are_sound(self):
        self.assertEqual(len(self.bring(self.export(sample_cards(), "cards.apkg")).new), 3)
        media = self.anki.media.check()
        self.assertEqual((list(media.missing), list(media.unused)), ([], []))
        self.assertEqual(len(os.listdir(self.anki.media.dir())), 3)
        report, sound = self.anki.fix_integrity()
        self.assertTrue(sound, report)
        self.assertEqual(list(self.anki.get_empty_cards().notes), [])

    def test_names_neither_nest_nor_split(self):
        self.bring(self.export(sample_cards(), "cards.apkg"))
        decks = {deck.name for deck in self.anki.decks.all_names_and_ids()}
        self.assertEqual(decks, {"Default", "Vivalab", "Vivalab::std\u2236\u2236map <b>&amp; {{Front}}"})
        self.assertCountEqual(self.card("bold").note().tags, ["two_words", "a\u2236\u2236b", "<i>"])

    def test_text_stays_text_and_math_is_typeset(self):
        self.bring(self.export(sample_cards(), "cards.apkg"))
        card = self.card("bold")
        self.assertEqual(card.answer_av_tags(), [])
        page = self.show(card, "back")
        self.assert_literals_stay_text(page)
        self.assertEqual(page.evaluate("[...MathJax.startup.document.math].map(found => found.math)"), FORMULAS)
        self.assertEqual(page.locator("mjx-container > svg").count(), len(FORMULAS))
        self.assertEqual(page.locator("[data-mjx-error]").count(), 0)
        self.assertIn("Not verified", page.inner_text(".labels"))
        self.assert_images_load(page, 1)
        self.assert_fits_the_phone(page)

    def test_the_back_has_every_part_and_true_verdicts(self):
        self.bring(self.export(sample_cards(), "cards.apkg"))
        card = self.card("grow")
        self.assertNotIn("stays", card.question())
        page = self.show(card, "back")
        page.get_by_text("And deeper?").click()
        for part in [
            "It stays level.",
            "Names the norm",
            "Still level.",
            "It shrinks.",
            "It cannot.",
            "2 claims in doubt",
        ]:
            self.assertIn(part, page.inner_text("body"))
        self.assertEqual(page.locator(".verdict strong").all_inner_texts(), VERDICTS)
        self.assert_images_load(page, 2)

    def test_night_mode_is_dark(self):
        self.bring(self.export(sample_cards()[2:], "cards.apkg"))
        for classes, background, text in [
            ("card", "rgb(255, 255, 255)", "rgb(29, 33, 41)"),
            ("card nightMode", "rgb(29, 32, 41)", "rgb(231, 233, 238)"),
        ]:
            page = self.show(self.card("Why"), "front", classes)
            self.assertEqual(page.evaluate("getComputedStyle(document.body).backgroundColor"), background)
            self.assertEqual(page.locator(".question").evaluate("node => getComputedStyle(node).color"), text)

    def test_a_later_export_updates_the_notes_and_keeps_their_scheduling(self):
        cards = sample_cards()
        self.bring(self.export(cards, "first.apkg"))
        for words in ["Why", "grow"]:
            studied = self.card(words)
            studied.start_timer()
            self.anki.sched.answerCard(studied, 4)
        schedule = "SELECT id, nid, did, type, queue, due, ivl, factor, reps FROM cards WHERE reps > 0"
        before = self.anki.db.all(schedule)
        self.assertEqual(len(before), 2)
        note_types = len(self.anki.models.all())

        cards[2].update(question="Why not?", basics="Edited.", tags=["fresh"])
        log = self.bring(
            self.export([{"id": "new", "question": "New?", "basics": "Yes."}, *cards[::-1]], "second.apkg")
        )
        self.assertEqual((len(log.new), len(log.conflicting)), (1, 0))
        self.assertIn("Edited.", self.card("Why not").answer())
        self.assertEqual(self.card("Why not").note().tags, ["fresh"])
        self.assertEqual(self.anki.db.all(schedule), before)
        self.assertEqual(self.anki.db.scalar("SELECT count() FROM revlog"), 2)
        self.assertEqual((self.anki.note_count(), self.anki.card_count()), (4, 4))
        self.assertEqual(len(self.anki.models.all()), note_types)
        self.assertEqual(len(os.listdir(self.anki.media.dir())), 3)

    def test_exports_in_quick_succession_each_update(self):
        answers = [f"Edit {number}." for number in range(4)]
        packages = [self.export([{"id": "a", "question": "Why?", "basics": text}], text + "apkg") for text in answers]
        for answer, package in zip(answers, packages, strict=True):
            self.bring(package)
            self.assertIn(answer, self.card("Why").answer())


if __name__ == "__main__":
    unittest.main()
