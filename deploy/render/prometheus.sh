#!/bin/sh
# Render chooses the services' host names, and Prometheus reads no variables in its configuration.
# HOST-discovery resolves to every instance of a service.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
config=$(mktemp)
sed -e "s|names: \[gateway\]|names: [${GATEWAY_HOST:?}-discovery]|" \
    -e "s|names: \[caller\]|names: [${CALLER_HOST:?}-discovery]|" \
    -e "s|\[alerts.yml\]|[$here/alerts.yml]|" \
    -e '/# Render runs no probe/,$d' \
    "$here/prometheus.yml" > "$config"
exec prometheus --config.file="$config" "$@"
