import http.server
import json
import queue
import threading

from tests.console.operating import Console, coming_from
from tests.decks.studio.client import Client, content
from tests.store.test_saved_games import upload_logo


async def test_every_route_needs_the_token_and_the_consoles_own_page(console, cluster):
    paths = (await console.ok("GET", "/openapi.json"))["paths"]
    assert {"/admin/api/reports", "/admin/api/notice"} < paths.keys()
    for path, methods in paths.items():
        for method in methods:
            request = method.upper(), path.removeprefix("/admin/api").replace("{", "").replace("}", "")
            await console.holding(None).refused(401, "wrong_key", *request)
            # Players' pages may be on itch.io, which is anyone's to publish on.
            for headers in ({"Origin": "https://html.itch.zone"}, {"Sec-Fetch-Site": "same-site"}):
                answer = await console.ask(*request, headers=headers)
                assert (answer.status, "Access-Control-Allow-Origin" in answer.headers) == (403, False)
    await console.ok("GET", "/log", headers={"Origin": cluster.gateways[1].url})


async def test_wrong_tokens_lock_out_their_address_on_every_gateway(console, cluster, http):
    guesser = Console(http, f"{cluster.gateways[0].url}/admin/api", "wrong")
    for _ in range(10):
        await guesser.refused(401, "wrong_key", "GET", "/log", headers=coming_from("192.0.2.1"))
    await console.refused(429, "address_limit", "GET", "/log", headers=coming_from("192.0.2.1"))
    await console.ok("GET", "/log", headers=coming_from("192.0.2.2"))


async def test_a_schools_own_service(start_cluster, party, http):
    posted = queue.Queue()
    with _webhook(posted) as hook:
        threading.Thread(target=hook.handle_request, daemon=True).start()
        env = {
            "ICONIX_STAFF_PASSPHRASE": "tiza azul",
            "ICONIX_SITE_NAME": "Escuela Juárez",
            "ICONIX_CONTACT_URL": "mailto:it@school.example",
            "ICONIX_REPORT_WEBHOOK": f"http://127.0.0.1:{hook.server_port}/hook",
        }
        [gateway] = start_cluster(gateways=1, env=env).gateways
        assert [gateway.status(path) for path in ("/admin", "/admin/api/reports", "/console/index.html")] == [
            404
        ] * 3
        teacher, pupil = await party.connect(gateway), await party.connect(gateway)
        site = pupil.welcome["site"]
        assert (site["name"], site["staffOnly"], site["takesReports"]) == ("Escuela Juárez", True, False)
        for fields in ({}, {"passphrase": "tiza"}):
            assert (await pupil.ask("createGame", **fields))["reason"] == "staff_only"
        assert (await pupil.ask("quickPlay"))["reason"] == "tables_off"
        code = (await teacher.ok("createGame", passphrase=" tiza azul"))["lobbyCode"]
        await pupil.ok("joinGame", lobbyCode=code, name="Ana")
        assert (await upload_logo(gateway, (await teacher.ok("saveRoom"))["hostKey"]))[1][
            "code"
        ] == "passphrase"
        visitor = Client(http, gateway.url)
        await visitor.refused(401, "passphrase", "POST", "/decks", content())
        await visitor.ok("POST", "/decks", content(), headers={"X-Passphrase": "tiza%20azul"})

        await teacher.ok("reportAbuse", about="name", playerId=pupil.id, reason="personal", note="Ana Ruiz")
        announced = posted.get(timeout=20)
    assert json.loads(announced)["text"] == "Escuela Juárez: a player has reported a name (personal)."
    assert ("Ana" in announced, code in announced) == (False, False)


def _webhook(posted):
    class Handler(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            posted.put(self.rfile.read(int(self.headers["Content-Length"])).decode())
            self.send_response_only(204)
            self.end_headers()

    return http.server.HTTPServer(("127.0.0.1", 0), Handler)
