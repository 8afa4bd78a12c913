"""The page's check of the call order, against a server that is made to lie."""

import json
from hashlib import sha256

import pytest
from playwright.async_api import expect

from tests.browser.hosting.screens import NO_SUBTLE, watching

# Hands each of the server's events to a statement that may change it, before the page reads it.
LIAR = """{
    const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
    Object.defineProperty(MessageEvent.prototype, "data", {
        get() {
            const text = get.call(this);
            if (typeof text !== "string" || !text.startsWith("42[")) return text;
            const [name, event] = JSON.parse(text.slice(2));
            %s;
            return `42${JSON.stringify([name, event])}`;
        },
    });
}"""
OTHER_ORDER = list(range(54))
OTHER_PROOF = {
    "salt": "00",
    "order": OTHER_ORDER,
    "commitment": sha256(f"00:{','.join(map(str, OTHER_ORDER))}".encode()).hexdigest(),
}
OTHER_PROOF_SENT = f"if (name === 'roundRevealed') Object.assign(event.proof, {json.dumps(OTHER_PROOF)})"
OTHER_CALL_MADE = "if (name === 'newIcon' && event.number === 2) event.icon = (event.icon + 1) % 54"


async def win(room):
    await room.cover_row(room.host)
    await room.host.ok("callBingo")


@pytest.mark.parametrize(
    ("lie", "fault"),
    [(OTHER_PROOF_SENT, "not the one that was sealed"), (OTHER_CALL_MADE, "did not follow the sealed order")],
    ids=["another proof", "another call"],
)
async def test_a_tampered_round_is_reported_even_if_it_is_cut_short(cluster, tabs, party, lie, fault):
    room = await party.lobby(cluster, 1, callSpeed=0, tieWindowMs=1)
    tab = await tabs.invited(cluster.gateways[1], room, script=f"{NO_SUBTLE};{LIAR % lie}")
    await room.host.ok("startGame", force=True)
    await room.host.next("gameStarted")
    await room.call_until(lambda: len(room.host.called) == 2)
    await room.host.ok("restartGame")
    await expect(tab.error).to_contain_text("Round 1 failed the fairness check")
    await room.host.next("gameStarted", round=2)
    await win(room)

    await expect(tab.page.locator(".proof .failed")).to_contain_text("Round 2 failed the fairness check")
    await expect(tab.page.locator(".proof .failed")).to_contain_text(fault)
    await expect(tab.page.get_by_text("Checked:")).to_have_count(0)
    await tab.axe()


async def test_each_screen_vouches_only_for_what_it_saw_and_shows_how(cluster, tabs, party):
    room = await party.playing(cluster, 1, tieWindowMs=1)
    await room.call_until(lambda: len(room.host.called) == 3)
    late = await watching(tabs, cluster.gateways[0], room.code)
    [started] = room.host.seen("gameStarted")
    await late.sees(f"Call order sealed: {started['commitment'][:8]}")
    await win(room)
    absent = await watching(tabs, cluster.gateways[1], room.code)

    await absent.sees("Not checked: you came in after this round")
    await late.text("the order did not change after you came in, at call 3").click()
    seal, revealed = await late.page.locator(".proof dd").all_inner_texts()
    assert sha256(revealed.encode()).hexdigest() == seal == started["commitment"]
    await late.axe()
