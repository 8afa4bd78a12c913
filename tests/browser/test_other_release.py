"""A page that stays open through an upgrade, or a copy on itch.io, meets a gateway of another release."""

import re

from playwright.async_api import expect

AS_A_COPY = """new MutationObserver((_, observer) => {
    if (!document.head) return;
    const meta = Object.assign(document.createElement("meta"), { name: "iconix-backend" });
    document.head.append(Object.assign(meta, { content: location.origin }));
    observer.disconnect();
}).observe(document, { childList: true, subtree: true })"""


async def from_another_release(tab, *, loads):
    """For its first `loads` the page names another build. To it, `hints` is a setting of the future."""
    navigations = []
    tab.page.on("request", lambda request: request.is_navigation_request() and navigations.append(request))

    def relay(page_end):
        server_end = page_end.connect_to_server()
        if len(navigations) <= loads:
            page_end.on_message(lambda text: server_end.send(re.sub('"build":"', r"\g<0>old", text)))
            server_end.on_message(lambda text: page_end.send(text.replace('"hints":', '"future":')))

    await tab.page.route_web_socket("**/socket.io/**", relay)
    return navigations


async def test_the_page_reloads_between_rounds_and_only_once(cluster, tabs, party):
    room, tab = await party.playing(cluster, 1), await tabs.blank()
    navigations = await from_another_release(tab, loads=99)
    await tab.page.clock.install()
    await tab.page.goto(f"{cluster.gateways[0].url}/#code={room.code}")
    await tab.on("round")
    await tab.page.clock.run_for(10_000)
    await room.cover_row(room.host)
    await tab.has_calls(len(room.host.called))
    assert len(navigations) == 1

    async with tab.page.expect_event("load"):
        await room.host.ok("callBingo")
        await tab.on("result")
        await tab.page.clock.fast_forward(5000)
    await tab.on("result")
    await tab.page.clock.fast_forward(60_000)
    await room.host.ok("restartGame")
    await tab.on("round")
    assert len(navigations) == 2


async def test_the_gateways_own_page_is_told_of_no_other_release(cluster, tabs):
    tab, frames = await tabs.blank(), []
    tab.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    tab.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: frames.append(frame)))
    await tab.page.goto(cluster.gateways[0].url)
    await tab.create()
    assert ['"build":"' in "".join(frames), "otherRelease" in "".join(frames)] == [True, False]


async def test_a_room_that_it_cannot_show_reloads_the_page_at_once(cluster, tabs, party):
    room, tab = await party.playing(cluster, 1), await tabs.blank()
    await from_another_release(tab, loads=1)
    await tab.page.goto(f"{cluster.gateways[0].url}/#code={room.code}")
    board = await tab.card()

    async with tab.page.expect_event("load"):
        await room.host.ok("configureRoom", hints=True)

    assert await tab.card() == board


async def test_a_copy_plays_what_it_can_and_links_to_the_gateways_page_for_the_rest(cluster, tabs, party):
    room, tab = await party.playing(cluster, 1), await tabs.blank(script=AS_A_COPY)
    navigations, url = await from_another_release(tab, loads=99), cluster.gateways[0].url
    await tab.page.goto(f"{url}/#code={room.code}")
    await tab.on("round")

    await room.host.ok("configureRoom", hints=True)

    link = tab.page.get_by_role("link", name="Open the game")
    await expect(link).to_have_attribute("href", f"{url}/#code={room.code}")
    await tab.axe()
    await tab.press("Exit to Menu")
    await tab.on("menu")
    assert len(navigations) == 1
