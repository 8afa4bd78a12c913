"""Writes the Grafana dashboard, and the chart's copy of it and of the alerts. `--check` only compares."""

import json
import math
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

DEPLOY = Path(__file__).resolve().parents[1] / "deploy"
SOURCE = {"type": "prometheus", "uid": "${datasource}"}
COLUMNS = 24


@dataclass(frozen=True)
class Panel:
    title: str
    unit: str
    queries: dict[str, str]
    """By legend."""
    kind: str = "timeseries"
    limits: tuple[tuple[str, float | None], ...] = (("text", None),)
    """A figure's colours, and the value at which each begins."""


def figure(title: str, query: str, unit: str = "short", **options: Any) -> Panel:
    return Panel(title, unit, {title: query}, "stat", **options)


def rate(counter: str, by: str = "") -> str:
    return f"sum by ({by}) (rate({counter}[$__rate_interval]))"


def quantile(share: float, histogram: str, by: str = "") -> str:
    return f"histogram_quantile({share}, {rate(f'{histogram}_bucket', f'le, {by}' if by else 'le')})"


def spread(histogram: str) -> dict[str, str]:
    return {"median": quantile(0.5, histogram), "99th percentile": quantile(0.99, histogram)}


def budget(store: str) -> dict[str, str]:
    return {"used": f"max({store}_bytes)", "budget": f"max({store}_budget_bytes)"}


BOTH = 'job=~"iconix-gateway|iconix-caller"'
PROCESS = "{{job}} {{instance}}"
REPLICAS = (("red", None), ("orange", 1), ("green", 2))

ROWS = {
    "Now": [
        figure("Connections", "sum(iconix_connections)"),
        figure("Rooms", "sum(iconix_rooms)"),
        figure("Gateways", 'sum(up{job="iconix-gateway"}) or vector(0)', limits=REPLICAS),
        figure("Callers", 'sum(up{job="iconix-caller"}) or vector(0)', limits=REPLICAS),
        figure("Reaching Redis", "avg(iconix_redis_up)", "percentunit", limits=(("red", None), ("green", 1))),
        figure(
            "Alerts",
            'count(ALERTS{alertname=~"Iconix.+",alertstate="firing"}) or vector(0)',
            limits=(("green", None), ("red", 1)),
        ),
    ],
    "What players feel": [
        Panel("Call lateness", "s", spread("iconix_call_lateness_seconds")),
        Panel("Oldest overdue timer", "s", {"overdue": "max(iconix_oldest_overdue_timer_seconds)"}),
        Panel("Command duration", "s", spread("iconix_command_duration_seconds")),
        Panel("Commands by outcome", "ops", {"{{outcome}}": rate("iconix_commands_total", "outcome")}),
    ],
    "Objectives": [
        Panel("Burn in the last hour", "short", {"{{objective}}": 'iconix:objective_burn{window="1h"}'}),
        Panel("Probe runs", "ops", {"{{outcome}}": rate("iconix_probe_runs_total", "outcome")}),
        Panel("Probe duration", "s", {"last run": "max(iconix_probe_duration_seconds)"}),
    ],
    "Admission": [
        Panel("Gateway busy", "percentunit", {"{{instance}}": "iconix_gateway_busy_ratio"}),
        Panel(
            "Sockets, of capacity",
            "percentunit",
            {"{{instance}}": "iconix_connection_capacity_used / iconix_connection_capacity"},
        ),
        Panel("Waiting to get in", "short", {"{{lane}}": "sum by (lane) (iconix_admission_waiting)"}),
        Panel("Turned away", "ops", {"{{cause}}": rate("iconix_admission_refusals_total", "cause")}),
    ],
    "Play": [
        Panel(
            "Connections by transport", "short", {"{{transport}}": "sum by (transport) (iconix_connections)"}
        ),
        Panel("Rooms by phase", "short", {"{{phase}}": "sum by (phase) (iconix_rooms)"}),
        Panel("Commands by event", "ops", {"{{event}}": rate("iconix_commands_total", "event")}),
        Panel(
            "Calls and timers",
            "ops",
            {
                "calls": rate("iconix_calls_total"),
                "timer: {{kind}}": rate("iconix_timers_fired_total", "kind"),
            },
        ),
    ],
    "Delivery": [
        Panel("Rooms followed", "short", {"{{instance}}": "sum by (instance) (iconix_subscribed_rooms)"}),
        Panel(
            "Room messages received", "ops", {"{{instance}}": rate("iconix_room_messages_total", "instance")}
        ),
        Panel("Resyncs", "ops", {"{{cause}}": rate("iconix_resyncs_total", "cause")}),
        Panel("Relayed polls", "ops", {"{{outcome}}": rate("iconix_relayed_polls_total", "outcome")}),
        Panel(
            "Dropped",
            "ops",
            {
                "slow readers": rate("iconix_slow_readers_dropped_total"),
                "dead gateways": rate("iconix_gateways_swept_total"),
            },
        ),
    ],
    "What people store": [
        Panel("Saved games' storage", "bytes", budget("iconix_saved_storage")),
        Panel(
            "Saved games",
            "short",
            {
                "games": "max(iconix_saved_games)",
                "refused an hour: {{limit}}": "sum by (limit) (increase(iconix_saved_refusals_total[1h]))",
            },
        ),
        Panel("Deck storage", "bytes", budget("iconix_deck_storage")),
        Panel("Picture store", "bytes", budget("iconix_picture_storage")),
        Panel(
            "Studio decks",
            "short",
            {
                "decks": "max(iconix_studio_decks)",
                "reported in the last hour": "sum(increase(iconix_deck_reports_total[1h]))",
                "open reports of any kind": "sum(max by (kind, deck) (iconix_open_reports))",
            },
        ),
        Panel(
            "Uploads",
            "ops",
            {
                "{{outcome}}": rate("iconix_uploads_total", "outcome"),
                "refused: {{code}}": rate("iconix_studio_refusals_total", "code"),
            },
        ),
        Panel("Time to decode an upload", "s", spread("iconix_upload_decode_seconds")),
    ],
    "Redis": [
        Panel(
            "Redis memory, of the fullest primary",
            "bytes",
            {
                "used": "max(iconix_redis_memory_used_bytes)",
                "limit": "max(iconix_redis_memory_max_bytes) > 0",
            },
        ),
        Panel(
            "Primaries",
            "short",
            {
                "known": "max(sum by (job, instance) (iconix_redis_primaries))",
                "not answering": 'max(iconix_redis_primaries{state="down"})',
            },
        ),
        Panel("Redis errors", "ops", {"{{job}}": rate("iconix_redis_errors_total", "job")}),
        Panel("Commit retries", "ops", {"{{job}}": rate("iconix_commit_retries_total", "job")}),
    ],
    "Processes": [
        Panel(
            "Event-loop lag, 99th percentile",
            "s",
            {PROCESS: quantile(0.99, "iconix_event_loop_lag_seconds", "job, instance")},
        ),
        Panel(
            "CPU, of one core",
            "percentunit",
            {PROCESS: rate(f"process_cpu_seconds_total{{{BOTH}}}", "job, instance")},
        ),
        Panel("Memory", "bytes", {PROCESS: f"process_resident_memory_bytes{{{BOTH}}}"}),
        Panel("Versions", "short", {"{{job}} {{version}}": "count by (job, version) (iconix_build_info)"}),
    ],
}


