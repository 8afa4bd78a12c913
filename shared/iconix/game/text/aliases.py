"""Generated names: an animal and a kind word, in Lotería's own language.

Every adjective is the same for either gender, and no animal is a playground insult.
"""

from functools import lru_cache

from iconix.game.text import names

_ANIMALS = (
    *("Jaguar", "Colibrí", "Ajolote", "Delfín", "Águila", "Tucán", "Koala", "Panda", "Tigre", "León"),
    *("Búho", "Castor", "Nutria", "Lince", "Puma", "Halcón", "Quetzal", "Cóndor", "Alpaca", "Canguro"),
    *("Pingüino", "Ardilla", "Abeja", "Cebra", "Gacela", "Pantera", "Cisne", "Erizo", "Ocelote", "Mapache"),
    *("Dragón", "Fénix", "Lémur", "Guepardo", "Armadillo", "Luciérnaga", "Coatí"),
)
_ADJECTIVES = (
    *("Veloz", "Feliz", "Valiente", "Audaz", "Amable", "Genial", "Brillante", "Alegre", "Ágil", "Noble"),
    *("Elegante", "Leal", "Sonriente", "Radiante", "Estelar", "Tenaz", "Cordial", "Jovial", "Fuerte"),
    *("Paciente", "Solar", "Lunar", "Musical", "Azul", "Tropical"),
)


@lru_cache(maxsize=4096)
def alias(start: int, number: int) -> str:
    """The name of a room's seat. The lists' lengths share no factor, so every pair comes up once."""
    laps, step = divmod(number - 1, len(_ANIMALS) * len(_ADJECTIVES))
    step += start
    name = f"{_ANIMALS[step % len(_ANIMALS)]} {_ADJECTIVES[step % len(_ADJECTIVES)]}"
    return names.with_suffix(name, f" {laps + 1}") if laps else name
