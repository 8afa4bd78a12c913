# Generated from deploy/prometheus/alerts.yml by tools/generate_monitoring.py.
groups:
  - name: iconix
    rules:
      # The gateways measure this, so it fires with no caller left to scrape.
      - alert: IconixCallsStopped
        expr: max by (namespace) (iconix_oldest_overdue_timer_seconds) > 5
        for: 30s
        labels: { severity: critical }
        annotations:
          summary: Calls have stopped. The oldest is {{ $value | humanizeDuration }} overdue.
          runbook: docs/operations.md#iconixcallsstopped

      - alert: IconixCallsLate
        expr: histogram_quantile(0.99, sum by (namespace, le) (rate(iconix_call_lateness_seconds_bucket[2m]))) > 0.25
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: One call in a hundred is {{ $value | humanizeDuration }} late or more.
          runbook: docs/operations.md#iconixcallslate

      # A replica that DNS no longer lists has no `up` at all, so the other service's targets supply the zero.
      - alert: IconixNoCaller
        expr: >-
          (sum by (namespace) (up{job="iconix-caller"})
          or 0 * sum by (namespace) (up{job="iconix-gateway"})) < 1
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: No caller answers, so no game gets its calls.
          runbook: docs/operations.md#iconixnocaller

      - alert: IconixNoGateway
        expr: >-
          (sum by (namespace) (up{job="iconix-gateway"})
          or 0 * sum by (namespace) (up{job="iconix-caller"})
          or 0 * absent(up{job=~"iconix-gateway|iconix-caller"})) < 1
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: No gateway answers, so nobody can play.
          runbook: docs/operations.md#iconixnogateway

      # Other refusals, such as a wrong code or a false claim, are part of the game.
      - alert: IconixCommandsFailing
        expr: >-
          (sum by (namespace) (rate(iconix_commands_total{outcome="unavailable"}[2m]))
          or 0 * sum by (namespace) (rate(iconix_commands_total[2m])))
          / sum by (namespace) (rate(iconix_commands_total[2m])) > 0.02
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: "{{ $value | humanizePercentage }} of players' commands fail."
          runbook: docs/operations.md#iconixcommandsfailing

      - alert: IconixCommandsSlow
        expr: histogram_quantile(0.99, sum by (namespace, le) (rate(iconix_command_duration_seconds_bucket[2m]))) > 0.5
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: One command in a hundred takes {{ $value | humanizeDuration }} or more.
          runbook: docs/operations.md#iconixcommandsslow

      - alert: IconixProcessOverloaded
        expr: >-
          histogram_quantile(0.9, sum by (namespace, job, instance, le)
          (rate(iconix_event_loop_lag_seconds_bucket[2m]))) > 0.1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} keeps its work waiting for {{ $value | humanizeDuration }}."
          runbook: docs/operations.md#iconixprocessoverloaded

      - alert: IconixRedisAway
        expr: avg by (namespace) (iconix_redis_up) < 1
        for: 30s
        labels: { severity: critical }
        annotations:
          summary: Only {{ $value | humanizePercentage }} of the processes can reach Redis.
          runbook: docs/operations.md#iconixredisaway

      # A limit of 0 means none, and then there is nothing to compare with.
      - alert: IconixRedisNearlyFull
        expr: >-
          max by (namespace) (iconix_redis_memory_used_bytes)
          / (max by (namespace) (iconix_redis_memory_max_bytes) > 0) > 0.8
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: Redis has used {{ $value | humanizePercentage }} of its memory.
          runbook: docs/operations.md#iconixredisnearlyfull

      # This and the next come before anyone is refused.
      - alert: IconixGatewayBusy
        expr: max by (namespace, instance) (avg_over_time(iconix_gateway_busy_ratio[1m])) > 0.7
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} is busy {{ $value | humanizePercentage }} of the time."
          runbook: docs/operations.md#iconixgatewaybusy

      - alert: IconixGatewayNearlyFull
        expr: max by (namespace, instance) (iconix_connection_capacity_used / iconix_connection_capacity) > 0.75
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} holds {{ $value | humanizePercentage }} of the sockets that it can."
          runbook: docs/operations.md#iconixgatewaynearlyfull

      # One address that is refused for holding too many sockets harms nobody else.
      - alert: IconixTurningPeopleAway
        expr: sum by (namespace) (rate(iconix_admission_refusals_total{cause!="address"}[1m])) > 0.1
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $value | humanize }} attempts to get in are refused each second."
          runbook: docs/operations.md#iconixturningpeopleaway

      - alert: IconixDeckStorageNearlyFull
        expr: >-
          max by (namespace) (iconix_deck_storage_bytes)
          / (max by (namespace) (iconix_deck_storage_budget_bytes) > 0) > 0.8
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Decks have used {{ $value | humanizePercentage }} of their budget.
          runbook: docs/operations.md#iconixdeckstoragenearlyfull

      - alert: IconixPictureStorageNearlyFull
        expr: >-
          max by (namespace) (iconix_picture_storage_bytes)
          / clamp_min(max by (namespace) (iconix_picture_storage_budget_bytes), 1)
          * sgn(max by (namespace) (iconix_picture_storage_budget_bytes)) > 0.8
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Pictures have used {{ $value | humanizePercentage }} of their budget.
          runbook: docs/operations.md#iconixpicturestoragenearlyfull

      # Callers sweep the store, so this needs no visitor.
      - alert: IconixPictureStoreFailing
        expr: sum by (namespace) (increase(iconix_picture_store_failures_total[5m])) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The picture store fails requests.
          runbook: docs/operations.md#iconixpicturestorefailing

      - alert: IconixDeckReported
        expr: max by (namespace, deck) (iconix_open_reports{kind="deck"}) > 0
        labels: { severity: warning }
        annotations:
          summary: A player has reported the deck {{ $labels.deck }}.
          runbook: docs/operations.md#iconixdeckreported

      - alert: IconixRoomReported
        expr: max by (namespace, kind) (iconix_open_reports{kind!="deck"}) > 0
        labels: { severity: warning }
        annotations:
          summary: A player has reported a {{ $labels.kind }}.
          runbook: docs/operations.md#iconixroomreported

      - alert: IconixSavedStorageNearlyFull
        expr: >-
          max by (namespace) (iconix_saved_storage_bytes)
          / (max by (namespace) (iconix_saved_storage_budget_bytes) > 0) > 0.8
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Saved games have used {{ $value | humanizePercentage }} of their budget.
          runbook: docs/operations.md#iconixsavedstoragenearlyfull

      # A probe that cannot be scraped has only its `up`.
      - alert: IconixProbeFailing
        expr: min by (namespace) (iconix_probe_success or up{job="iconix-probe"}) < 1
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: The probe cannot play a round, so browsers probably cannot either.
          runbook: docs/operations.md#iconixprobefailing

  # docs/probe.md states the two objectives. Each allows 0.5% of misses.
  - name: iconix-objectives
    rules:
      - record: iconix:objective_misses:rate5m
        labels: { objective: join }
        expr: >-
          sum by (namespace) (rate(iconix_commands_total{event="joinGame",outcome="unavailable"}[5m])
          or rate(iconix_probe_runs_total{outcome=~"page|scripts|connection|join"}[5m]))
      - record: iconix:objective_events:rate5m
        labels: { objective: join }
        expr: >-
          sum by (namespace) (rate(iconix_commands_total{event="joinGame"}[5m])
          or rate(iconix_probe_runs_total{outcome=~"page|scripts|connection|join"}[5m]))
      - record: iconix:objective_misses:rate5m
        labels: { objective: call }
        expr: >-
          sum by (namespace) (rate(iconix_call_lateness_seconds_count[5m])
          - ignoring (le) rate(iconix_call_lateness_seconds_bucket{le="0.5"}[5m])
          or rate(iconix_probe_runs_total{outcome="call"}[5m]))
      - record: iconix:objective_events:rate5m
        labels: { objective: call }
        expr: >-
          sum by (namespace) (rate(iconix_call_lateness_seconds_count[5m])
          or rate(iconix_probe_runs_total{outcome="call"}[5m]))

      # With nothing to count the burn is 0. It must not be NaN, which `min` would pass over.
      - record: iconix:objective_burn
        labels: { window: 5m }
        expr: iconix:objective_misses:rate5m / clamp_min(iconix:objective_events:rate5m, 1e-9) / 0.005
      - record: iconix:objective_burn
        labels: { window: 30m }
        expr: >-
          sum_over_time(iconix:objective_misses:rate5m[30m])
          / clamp_min(sum_over_time(iconix:objective_events:rate5m[30m]), 1e-9) / 0.005
      - record: iconix:objective_burn
        labels: { window: 1h }
        expr: >-
          sum_over_time(iconix:objective_misses:rate5m[1h])
          / clamp_min(sum_over_time(iconix:objective_events:rate5m[1h]), 1e-9) / 0.005
      - record: iconix:objective_burn
        labels: { window: 6h }
        expr: >-
          sum_over_time(iconix:objective_misses:rate5m[6h])
          / clamp_min(sum_over_time(iconix:objective_events:rate5m[6h]), 1e-9) / 0.005

      - alert: IconixObjectiveBurningFast
        expr: min by (namespace, objective) (iconix:objective_burn{window=~"1h|5m"}) > 14.4
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: At this rate, the month's allowance of missed {{ $labels.objective }}s lasts two days at most.
          runbook: docs/operations.md#iconixobjectiveburningfast

      - alert: IconixObjectiveBurningSlowly
        expr: min by (namespace, objective) (iconix:objective_burn{window=~"6h|30m"}) > 6
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: At this rate, the month's allowance of missed {{ $labels.objective }}s lasts five days at most.
          runbook: docs/operations.md#iconixobjectiveburningslowly
