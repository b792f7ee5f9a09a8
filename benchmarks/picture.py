"""Takes docs/report.png: the top of a report, in two columns.

python benchmarks/picture.py results/index.html
"""

import io
import shutil
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

WIDTH = 1140

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": WIDTH, "height": 900})
    page.goto(Path(sys.argv[1]).resolve().as_uri())
    fold = int(page.locator("#tensor").bounding_box()["y"]) - 30
    curves = page.locator(".curves").bounding_box()
    clip = {"x": 0, "y": 0, "width": WIDTH, "height": curves["y"] + curves["height"]}
    shot = Image.open(io.BytesIO(page.screenshot(full_page=True, clip=clip)))
picture = Image.new("RGB", (2 * WIDTH, fold), "white")
picture.paste(shot, (0, 0))
picture.paste(shot, (WIDTH, -fold))
small = picture.quantize(128, Image.Quantize.FASTOCTREE)
small.save(Path(__file__).parents[1] / "docs" / "report.png", optimize=True)
