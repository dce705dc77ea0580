"""What some releases of the libraries get wrong. CI also runs these on the oldest versions allowed."""

import json
import shutil
import subprocess

import pytest
from test_cli import NEEDS_PANGO

from helpers import changed, cli, record_of, save, script, shot


@NEEDS_PANGO
@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="reading a PDF back needs poppler-utils")
def test_the_dice_in_a_pdf_show_their_pips(tmp_path):
    """Twelve ones and twelve twos all miss, so with no fingerprint the pages differ in their pips alone."""
    (tmp_path / "en").mkdir()
    save(tmp_path, "fingerprint: none", "en/report.yaml")
    texts, pictures = set(), set()
    for face in (1, 2):
        game, pdf = save(tmp_path, script(shot(dice={"fire": [face] * 12}))), tmp_path / f"{face}.pdf"
        assert cli("judge", game, "--working", "--templates", tmp_path, "-o", pdf).exit_code == 0
        texts.add(subprocess.check_output(["pdftotext", pdf, "-"]))
        pictures.add(subprocess.check_output(["pdftoppm", "-gray", "-r", "72", pdf]))
    assert (len(texts), len(pictures)) == (1, 2)


@pytest.mark.parametrize("number", [10**19, -(10**19), 10**30])
def test_a_number_past_64_bits_in_a_record_is_a_finding(number, tmp_path):
    record = changed(record_of(script(shot(4))), ("inputs", "ruleset", "numbers", "fire_dice"), number)
    verified = cli("verify", save(tmp_path, json.dumps(record), "record.json"))
    assert (verified.exit_code, "altered" in verified.stdout) == (1, True)
