"""Every gateway reports the same storage, so take the gauges' maximum, not their sum."""

from prometheus_client import Counter, Gauge

STORED = Gauge("iconix_deck_storage_bytes", "Redis memory that decks take, as counted against their budget.")
BUDGET = Gauge("iconix_deck_storage_budget_bytes", "Redis memory that decks may take.")
DECKS = Gauge("iconix_studio_decks", "Studio decks, including deleted ones that a room still holds.")
COMPLAINTS = Counter("iconix_deck_reports", "Players' reports of a studio deck.")
