"""What a browser makes of a PNG and Pillow does not: its see-through colour at any depth, and its gamma."""

from PIL import Image

_DEPTH_AT = 24
_SRGB_GAMMA = 1 / 2.2


def with_its_transparency(image: Image.Image, data: bytes) -> Image.Image:
    """Pillow brings the pixels to 8 bits, but leaves the see-through colour at the file's own depth."""
    depth, key = data[_DEPTH_AT], image.info.get("transparency")
    if image.mode.startswith("I"):
        levels = image.convert("I")
        # Converting 16-bit grey directly would clip nearly all of it to white.
        image = levels.point(lambda level: level / 257).convert("L")
        if image.info.pop("transparency", None) is not None:
            image.putalpha(levels.point([255 * (level != key) for level in range(1 << 16)], "L"))
    elif image.mode == "L" and isinstance(key, int) and depth < 8:
        image.info["transparency"] = key * 255 // (2**depth - 1)
    elif image.mode == "RGB" and isinstance(key, tuple) and depth == 16:
        image.info["transparency"] = tuple(level >> 8 for level in key)
    return image


def with_its_gamma(image: Image.Image, source: Image.Image) -> Image.Image:
    """`image` is RGB or RGBA. A colour profile or an sRGB chunk outranks the gamma."""
    gamma = source.info.get("gamma")
    if not gamma or "srgb" in source.info or source.info.get("icc_profile"):
        return image
    power = _SRGB_GAMMA / gamma
    # As libpng judges: a correction of under 5% cannot be seen.
    if abs(power - 1) < 0.05:
        return image
    curve = [round(255 * (level / 255) ** power) for level in range(256)]
    return image.point(curve * 3 + list(range(256)) * (image.mode == "RGBA"))
