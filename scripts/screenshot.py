"""Photograph a report page in headless Chromium.

pronpred check assets/demo.en.srt assets/demo.fr.srt --format html -o report.html
python scripts/screenshot.py report.html docs/report.png
"""

import shutil
from pathlib import Path

import typer
from playwright.sync_api import sync_playwright


def main(report: Path, image: Path, dark: bool = False, width: int = 900) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(
            viewport={"width": width, "height": 100},
            device_scale_factor=2,
            color_scheme="dark" if dark else "light",
        )
        page.goto(report.resolve().as_uri())
        page.screenshot(path=image, full_page=True)


if __name__ == "__main__":
    typer.run(main)
