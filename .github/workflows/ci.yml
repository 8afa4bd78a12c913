name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          # The upgrade tests take the last release from the history.
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
      - name: Install promtool, which Ubuntu packages apart from Prometheus
        run: sudo apt-get update -qq && sudo apt-get install -y -qq --no-install-recommends promtool
      - run: bash .ci/run
      - run: make deploy-checks wheels
      - name: Check the blueprints against Render's schema
        run: pipx run check-jsonschema --schemafile https://render.com/schema/render.yaml.json render.yaml render.free.yaml

  long-tests:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: make long-tests </dev/null

  compose:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - name: Build the image and start everything
        run: docker compose up --build --detach --wait --scale gateway=3
      - name: Play a game through the balancer, and find it in Grafana
        run: sh deploy/smoke.sh 3
      - name: Build Render's monitoring images
        run: |
          docker build --file deploy/render/prometheus.Dockerfile .
          docker build --file deploy/render/grafana.Dockerfile .
      - if: failure()
        run: docker compose logs
