"""Chemical elements: a board has the symbols, and the clues are their names, model-translated."""

import re
from collections.abc import Iterator

from tools.pack_pictures import unpacked
from tools.shelf.folders import Deck, clued

PACKAGE = "chemical-elements@2.3.3"
# The first twenty, and those that a school meets after them. By atomic number, in `LANGUAGES` but English.
_TRANSLATIONS = """
1 Hidrógeno Hidrogênio Hydrogène Wasserstoff Idrogeno هيدروجين Гідроген 氢
2 Helio Hélio Hélium Helium Elio هيليوم Гелій 氦
3 Litio Lítio Lithium Lithium Litio ليثيوم Літій 锂
4 Berilio Berílio Béryllium Beryllium Berillio بيريليوم Берилій 铍
5 Boro Boro Bore Bor Boro بورون Бор 硼
6 Carbono Carbono Carbone Kohlenstoff Carbonio كربون Карбон 碳
7 Nitrógeno Nitrogênio Azote Stickstoff Azoto نيتروجين Нітроген 氮
8 Oxígeno Oxigênio Oxygène Sauerstoff Ossigeno أكسجين Оксиген 氧
9 Flúor Flúor Fluor Fluor Fluoro فلور Флуор 氟
10 Neón Neônio Néon Neon Neon نيون Неон 氖
11 Sodio Sódio Sodium Natrium Sodio صوديوم Натрій 钠
12 Magnesio Magnésio Magnésium Magnesium Magnesio مغنيسيوم Магній 镁
13 Aluminio Alumínio Aluminium Aluminium Alluminio ألومنيوم Алюміній 铝
14 Silicio Silício Silicium Silicium Silicio سيليكون Силіцій 硅
15 Fósforo Fósforo Phosphore Phosphor Fosforo فوسفور Фосфор 磷
16 Azufre Enxofre Soufre Schwefel Zolfo كبريت Сульфур 硫
17 Cloro Cloro Chlore Chlor Cloro كلور Хлор 氯
18 Argón Argônio Argon Argon Argon أرغون Аргон 氩
19 Potasio Potássio Potassium Kalium Potassio بوتاسيوم Калій 钾
20 Calcio Cálcio Calcium Calcium Calcio كالسيوم Кальцій 钙
22 Titanio Titânio Titane Titan Titanio تيتانيوم Титан 钛
26 Hierro Ferro Fer Eisen Ferro حديد Ферум 铁
28 Níquel Níquel Nickel Nickel Nichel نيكل Нікель 镍
29 Cobre Cobre Cuivre Kupfer Rame نحاس Купрум 铜
30 Zinc Zinco Zinc Zink Zinco زنك Цинк 锌
35 Bromo Bromo Brome Brom Bromo بروم Бром 溴
47 Plata Prata Argent Silber Argento فضة Аргентум 银
50 Estaño Estanho Étain Zinn Stagno قصدير Станум 锡
53 Yodo Iodo Iode Iod Iodio يود Йод 碘
78 Platino Platina Platine Platin Platino بلاتين Платина 铂
79 Oro Ouro Or Gold Oro ذهب Аурум 金
80 Mercurio Mercúrio Mercure Quecksilber Mercurio زئبق Меркурій 汞
82 Plomo Chumbo Plomb Blei Piombo رصاص Плюмбум 铅
92 Uranio Urânio Uranium Uran Uranio يورانيوم Уран 铀
"""
_ELEMENT = re.compile(r"number: (\d+),.*?symbol: '(\w+)',.*?name: '(\w+)'", re.DOTALL)


def decks() -> Iterator[Deck]:
    package = unpacked(PACKAGE)
    source = package["src/elementsAndIsotopes.ts"].decode()
    facts = {number: (symbol, name) for number, symbol, name in _ELEMENT.findall(source)}
    rows = [
        {"name": facts[number][0], **clued([facts[number][1], *names])}
        for number, *names in map(str.split, _TRANSLATIONS.strip().splitlines())
    ]
    notice = f"Symbols and English names: {PACKAGE}. The other names are model-translated.\n\n"
    titles = ["Chemical elements", "Elementos químicos", "Elementos químicos", "Éléments chimiques"]
    files = {"LICENSE.txt": notice + package["LICENSE"].decode()}
    yield Deck("elements", titles, "science", ["Au", "He", "Fe"], rows, "MIT", files)
