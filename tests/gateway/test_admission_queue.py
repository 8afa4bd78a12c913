"""The queue and the capacity by themselves, with a load that the test sets."""

import asyncio
import itertools
from types import SimpleNamespace

import pytest

from iconix_gateway.admission import queue as admission
from iconix_gateway.admission.capacity import Capacity
from iconix_gateway.admission.queue import AdmissionQueue, Lane
from iconix_gateway.admission.refusals import Refusals
from tests.support.waiting import until


class Bench:
    def __init__(self, busy):
        self.load, self.refusals = SimpleNamespace(busy=busy, lag=0), Refusals()
        self.queue = AdmissionQueue(self.load, self.refusals)
        self.admitted, self.refused = [], {}

    def offer(self, lane, name):
        applicant = SimpleNamespace(
            people=1,
            gone=False,
            admit=lambda: self.admitted.append(name),
            refuse=lambda seconds: self.refused.update({name: seconds}),
        )
        self.queue.offer(lane, applicant)
        return applicant


@pytest.mark.parametrize(("lane", "at_a_time"), [(Lane.NEW, 8), (Lane.RETURNING, 48)])
async def test_a_crowd_is_let_in_a_few_at_a_time_and_in_order(lane, at_a_time):
    bench = Bench(busy=0)
    for number in range(100):
        bench.offer(lane, number)
    counts = [0]
    while counts[-1] < 100:
        counts.append(len(bench.admitted))
        await asyncio.sleep(0)

    assert max(after - before for before, after in itertools.pairwise(counts)) == at_a_time
    assert bench.admitted == list(range(100))


async def test_a_busy_gateway_lets_in_those_returning_then_those_at_a_rooms_door_then_newcomers():
    bench = Bench(busy=1)
    for lane in reversed(Lane):
        bench.offer(lane, lane)

    await until("the returns", lambda: bench.admitted)
    assert bench.admitted == [Lane.RETURNING, Lane.RESEATING]
    bench.load.busy = 0.5
    await until("the others", lambda: bench.admitted == list(Lane))
    assert not bench.refusals.recent


async def test_a_lagging_gateway_lets_nobody_in_and_says_when_to_come_back(monkeypatch):
    for lane, terms in admission.TERMS.items():
        monkeypatch.setitem(admission.TERMS, lane, terms._replace(patience=0))
    bench = Bench(busy=0)
    bench.load.lag = 1
    for lane in Lane:
        bench.offer(lane, lane)

    await until("the refusals", lambda: len(bench.refused) == len(Lane))
    assert (bench.admitted, bench.refusals.recent) == ([], True)
    assert bench.refused[Lane.RETURNING] < bench.refused[Lane.NEW]


async def test_a_wait_for_a_seat_counts_as_being_kept_out_though_nobody_is_refused(monkeypatch):
    monkeypatch.setattr(admission, "_KEPT_OUT_SECONDS", 0.01)
    bench = Bench(busy=0)
    bench.load.lag = 1
    bench.offer(Lane.RESEATING, "host")

    await until("the excuse", lambda: bench.queue.keeps_people_out)
    bench.load.lag = 0
    await until("the admission", lambda: bench.admitted)
    assert (bench.queue.keeps_people_out, bench.refused) == (False, {})


async def test_no_work_is_done_for_someone_who_has_left():
    bench = Bench(busy=1)
    bench.offer(Lane.NEW, "left").gone = True
    bench.offer(Lane.NEW, "stayed")
    bench.load.busy = 0

    await until("the admission", lambda: bench.admitted)
    assert (bench.admitted, bench.refused) == (["stayed"], {})


async def test_past_its_bound_a_lane_refuses_at_once(monkeypatch):
    monkeypatch.setattr(admission, "_MOST_WAITING", 2)
    bench = Bench(busy=1)

    applicants = [bench.offer(Lane.NEW, number) for number in range(3)]

    assert list(bench.refused) == [2]
    for applicant in applicants:
        applicant.gone = True


def fill(capacity, address, *, seated=False, returning=False):
    taken = 0
    while not (cause := capacity.against_connection(address, returning=returning)):
        capacity.connections.add(address, 1)
        capacity.in_rooms.add(address, seated)
        taken += 1
    return taken, cause


def test_one_address_in_no_room_gets_half_of_what_is_left_and_a_school_in_rooms_the_rest():
    capacity = Capacity(10_000)

    assert fill(capacity, "idler") == (pytest.approx(5000, abs=1), "address")
    assert fill(capacity, "school", seated=True) == (pytest.approx(4000, abs=1), "connections")
    assert fill(capacity, "school", seated=True, returning=True) == (700, "connections")
    assert capacity.against_request("probe") is None
