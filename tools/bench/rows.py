"""The table: each row's load, and the most that each of its figures may be."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from tools.bench.loads import (
    bare_writes,
    floods,
    large_room,
    phones,
    play,
    promises,
    scaling,
    surges,
    uploads,
    visits,
)
from tools.bench.loads.crowds import Figures


@dataclass(frozen=True)
class Size:
    scale: float
    seconds: float
    baseline: bool

    def of(self, count: int, least: int = 1) -> int:
        return max(least, round(count * self.scale))


@dataclass(frozen=True)
class Row:
    title: str
    measure: Callable[[Size], Awaitable[Figures]]
    limits: Figures
    # Too long to repeat.
    once: bool = False


def _beside(ours: Figures, label: str, theirs: Figures, *compared: str) -> Figures:
    ratios = {f"{name}_over_{label}": ours[name] / theirs[name] for name in compared if theirs[name] > 0}
    return ours | {f"{label}_{name}": value for name, value in theirs.items()} | ratios


def _against_node(players: int, room: int | None) -> Callable[[Size], Awaitable[Figures]]:
    async def measure(size: Size) -> Figures:
        load = (size.of(players), room or size.of(players), size.seconds)
        if not size.baseline:
            return await play.play("iconix", *load)
        node = await play.play("node", *load)
        return _beside(
            await play.play("iconix", *load), "node", node, "cpu_us", "kib", "seating_s", "late_p99_ms"
        )

    return measure


async def _ten_thousand(size: Size) -> Figures:
    # Whole intervals, so that both crowds hear the same number of calls.
    seconds = 5 * max(1, round(size.seconds / 5))
    tenth = await play.play("iconix", size.of(1000), 20, seconds, speed=5000)
    whole = await play.play("iconix", size.of(10_000), 20, seconds, speed=5000, storm=True)
    return _beside(whole, "tenth", tenth, "cpu_us", "kib")


async def _gateways(size: Size) -> Figures:
    figures: Figures = {}
    for count in (1, 2, 4):
        measured = await play.spread(count, size.of(100, least=4))
        figures |= {f"{name}_with_{count}": value for name, value in measured.items()}
    return figures


async def _polling(size: Size) -> Figures:
    ours = await play.polling("iconix", size.of(1000), size.seconds, 5 * size.seconds)
    if not size.baseline:
        return ours
    node = await play.polling("node", size.of(1000), size.seconds, size.seconds)
    return _beside(ours, "node", node, "cpu_us")


def _surge(windows: float) -> Callable[[Size], Awaitable[Figures]]:
    return lambda size: surges.surge(size.of(500), size.of(8000), size.seconds / 2, size.seconds * windows)


def _visit(*, photos: bool) -> Callable[[Size], Awaitable[Figures]]:
    return lambda size: visits.visit(
        size.of(2000, least=20), size.seconds / 2, photos=photos, baseline=size.baseline
    )


def _mass_return(share: float) -> Callable[[Size], Awaitable[Figures]]:
    return lambda size: surges.mass_return(size.of(10_000), share)


async def _big_reconnects(size: Size) -> Figures:
    load = size.of(2000, least=2), size.of(10_000), size.seconds
    ours = await large_room.reconnects(*load)
    return _beside(ours, "bare", await bare_writes.bare_writes(*load), "watchers_late_p99_ms")


async def _idle_sockets(size: Size) -> Figures:
    figures: Figures = {}
    for idler in floods.IDLERS:
        measured = await floods.files(
            idler, size.of(10_000, least=1000), size.of(2000, least=20), size.seconds
        )
        figures |= {f"{idler}_{name}": value for name, value in measured.items()}
    return figures


async def _primaries(size: Size) -> Figures:
    figures: Figures = {}
    for count in (1, 2, 4):
        measured = await scaling.on_a_cluster(count, size.of(2000), size.seconds)
        figures |= {f"{name}_with_{count}": value for name, value in measured.items()}
    return figures | {"busiest_of_4_over_1": figures["busiest_cpu_with_4"] / figures["busiest_cpu_with_1"]}


_UNDISTURBED: Figures = {"late_p99_ms": 250, "mark_p99_ms": 400, "missing": 0}
_VISIT: Figures = {
    "requests": 15,
    "kb": 600,
    "files_over_socket": 2,
    "seated_p99_s": 5,
    "late_p99_ms": 50,
    "mark_p99_ms": 100,
    "visits_failed": 0,
    "missing": 0,
}
_ON_A_CORE: Figures = {"return_s": 8, "dropped_again": 0, "missing": 0}

ROWS = {
    "rooms-of-20": Row(
        "3,000 players in rooms of 20, a call a second",
        _against_node(3000, 20),
        {"cpu_us_over_node": 0.55, "kib": 8, "late_p99_ms_over_node": 0.5, "mark_p99_ms": 30, "missing": 0},
    ),
    "rooms-of-5": Row(
        "3,000 players in rooms of 5", _against_node(3000, 5), {"cpu_us_over_node": 0.7, "missing": 0}
    ),
    "big-room": Row(
        "One room of 2,000",
        _against_node(2000, None),
        {"seating_s_over_node": 3, "late_p99_ms": 150, "missing": 0},
    ),
    "ten-thousand": Row(
        "10,000 players at 5-second calls on one gateway, beside a tenth as many",
        _ten_thousand,
        {"cpu_us_over_tenth": 1.2, "kib_over_tenth": 1.2, "missing": 0, "return_s": 30, "lost_in_return": 0},
    ),
    "many-rooms": Row(
        "2,000 rooms at a call a second, with one caller",
        lambda size: play.many_rooms(size.of(2000), size.seconds),
        {"late_p99_ms": 100, "missing": 0},
    ),
    "gateways": Row(
        "100 rooms over 1, 2 and 4 gateways",
        _gateways,
        {
            f"{name}_with_{count}": 0
            for name in ("stray_events", "stray_rooms", "missing")
            for count in (1, 2, 4)
        },
    ),
    "surge": Row(
        "500 play on a quarter of a core, and 8,000 pages arrive in 10 s and try for 35",
        _surge(1.75),
        _UNDISTURBED | {"left_waiting_percent": 5},
    ),
    "long-surge": Row(
        "The same for 140 s, which outlasts the grace of the hosts who drop",
        _surge(7),
        {"rooms_ended": 0, "probes_missed": 0, "return_s": 10, "missing": 0},
        once=True,
    ),
    "visit": Row(
        "2,000 cold browsers follow an invite in 10 s, beside a room at play", _visit(photos=False), _VISIT
    ),
    "visit-photos": Row("The same with a deck of 54 photos", _visit(photos=True), _VISIT),
    "slow-phone": Row(
        "A phone on slow 4G, with a quarter of the CPU",
        lambda _: phones.first_screens(),
        {"lobby_s": 2.5, "largest_paint_s": 2.5},
    ),
    "printing": Row(
        "30 boards of 54 photos, as a PDF", lambda _: phones.printing(), {"pdf_s": 10, "pdf_mb": 15}
    ),
    "return": Row("10,000 return at once to a gateway on a core", _mass_return(1), _ON_A_CORE),
    "polling": Row(
        "1,000 on long-polling for 100 s, over two gateways behind round robin",
        _polling,
        {"cpu_us_over_node": 1, "late_p99_ms": 150, "growth_mib": 10, "missing": 0},
    ),
    "big-tie": Row(
        "2,000 tie in a room with 10,000 watchers",
        lambda size: large_room.tie(size.of(2000, least=2), size.of(10_000)),
        {"result_s": 2, "others_late_most_ms": 150, "claims_refused": 0, "missing": 0, "others_missing": 0},
    ),
    "big-reconnects": Row(
        "That room at a call a second, with two reconnects a second",
        _big_reconnects,
        {
            "roster_mb_a_second": 2,
            "late_p99_ms": 250,
            "watchers_late_p99_ms": 150,
            "missing": 0,
            "others_missing": 0,
        },
    ),
    "big-picks": Row(
        "That room with picked calls, of which each fifth is taken back",
        lambda size: large_room.picks(size.of(2000, least=2), size.of(10_000), size.seconds),
        {"players_have_it_s": 1, "others_late_most_ms": 150, "missing": 0, "others_missing": 0},
    ),
    "big-report": Row(
        "The cards report of 2,000 players and 50 rounds",
        lambda size: large_room.report(size.of(2000, least=2)),
        {"report_s": 0.5, "others_late_most_ms": 100, "boards_left_out": 0, "others_missing": 0},
        once=True,
    ),
    "seat-flood": Row(
        "One client joins a running room again and again with fresh tokens",
        lambda size: floods.seats(size.of(2000, least=40), size.seconds),
        _UNDISTURBED | {"latecomer_refused": 0},
    ),
    "idle-sockets": Row(
        "One address floods a gateway of 10,000 files with idle sockets; then a school of 2,000 comes",
        _idle_sockets,
        {
            f"{idler}_{name}": limit
            for idler in floods.IDLERS
            for name, limit in (_UNDISTURBED | {"school_left_out": 0}).items()
        },
        once=True,
    ),
    "uploads": Row(
        "1,000 play while 20 zips of 12-megapixel photos are under way",
        lambda size: uploads.beside_games(size.of(1000), size.of(20), size.seconds),
        {"late_p99_ms": 100, "uploads_failed": 0, "none_decoded": 0, "missing": 0},
    ),
    "public-tables": Row(
        "1,000 public tables of one person and bots, with one caller",
        lambda size: scaling.public_tables(size.of(1000), size.seconds),
        {"late_p99_ms": 100, "tables_shared": 0, "missing": 0},
    ),
    "primaries": Row(
        "2,000 rooms of 2 on a Redis Cluster of 1, 2 and 4 primaries",
        _primaries,
        {"busiest_of_4_over_1": 0.35}
        | {f"{name}_with_{count}": most for name, most in _UNDISTURBED.items() for count in (1, 2, 4)},
    ),
    "promises": Row(
        "The seconds that the failure tests took to recover, against what is promised",
        lambda _: promises.promised_times(),
        {"promises_missed": 0, "tests_failed": 0},
        once=True,
    ),
}
