"""Every gateway measures the same storage, so take the gauges' maximum, not their sum."""

from prometheus_client import Counter, Gauge

STORED = Gauge("iconix_deck_storage_bytes", "Redis memory that decks take, as counted against their budget.")
BUDGET = Gauge("iconix_deck_storage_budget_bytes", "Redis memory that decks may take.")
DECKS = Gauge("iconix_studio_decks", "Studio decks, including deleted ones that a room still holds.")
PICTURES = Gauge("iconix_picture_storage_bytes", "What studio decks take of the picture store.")
PICTURE_BUDGET = Gauge("iconix_picture_storage_budget_bytes", "What they may take of it; 0 if there is none.")
COMPLAINTS = Counter("iconix_deck_reports", "Players' reports of a studio deck.")
