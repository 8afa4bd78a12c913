"""Printing from the page, and reading the PDF that comes of it."""

import re

import pypdfium2

from tests.support.waiting import PATIENCE

NUMBER = re.compile(r"\d+-[A-Z0-9]{6}")


async def download_pdf(tab):
    async with tab.page.expect_download(timeout=4 * PATIENCE * 1000) as download:
        await tab.press("Download PDF")
    return pypdfium2.PdfDocument((await (await download.value).path()).read_bytes())


def numbers_in(pdf):
    """The boards' numbers, in the order of the paper."""
    return [number for page in pdf for number in NUMBER.findall(page.get_textpage().get_text_range())]


def ink(page):
    """How dark the page is, from 0 for blank paper to 1."""
    grey = page.render(scale=1).to_pil().convert("L")
    return 1 - sum(grey.tobytes()) / (255 * grey.width * grey.height)