def in_namespace(query: str) -> str:
    """Narrows each metric to the chosen Kubernetes namespace. "All" also matches series that have none."""

    def narrow(metric: re.Match[str]) -> str:
        matchers = filter(None, [metric[2], 'namespace=~"$namespace"'])
        return f"{metric[1]}{{{','.join(matchers)}}}"

    return re.sub(r"\b(iconix[_:]\w+|process_\w+|up|ALERTS)\b(?:\{(.*?)\})?", narrow, query)


def drawn(panel: Panel) -> dict[str, Any]:
    stat = panel.kind == "stat"
    defaults: dict[str, Any] = {"unit": panel.unit, "min": 0}
    if stat:
        steps = [{"color": colour, "value": start} for colour, start in panel.limits]
        defaults["thresholds"] = {"mode": "absolute", "steps": steps}
    return {
        "type": panel.kind,
        "title": panel.title,
        "datasource": SOURCE,
        "fieldConfig": {"defaults": defaults, "overrides": []},
        "targets": [
            {
                "refId": letter,
                "expr": in_namespace(query),
                "legendFormat": legend,
                "instant": stat,
                "range": not stat,
            }
            for letter, (legend, query) in zip("ABCD", panel.queries.items(), strict=False)
        ],
    }


def dashboard() -> str:
    panels: list[dict[str, Any]] = []
    top = 0
    for title, row in ROWS.items():
        panels.append({"type": "row", "title": title, "gridPos": {"x": 0, "y": top, "w": COLUMNS, "h": 1}})
        across, height = (len(row), 4) if row[0].kind == "stat" else (4 if len(row) <= 4 else 3, 8)
        for index, panel in enumerate(row):
            line, column = divmod(index, across)
            place = {"x": column * COLUMNS // across, "y": top + 1 + line * height}
            panels.append(drawn(panel) | {"gridPos": place | {"w": COLUMNS // across, "h": height}})
        top += 1 + math.ceil(len(row) / across) * height
    variables = [
        {"name": "datasource", "label": "Data source", "type": "datasource", "query": "prometheus"},
        {
            "name": "namespace",
            "label": "Namespace",
            "type": "query",
            "datasource": SOURCE,
            "query": "label_values(iconix_build_info, namespace)",
            "refresh": 2,
            "includeAll": True,
            "allValue": ".*",
            "current": {"text": "All", "value": "$__all"},
        },
    ]
    board = {
        "uid": "iconix",
        "title": "Iconix Bingo",
        "description": "Generated by tools/generate_monitoring.py.",
        "schemaVersion": 39,
        "graphTooltip": 1,
        "refresh": "10s",
        "time": {"from": "now-1h", "to": "now"},
        "templating": {"list": variables},
        "panels": [{"id": number, **panel} for number, panel in enumerate(panels, 1)],
    }
    return json.dumps(board, indent=2) + "\n"


def alerts() -> str:
    text = (DEPLOY / "prometheus/alerts.yml").read_text()
    header = "# Generated from deploy/prometheus/alerts.yml by tools/generate_monitoring.py.\n"
    return header + text[text.index("groups:") :]


def main() -> int:
    files = {
        DEPLOY / "grafana/dashboards/iconix.json": dashboard(),
        # A chart can read no file outside its folder.
        DEPLOY / "helm/iconix/files/dashboard.json": json.dumps(json.loads(dashboard())) + "\n",
        DEPLOY / "helm/iconix/files/alerts.yml": alerts(),
    }
    for path, text in files.items():
        if "--check" not in sys.argv:
            path.write_text(text)
        elif path.read_text() != text:
            print(f"{path} is stale: run tools/generate_monitoring.py.", file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
