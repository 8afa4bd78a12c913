#!/bin/sh
# Plays a game on a running Compose deployment, and finds it in Grafana. Needs curl and jq.
#
#   sh deploy/smoke.sh [HOW_MANY_GATEWAYS]
set -eu
cd "$(dirname "$0")/.."
gateways=${1:-2}
address() { echo "http://127.0.0.1:$(docker compose port "$1" 3000 | sed -n '1s/.*://p')"; }
game=$(address balancer)
grafana=$(address grafana)

get() { curl --fail --silent --show-error --retry 20 --retry-delay 2 --retry-all-errors "$@"; }

holds() {
    echo "Checking that $1"
    get --get --data-urlencode "query=$1" "$grafana/api/datasources/proxy/uid/prometheus/api/v1/query" |
        jq --exit-status '.data.result | length > 0'
}

get --output /dev/null "$game/"
[ "$(curl --silent --output /dev/null --write-out '%{http_code}' "$game/metrics")" = 404 ]

# A deck lasts 54 seconds at this speed, so a round has to end. The bots fail if anything is lost.
docker compose exec -T gateway iconix bots http://balancer:3000 --rooms 2 --players 10 --duration 75 --quiet

get "$grafana/api/dashboards/uid/iconix" | jq --exit-status '.meta.provisioned'
holds "sum(up{job='iconix-gateway'}) == $gateways"
holds "count(sum by (instance) (iconix_commands_total{outcome='ok'}) > 0) == $gateways"
holds "iconix_probe_success == 1"
holds "sum(iconix_calls_total) > 0"
holds "sum(iconix_commands_total{event='callBingo',outcome='ok'}) > 0"
