"""All that the server can say about a file, a list or a card: each remark's code, and its English.

The page words a remark from its code and values. To add one, add a line to `Say` and run
tools/generate_protocol.py: the client's type check then asks for it in the other languages.
"""

from __future__ import annotations

import enum
from collections.abc import Sequence
from string import Formatter

import msgspec

_VALUE_LENGTH = 120


class Remark(msgspec.Struct, frozen=True):
    """`where` is a file's name, or another remark such as "The list, row 3". `str` gives the English."""

    code: str
    values: dict[str, int | float | str | Remark | list[str | Remark]] = {}
    where: str | Remark = ""

    def at(self, where: str | Remark) -> Remark:
        return Remark(self.code, self.values, printable(where) if isinstance(where, str) else where)

    def __str__(self) -> str:
        texts = {k: ", ".join(map(str, v)) if isinstance(v, list) else v for k, v in self.values.items()}
        sentence: str = Say[self.code].value.format_map(texts)
        return f"{self.where}: {sentence}" if self.where else sentence


def printable(text: str) -> str:
    """A name in a deck must not be able to steer the terminal that shows it."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def megabytes(size: int) -> float:
    return round(size / 1e6, 1 if size >= 1e6 else 2)


def _short(value: str | Remark) -> str | Remark:
    if isinstance(value, Remark):
        return value
    return printable(value[:_VALUE_LENGTH]) + "…" * (len(value) > _VALUE_LENGTH)


@enum.unique
class Say(enum.Enum):
    """`Say.too_long(text=name, most=80)` makes a remark. A list of values is shown with commas."""

    @property
    def blanks(self) -> list[str]:
        return [name for _, name, _, _ in Formatter().parse(self.value) if name]

    def __call__(self, **values: float | str | Remark | Sequence[str | Remark]) -> Remark:
        if values.keys() != set(self.blanks):
            raise TypeError(f"{self.name} takes {self.blanks}")
        remark = Remark(self.name, {})
        for name, value in values.items():
            if isinstance(value, int | float):
                remark.values[name] = int(value) if value == int(value) else value
            else:
                remark.values[name] = (
                    _short(value) if isinstance(value, str | Remark) else [*map(_short, value)]
                )
        return remark

    # Places, which go before a sentence
    the_list = "The list"
    the_zip = "The zip"
    the_picture = "The picture"
    the_title = "The title"
    the_licence = "The licence"
    the_deck = "The deck"
    the_bean = "The bean"
    your_card = "Your card"
    card = "Card {number}"
    named_card = 'Card {number}, "{name}"'
    row = "{table}, row {number}"
    row_with_file = '{table}, row {number}, "{file}"'

    # Lists
    no_cards = "lists no cards."
    empty_list = "lists no cards. It is empty."
    not_text = (
        'is neither plain text nor a workbook, or is cut short. Save it as UTF-8 (in Excel, "CSV UTF-8").'
    )
    read_as_western = (
        "is not Unicode, so it is read as Western European text. If letters look wrong, save it as UTF-8 "
        '(in Excel, "CSV UTF-8").'
    )
    bad_workbook = (
        "is not an .xlsx, .xls or .ods workbook, or is damaged or has a password. Save it again, or paste"
        " its cells."
    )
    bad_json = "is JSON with a mistake at line {line}, column {column}."
    too_many_rows = "has more than {most} rows, which is the limit."
    long_row = "row {number} has a cell too long to read. Is a quotation mark left open?"
    open_quote = 'row {number} opens a quotation mark (") and does not close it.'
    wide_row = "has more than {most} columns, and those after that are left out."
    first_sheet = 'its sheet "{sheet}" is read, and not {others}.'
    unformatted = (
        '"{text}" is a cell\'s value, which the sheet may show in another way. To keep dates, fractions '
        "and prices as they look, paste the cells."
    )
    no_sounds = "its sounds are left out."
    marks_removed = '"{mark}" and the like only mark the lines, so they are removed.'
    marks_kept = '"{mark}" and the like are kept as part of the names.'
    cut_at = 'each line is split at "{mark}", though it could be read in another way.'
    not_cut = 'each line is one name, though it could be split at "{mark}".'
    read_across = "each word is read as a card, though each line could be one."
    read_as_heading = '"{text}" is read as a heading, not as a card.'
    set_aside = '"{text}" is read as a title or a comment, not as a card.'
    same_role = 'two columns mean the same: "{first}" and "{second}". Keep only one.'
    no_name_column = 'has no name column among {headings}. Head one "name".'
    no_artist_column = "has no artist column, so nobody is credited."
    taken_for_names = 'the column "{heading}" is read as the names.'
    taken_for_clues = "column {number} is read as the clues."
    unused_column = 'the column "{heading}" is not used.'
    unused_cells = 'column {number}, which has "{text}", is not used.'
    under_no_heading = (
        '"{text}" is under no heading. If it is part of a name, put that between quotation marks.'
    )
    roles_by_look = "has no headings, so its columns are read as: {roles}."
    name_role = "name"
    clue_role = "clue"
    file_role = "file"
    artist_role = "artist"
    link_role = "link"
    number_role = "row number"
    no_role = "unused"
    not_an_address = '"{text}" is not a web address, so it is left out.'
    and_more = "And {count} more."

    # Cards
    no_name = "has no name."
    same_name = "has the same name as {first}, so their calls sound alike."
    one_answer = "has the same name as {first}, so they are one card."
    too_long = '"{text}" is longer than {most} characters.'
    not_a_link = '"{text}" is not an http:// or https:// address of up to {most} characters.'
    not_a_language = '"{text}" is not a language\'s code, such as es or pt-BR.'
    too_many_languages = "has more than {most} languages, which is the limit."
    not_a_crop = (
        '"{text}" is not a crop. Write "center", "none", or x and y from 0 to 100 and a zoom from 100 to '
        '400, as "50 30 120".'
    )

    # Folders
    no_folder = "there is no such folder."
    not_a_folder = "is a file, and a deck is a folder. Unpack it if it is a zip file."
    unreadable = "cannot be read: {cause}."
    too_many_files = "holds more than {most} files, which is the limit."
    outside_folder = "is outside the deck's folder. Copy the picture in, and give only its name."
    link_outside = "is a link to something outside the deck's folder. Copy the file in."
    not_a_file = "is not an ordinary file."
    large_file = "is {mb} MB, and the limit is {most} MB."
    missing_file = "is missing from the folder."
    not_shared = "is not one of the shared pictures."
    misspelt_file = 'is missing from the folder. Did you mean "{near}"?'
    several_files = "could be any of {files}. Keep only one."
    bean_is_a_card = "is listed among the cards, so it is a card, not the marker."
    second_bean = "is a second bean, besides {first}. Keep only one."
    not_listed = "is not in {table}, so it is left out."
    read_as_table = "is read as cards.csv."
    no_table = "is missing, but there is {files}. Save the list as cards.csv, or move that away."
    camera_names = (
        '{count} of its cards would be called by a camera\'s number, such as "{name}". Rename the files, or'
        " name the cards in cards.csv."
    )
    wrong_count = "has {count}, and a deck has {fewest} to {most}."
    deck_is_deeper = 'has 0 pictures, and a deck has {fewest} to {most}. Is the deck in "{folder}"?'
    one_card = "1 card"
    cards = "{count} cards"
    one_picture = "1 picture"
    pictures = "{count} pictures"
    besides_bean = "{count} besides the bean"
    same_file = "is the same file as {first}. Each card needs its own picture."
    same_content = "has identical content to {first}. Each card needs its own picture."
    same_look = "looks identical to {first}. Each card needs its own picture."

    # deck.toml
    bad_toml = (
        'cannot be read: {cause}. Write each line as title = "Our deck", with straight quotation marks.'
    )
    unknown_format = (
        'has format "{found}", and this release of Iconix Bingo reads formats {first} and {last}.'
    )
    unused_key = '"{key}" is not used.'
    key_not_text = "{key} must be text between quotation marks."
    long_key = "{key} is longer than {most} characters, which is the limit."
    bad_titles = '[titles] must come last, and hold only lines such as es = "Nuestra baraja".'
    bad_list = (
        '{key} must be a list such as ["one", "two"]: up to {most} texts, each of up to {length} characters.'
    )
    not_a_card = 'cover names "{name}", which is not a card of this deck.'
    too_many_titles = "[titles] has more than {most} languages, which is the limit."
    unused_language = 'the language "{text}" is not a code such as es, so it is not used.'

    # Zips
    not_a_zip = "is not a zip file, or is damaged or cut short. Zip the folder again."
    large_unpacked = "unpacks to {mb} MB, and the limit is {most} MB."
    entry_outside = 'holds "{file}", which is outside the deck\'s folder.'
    entry_twice = 'holds "{file}" twice. Keep only one.'
    entry_damaged = 'holds "{file}", which cannot be unpacked: it is damaged.'
    entry_unwritable = 'holds "{file}", which cannot be unpacked: {cause}.'
    deep_folders = "has folders more than {most} deep, which is the limit."
    zip_password = "has a password. Zip the folder again without one."
    odd_compression = "is compressed in an unusual way. Zip the folder with the system's own tool."
    large_pictures = "has {mb} MB of pictures even once they are shrunk, and the limit is {most} MB."

    # Pictures
    empty_file = "is empty. If it is in a cloud folder, download it first."
    not_a_picture = "is not a picture. Save it as SVG, PNG, JPEG or WebP."
    other_kind = "is a {kind} file. Save it as SVG, PNG, JPEG or WebP."
    zip_or_document = "is a zip file or a document. Save it as SVG, PNG, JPEG or WebP."
    damaged_picture = "is a damaged or incomplete {kind} file. Save or copy it again."
    damaged_or_huge = (
        "is a damaged or incomplete {kind} file, or too large to decode here. Save it again, smaller."
    )
    too_many_pixels = (
        "is {width} x {height} pixels ({megapixels} megapixels), and the limit is {most} megapixels."
    )
    needs_memory = "needs more memory to decode than is allowed here. Scale it down."
    slow_to_read = "takes more than {seconds} s to read, which is the limit. Make it smaller."
    decoder_died = "could not be read. Save it again, smaller or as another kind of file."
    server_fault = "cannot be read, through a fault of the server's."
    far_too_much = "holds far more than a deck can."

    # SVG
    damaged_svg = "is a damaged or incomplete SVG file ({cause}). Save it again."
    not_svg = "is a web page or other XML, not an SVG picture."
    large_drawing = "is a drawing of {mb} MB, and the limit is {most} MB. Save it as PNG."
    large_download = (
        "would be {mb} MB for each player to download, and the limit is {most} MB. Save it as PNG."
    )
    svg_elements = "has more than {most} elements, which is the limit. Save it as PNG."
    svg_depth = "has groups more than {most} deep, which is the limit. Save it as PNG."
    svg_entities = "has XML entities that load files or multiply. Save it as plain SVG."
    svg_copies = "copies its own parts into more than {most} shapes. Save it as PNG."
    svg_nesting = "has styles or copies nested too deeply. Save it as PNG."
    svg_styles = "has more than {most} MB of styles and fonts. Save it as PNG."
    svg_blank = "has nothing in it that can be drawn. Save it as PNG."
    svg_other_file = 'shows another file, "{file}". Embed that in the SVG, or save it as PNG.'
    svg_many_pictures = "holds too many other pictures. Save it as PNG."
    svg_odd_picture = "holds a picture that is not PNG, JPEG or WebP. Save the whole as PNG."
    svg_bad_picture = "holds a picture that {flaw}"
    left_out = "left out: {parts}."
    animation = "animation"
    at_rules = "CSS @-rules"
    flowed_text = "flowed text"
    fonts = "fonts"
    links = "links"
    outside_styles = "styles that refer to other files"
    scripts = "scripts"
    web_content = "embedded web content"

    # The studio
    too_many_cards = "has {count} cards, and the limit is {most}."
    bad_card_id = "needs an id of its own, of up to 24 letters, digits and dashes."
    same_picture = "has the same picture as card {number}. Each card needs its own picture."
    same_as_bean = "has the same picture as the bean. Each card needs its own picture."
    picture_lapsed = "A picture is not one of this deck's, or was left unused for too long. Add it again."
    licence_agreed = "The licence cannot change: artists have agreed to it for their pictures."
    no_licence = "Choose a licence first: each artist agrees to it."
    no_artist = "Give the name to credit the picture to."
    no_picture = "Draw or upload the picture first."

    # An address's limits
    hourly_limit = (
        "One address is allowed {most} {things} an hour, and this one has had them. Try again in {minutes}"
        " min."
    )
    share_limit = (
        "The decks made at one address may take {most} MB here, half of what the others leave. "
        "Delete a deck, or tell the operator."
    )
    saved_limit = "This address has saved too much. Delete a saved game, or try again tomorrow."
    changes = "changes"
    complaints = "reports"
    lists = "lists"
    downloads = "downloads"
    new_decks = "new decks"
    uploads = "uploads"
    wrong_passphrases = "wrong passphrases"
