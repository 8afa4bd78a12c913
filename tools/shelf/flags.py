"""Flags, with the country as the name and its capital as the clue. The titles are model-written."""

import json
from collections.abc import Iterator
from typing import Any

from tools.pack_pictures import unpacked
from tools.shelf.folders import LANGUAGES, Deck, clued, named

CAPITALS, COUNTRIES, CITIES = "countries-list@3.4.1", "cldr-localenames-full@48.2.0", "cldr-dates-full@48.2.0"
# Of flags that are alike on a board, such as the Netherlands' and Luxembourg's, a deck has only one.
_WORLD = "ar au br ca cl cn co eg fr de gh gr in it jm jp ke mx ma ng pk pe ph pt sa kr es se th tr ua gb us"
_EUROPE = "al at be ba bg hr cz dk ee fi fr de gr hu is it lt mt nl mk no pl pt ro sk es se ch ua gb"
_AMERICAS = "ar bs bb bz br ca cl co cr cu dm do gd gt gy ht hn jm mx pa py pe lc sr tt us uy ve"
# The CLDR translates only the cities that name a time zone. These are model-translated, in `LANGUAGES`.
_OTHER_CITIES = {
    "au": "Canberra,Canberra,Camberra,Canberra,Canberra,Canberra,كانبرا,Канберра,堪培拉",
    "br": "Brasília,Brasilia,Brasília,Brasilia,Brasília,Brasilia,برازيليا,Бразиліа,巴西利亚",
    "bz": "Belmopan,Belmopán,Belmopã,Belmopan,Belmopan,Belmopan,بلموبان,Бельмопан,贝尔莫潘",
    "bb": "Bridgetown,Bridgetown,Bridgetown,Bridgetown,Bridgetown,Bridgetown,بريدج تاون,Бриджтаун,布里奇顿",
    "ca": "Ottawa,Ottawa,Ottawa,Ottawa,Ottawa,Ottawa,أوتاوا,Оттава,渥太华",
    "ch": "Bern,Berna,Berna,Berne,Bern,Berna,برن,Берн,伯尔尼",
    "cn": "Beijing,Pekín,Pequim,Pékin,Peking,Pechino,بكين,Пекін,北京",
    "cr": "San José,San José,San José,San José,San José,San José,سان خوسيه,Сан-Хосе,圣何塞",
    "dm": "Roseau,Roseau,Roseau,Roseau,Roseau,Roseau,روسو,Розо,罗索",
    "gd": "St. George’s,Saint George,Saint George’s,Saint-Georges,St. George’s,Saint George’s,"
    "سانت جورجز,Сент-Джорджес,圣乔治",
    "gt": "Guatemala City,Ciudad de Guatemala,Cidade da Guatemala,Guatemala,Guatemala-Stadt,"
    "Città del Guatemala,مدينة غواتيمالا,Гватемала,危地马拉城",
    "gy": "Georgetown,Georgetown,Georgetown,Georgetown,Georgetown,Georgetown,جورج تاون,Джорджтаун,乔治敦",
    "in": "New Delhi,Nueva Delhi,Nova Délhi,New Delhi,Neu-Delhi,Nuova Delhi,نيودلهي,Нью-Делі,新德里",
    "jm": "Kingston,Kingston,Kingston,Kingston,Kingston,Kingston,كينغستون,Кінгстон,金斯敦",
    "lc": "Castries,Castries,Castries,Castries,Castries,Castries,كاستريس,Кастрі,卡斯特里",
    "ma": "Rabat,Rabat,Rabat,Rabat,Rabat,Rabat,الرباط,Рабат,拉巴特",
    "mt": "Valletta,La Valeta,Valeta,La Valette,Valletta,La Valletta,فاليتا,Валлетта,瓦莱塔",
    "ng": "Abuja,Abuya,Abuja,Abuja,Abuja,Abuja,أبوجا,Абуджа,阿布贾",
    "pa": "Panama City,Ciudad de Panamá,Cidade do Panamá,Panama,Panama-Stadt,Panama,"
    "مدينة بنما,Панама,巴拿马城",
    "pk": "Islamabad,Islamabad,Islamabade,Islamabad,Islamabad,Islamabad,إسلام آباد,Ісламабад,伊斯兰堡",
    "tr": "Ankara,Ankara,Ancara,Ankara,Ankara,Ankara,أنقرة,Анкара,安卡拉",
    "us": "Washington,Washington,Washington,Washington,Washington,Washington,واشنطن,Вашингтон,华盛顿",
}
# Where a zone is not named by its city's present spelling.
_ZONES = {"Tirana": "Tirane", "Kyiv": "Kiev", "Bogotá": "Bogota", "Asunción": "Asuncion"}


def _cities(zones: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for name, zone in zones.items():
        if isinstance(zone, dict) and "exemplarCity" in zone:
            yield name, zone["exemplarCity"]
        elif isinstance(zone, dict):
            yield from _cities(zone)


def decks() -> Iterator[Deck]:
    capitals, countries, cities = map(unpacked, (CAPITALS, COUNTRIES, CITIES))
    facts = json.loads(capitals["countries.min.json"])

    def read(package: dict[str, bytes], file: str) -> list[Any]:
        return [json.loads(package[f"main/{code}/{file}.json"])["main"][code] for code in LANGUAGES]

    names = [each["localeDisplayNames"]["territories"] for each in read(countries, "territories")]
    zones = [dict(_cities(each["dates"]["timeZoneNames"]["zone"])) for each in read(cities, "timeZoneNames")]

    def row(code: str) -> dict[str, str]:
        capital = facts[code.upper()]["capital"]
        zone = _ZONES.get(capital, capital).replace(" ", "_")
        if code in _OTHER_CITIES:
            clues = _OTHER_CITIES[code].split(",")
        elif zone in zones[-1]:
            # A language that spells it as English does may have no entry.
            clues = [capital, *(each.get(zone, capital) for each in zones[1:])]
        else:
            raise SystemExit(f"The CLDR does not translate {capital}: add {code} to _OTHER_CITIES.")
        return {"file": f"flag:{code}", **named([each[code.upper()] for each in names]), **clued(clues)}

    notice = (
        f"Countries' names and most capitals' translations: the Unicode CLDR ({COUNTRIES}, {CITIES}).\n"
        f"Capitals: {CAPITALS}. Those that the CLDR lacks are model-translated.\n\n"
        f"{countries['LICENSE'].decode()}\n----\n\n{capitals['LICENSE'].decode()}"
    )

    def deck(deck_id: str, titles: str, cover: str, codes: str) -> Deck:
        rows, files = [*map(row, codes.split())], {"LICENSE.txt": notice}
        return Deck(
            deck_id, titles.split("|"), "geography", cover.split("|"), rows, "MIT and Unicode-3.0", files
        )

    yield deck(
        "flags",
        "World flags and capitals|Banderas y capitales del mundo|Bandeiras e capitais do mundo"
        "|Drapeaux et capitales du monde",
        "Brazil|Japan|Kenya",
        _WORLD,
    )
    yield deck(
        "flags-europe",
        "Flags of Europe|Banderas de Europa|Bandeiras da Europa|Drapeaux d’Europe",
        "Greece|Portugal|Sweden",
        _EUROPE,
    )
    yield deck(
        "flags-americas",
        "Flags of the Americas|Banderas de América|Bandeiras das Américas|Drapeaux des Amériques",
        "Mexico|Canada|Jamaica",
        _AMERICAS,
    )
