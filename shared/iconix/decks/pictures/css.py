"""The styles in an SVG, less anything that could load something."""

from collections.abc import Iterable
from typing import Any

import tinycss2

from iconix.decks.model.remarks import Say
from iconix.decks.pictures.svg_words import FUNCTIONS, PROPERTIES


def _inert(tokens: Iterable[Any]) -> bool:
    return all(_inert_token(token) for token in tokens)


def _inert_token(token: Any) -> bool:
    match token.type:
        case "url":
            return bool(token.value.startswith("#"))
        case "function" if token.lower_name == "url":
            parts = [part for part in token.arguments if part.type != "whitespace"]
            return len(parts) == 1 and parts[0].type == "string" and parts[0].value.startswith("#")
        case "function":
            return token.lower_name in FUNCTIONS and _inert(token.arguments)
        case "() block" | "[] block":
            return _inert(token.content)
    return token.type not in ("error", "at-keyword", "{} block")


def is_inert(value: str) -> bool:
    """For an attribute. With no bracket it has no function, and long path data need not be parsed."""
    return "(" not in value or _inert(tinycss2.parse_component_value_list(value))


def clean_declarations(source: str | list[Any], left_out: set[Say]) -> str:
    kept = []
    for each in tinycss2.parse_blocks_contents(source, skip_comments=True, skip_whitespace=True):
        if each.type != "declaration":
            continue
        if not _inert(each.value):
            left_out.add(Say.outside_styles)
        elif each.lower_name in PROPERTIES or each.name.startswith("--"):
            kept.append(each.serialize())
    return ";".join(kept)


def clean_sheet(source: str, left_out: set[Say]) -> str:
    kept = []
    for rule in tinycss2.parse_stylesheet(source, skip_comments=True, skip_whitespace=True):
        if rule.type == "at-rule":
            left_out.add(Say.fonts if rule.lower_at_keyword == "font-face" else Say.at_rules)
        elif rule.type == "qualified-rule" and _inert(rule.prelude):
            kept.append(f"{tinycss2.serialize(rule.prelude)}{{{clean_declarations(rule.content, left_out)}}}")
    return "".join(kept)
