# promtool test rules deploy/prometheus/alerts.test.yml
# A check with no `exp_alerts` expects silence.
rule_files: [alerts.yml]
evaluation_interval: 30s

tests:
  - name: Both callers vanish after five minutes, and leave nothing to scrape
    interval: 30s
    input_series:
      - { series: 'up{job="iconix-gateway"}', values: 1x20 }
      - { series: 'up{job="iconix-caller"}', values: 1x9 stale }
      - { series: 'iconix_oldest_overdue_timer_seconds{instance="a"}', values: 0x9 0+30x10 }
      - { series: 'iconix_oldest_overdue_timer_seconds{instance="b"}', values: 0x9 0+30x10 }
    alert_rule_test:
      - { alertname: IconixCallsStopped, eval_time: 5m }
      - alertname: IconixCallsStopped
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: Calls have stopped. The oldest is 1m 0s overdue.
              runbook: docs/operations.md#iconixcallsstopped
      - { alertname: IconixNoCaller, eval_time: 5m30s }
      - alertname: IconixNoCaller
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: No caller answers, so no game gets its calls.
              runbook: docs/operations.md#iconixnocaller
      - { alertname: IconixNoGateway, eval_time: 6m }

  - name: One replica of each is down, and the others carry on
    interval: 30s
    input_series:
      - { series: 'up{job="iconix-gateway",instance="a"}', values: 1x10 }
      - { series: 'up{job="iconix-gateway",instance="b"}', values: 0x10 }
      - { series: 'up{job="iconix-caller",instance="a"}', values: 1x10 }
      - { series: 'up{job="iconix-caller",instance="b"}', values: 0x10 }
    alert_rule_test:
      - { alertname: IconixNoCaller, eval_time: 5m }
      - { alertname: IconixNoGateway, eval_time: 5m }

  - name: One installation's callers do not hide the loss of another's
    interval: 30s
    input_series:
      - { series: 'up{job="iconix-caller",namespace="staging"}', values: 1x10 }
      - { series: 'up{job="iconix-caller",namespace="live"}', values: 0x10 }
    alert_rule_test:
      - alertname: IconixNoCaller
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: critical, namespace: live }
            exp_annotations:
              summary: No caller answers, so no game gets its calls.
              runbook: docs/operations.md#iconixnocaller

  - name: The gateways vanish
    interval: 30s
    input_series:
      - { series: 'up{job="iconix-gateway"}', values: 1x9 stale }
      - { series: 'up{job="iconix-caller"}', values: 1x20 }
    alert_rule_test:
      - { alertname: IconixNoGateway, eval_time: 5m30s }
      - alertname: IconixNoGateway
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: No gateway answers, so nobody can play.
              runbook: docs/operations.md#iconixnogateway

  - name: Nothing was ever found
    interval: 30s
    alert_rule_test:
      - alertname: IconixNoGateway
        eval_time: 2m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: No gateway answers, so nobody can play.
              runbook: docs/operations.md#iconixnogateway

  - name: Calls turn late after ten minutes
    interval: 30s
    input_series:
      - { series: 'iconix_call_lateness_seconds_bucket{le="0.25"}', values: 0+100x20 2000x20 }
      - { series: 'iconix_call_lateness_seconds_bucket{le="0.5"}', values: 0+100x20 2000+100x20 }
      - { series: 'iconix_call_lateness_seconds_bucket{le="+Inf"}', values: 0+100x20 2000+100x20 }
    alert_rule_test:
      - { alertname: IconixCallsLate, eval_time: 14m }
      - alertname: IconixCallsLate
        eval_time: 17m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: One call in a hundred is 497.5ms late or more.
              runbook: docs/operations.md#iconixcallslate

  - name: Commands turn slow after ten minutes
    interval: 30s
    input_series:
      - { series: 'iconix_command_duration_seconds_bucket{le="0.5"}', values: 0+100x20 2000x20 }
      - { series: 'iconix_command_duration_seconds_bucket{le="1"}', values: 0+100x20 2000+100x20 }
      - { series: 'iconix_command_duration_seconds_bucket{le="+Inf"}', values: 0+100x20 2000+100x20 }
    alert_rule_test:
      - { alertname: IconixCommandsSlow, eval_time: 14m }
      - alertname: IconixCommandsSlow
        eval_time: 17m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: One command in a hundred takes 995ms or more.
              runbook: docs/operations.md#iconixcommandsslow

  - name: One process falls behind after ten minutes
    interval: 30s
    input_series:
      - { series: 'iconix_event_loop_lag_seconds_bucket{instance="a",le="0.1"}', values: 0+100x20 2000x20 }
      - { series: 'iconix_event_loop_lag_seconds_bucket{instance="a",le="0.5"}', values: 0+100x20 2000+100x20 }
      - { series: 'iconix_event_loop_lag_seconds_bucket{instance="a",le="+Inf"}', values: 0+100x20 2000+100x20 }
    alert_rule_test:
      - { alertname: IconixProcessOverloaded, eval_time: 14m }
      - alertname: IconixProcessOverloaded
        eval_time: 17m
        exp_alerts:
          - exp_labels: { severity: warning, instance: a }
            exp_annotations:
              summary: a keeps its work waiting for 460ms.
              runbook: docs/operations.md#iconixprocessoverloaded

  - name: False claims are no failure, but an unavailable Redis is
    interval: 30s
    input_series:
      - { series: 'iconix_commands_total{outcome="ok"}', values: 0+45x40 }
      - { series: 'iconix_commands_total{outcome="no_bingo"}', values: 0+45x40 }
      - { series: 'iconix_commands_total{outcome="unavailable"}', values: 0x20 10+10x19 }
    alert_rule_test:
      - { alertname: IconixCommandsFailing, eval_time: 12m }
      - alertname: IconixCommandsFailing
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: 10% of players' commands fail.
              runbook: docs/operations.md#iconixcommandsfailing

  - name: Nobody is playing
    interval: 30s
    input_series:
      - { series: 'iconix_commands_total{outcome="ok"}', values: 7x20 }
      - { series: 'iconix_call_lateness_seconds_bucket{le="0.25"}', values: 3x20 }
      - { series: 'iconix_call_lateness_seconds_bucket{le="+Inf"}', values: 7x20 }
    alert_rule_test:
      - { alertname: IconixCommandsFailing, eval_time: 10m }
      - { alertname: IconixCallsLate, eval_time: 10m }

  - name: Redis blinks, and later one process loses it for good
    interval: 30s
    input_series:
      - { series: 'iconix_redis_up{instance="a"}', values: 1 0 1x20 }
      - { series: 'iconix_redis_up{instance="b"}', values: 1 0 1x7 0x12 }
    alert_rule_test:
      - { alertname: IconixRedisAway, eval_time: 30s }
      - alertname: IconixRedisAway
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: Only 50% of the processes can reach Redis.
              runbook: docs/operations.md#iconixredisaway

  - name: Redis fills up, as two gateways report
    interval: 30s
    input_series:
      - { series: 'iconix_redis_memory_used_bytes{instance="a"}', values: 70x9 90x10 }
      - { series: 'iconix_redis_memory_used_bytes{instance="b"}', values: 70x9 90x10 }
      - { series: 'iconix_redis_memory_max_bytes{instance="a"}', values: 100x20 }
      - { series: 'iconix_redis_memory_max_bytes{instance="b"}', values: 100x20 }
    alert_rule_test:
      - { alertname: IconixRedisNearlyFull, eval_time: 6m }
      - alertname: IconixRedisNearlyFull
        eval_time: 8m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Redis has used 90% of its memory.
              runbook: docs/operations.md#iconixredisnearlyfull

  - name: Redis has no limit
    interval: 30s
    input_series:
      - { series: 'iconix_redis_memory_used_bytes', values: 90x20 }
      - { series: 'iconix_redis_memory_max_bytes', values: 0x20 }
    alert_rule_test:
      - { alertname: IconixRedisNearlyFull, eval_time: 8m }

  - name: One gateway grows busy
    interval: 30s
    input_series:
      - { series: 'iconix_gateway_busy_ratio{instance="a"}', values: 0.3x9 0.75x20 }
      - { series: 'iconix_gateway_busy_ratio{instance="b"}', values: 0.3x30 }
    alert_rule_test:
      - { alertname: IconixGatewayBusy, eval_time: 6m }
      - alertname: IconixGatewayBusy
        eval_time: 9m
        exp_alerts:
          - exp_labels: { severity: warning, instance: a }
            exp_annotations:
              summary: a is busy 75% of the time.
              runbook: docs/operations.md#iconixgatewaybusy

  - name: A gateway fills with sockets
    interval: 30s
    input_series:
      - { series: 'iconix_connection_capacity_used{instance="a"}', values: 50x9 80x10 }
      - { series: 'iconix_connection_capacity{instance="a"}', values: 100x20 }
    alert_rule_test:
      - { alertname: IconixGatewayNearlyFull, eval_time: 5m }
      - alertname: IconixGatewayNearlyFull
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: warning, instance: a }
            exp_annotations:
              summary: a holds 80% of the sockets that it can.
              runbook: docs/operations.md#iconixgatewaynearlyfull

  - name: One address is refused, and later a crowd
    interval: 30s
    input_series:
      - { series: 'iconix_admission_refusals_total{cause="address"}', values: 0+900x20 }
      - { series: 'iconix_admission_refusals_total{cause="load"}', values: 0x9 0+600x10 }
    alert_rule_test:
      - { alertname: IconixTurningPeopleAway, eval_time: 4m }
      - alertname: IconixTurningPeopleAway
        eval_time: 8m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: 20 attempts to get in are refused each second.
              runbook: docs/operations.md#iconixturningpeopleaway

  - name: Decks fill their budget
    interval: 30s
    input_series:
      - { series: 'iconix_deck_storage_bytes', values: 70x9 90x50 }
      - { series: 'iconix_deck_storage_budget_bytes', values: 100x60 }
    alert_rule_test:
      - { alertname: IconixDeckStorageNearlyFull, eval_time: 15m }
      - alertname: IconixDeckStorageNearlyFull
        eval_time: 21m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Decks have used 90% of their budget.
              runbook: docs/operations.md#iconixdeckstoragenearlyfull

  - name: Pictures fill their budget, beside a server with no picture store
    interval: 30s
    input_series:
      - { series: 'iconix_picture_storage_bytes', values: 70x9 90x50 }
      - { series: 'iconix_picture_storage_budget_bytes', values: 100x60 }
      - { series: 'iconix_picture_storage_bytes{namespace="none"}', values: 5x60 }
      - { series: 'iconix_picture_storage_budget_bytes{namespace="none"}', values: 0x60 }
    alert_rule_test:
      - { alertname: IconixPictureStorageNearlyFull, eval_time: 15m }
      - alertname: IconixPictureStorageNearlyFull
        eval_time: 21m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Pictures have used 90% of their budget.
              runbook: docs/operations.md#iconixpicturestoragenearlyfull

  - name: The picture store fails once, and later for good
    interval: 1m
    input_series:
      - { series: 'iconix_picture_store_failures_total{action="list"}', values: 0 1x19 2+2x20 }
    alert_rule_test:
      - { alertname: IconixPictureStoreFailing, eval_time: 12m }
      - alertname: IconixPictureStoreFailing
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: The picture store fails requests.
              runbook: docs/operations.md#iconixpicturestorefailing

  - name: A deck is reported
    interval: 30s
    input_series:
      - { series: 'iconix_open_reports{kind="deck",deck=""}', values: 0x20 }
      - { series: 'iconix_open_reports{kind="deck",deck="0123abcd"}', values: _x9 1x5 stale }
      - { series: 'iconix_open_reports{kind="name",deck=""}', values: _x9 1x5 stale }
    alert_rule_test:
      - { alertname: IconixDeckReported, eval_time: 4m }
      - alertname: IconixDeckReported
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: warning, deck: 0123abcd }
            exp_annotations:
              summary: A player has reported the deck 0123abcd.
              runbook: docs/operations.md#iconixdeckreported
      - alertname: IconixRoomReported
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: warning, kind: name }
            exp_annotations:
              summary: A player has reported a name.
              runbook: docs/operations.md#iconixroomreported
      - { alertname: IconixDeckReported, eval_time: 9m }
      - { alertname: IconixRoomReported, eval_time: 9m }

  - name: Saved games fill their budget
    interval: 30s
    input_series:
      - { series: 'iconix_saved_storage_bytes', values: 70x9 90x50 }
      - { series: 'iconix_saved_storage_budget_bytes', values: 100x60 }
    alert_rule_test:
      - { alertname: IconixSavedStorageNearlyFull, eval_time: 15m }
      - alertname: IconixSavedStorageNearlyFull
        eval_time: 21m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Saved games have used 90% of their budget.
              runbook: docs/operations.md#iconixsavedstoragenearlyfull

  - name: After an hour a proxy refuses every browser for 20 minutes, and only the probe sees it
    interval: 1m
    input_series:
      - { series: 'up{job="iconix-probe"}', values: 1x100 }
      - { series: 'iconix_probe_success{job="iconix-probe"}', values: 1x60 0x19 1x20 }
      - { series: 'iconix_probe_runs_total{outcome="connection"}', values: 0x60 2+2x19 40x20 }
      - { series: 'iconix_commands_total{event="joinGame",outcome="ok"}', values: 0+2x60 120x19 122+2x20 }
    alert_rule_test:
      - { alertname: IconixProbeFailing, eval_time: 63m }
      - alertname: IconixProbeFailing
        eval_time: 65m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: The probe cannot play a round, so browsers probably cannot either.
              runbook: docs/operations.md#iconixprobefailing
      - { alertname: IconixObjectiveBurningFast, eval_time: 64m }
      - alertname: IconixObjectiveBurningFast
        eval_time: 72m
        exp_alerts:
          - exp_labels: { severity: critical, objective: join }
            exp_annotations:
              summary: At this rate, the month's allowance of missed joins lasts two days at most.
              runbook: docs/operations.md#iconixobjectiveburningfast
      - { alertname: IconixProbeFailing, eval_time: 82m }
      - { alertname: IconixObjectiveBurningFast, eval_time: 87m }

  - name: The probe itself is down
    interval: 1m
    input_series:
      - { series: 'up{job="iconix-probe"}', values: 0x10 }
    alert_rule_test:
      - alertname: IconixProbeFailing
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: The probe cannot play a round, so browsers probably cannot either.
              runbook: docs/operations.md#iconixprobefailing

  - name: One probe fails in a deploy, and many people mistype their codes
    interval: 1m
    input_series:
      - { series: 'iconix_probe_runs_total{outcome="scripts"}', values: 0x60 1x30 }
      - { series: 'iconix_commands_total{event="joinGame",outcome="ok"}', values: 0+2x90 }
      - { series: 'iconix_commands_total{event="joinGame",outcome="not_found"}', values: 0+1x90 }
    alert_rule_test:
      - { alertname: IconixObjectiveBurningFast, eval_time: 65m }
      - { alertname: IconixObjectiveBurningSlowly, eval_time: 85m }

  - name: Four calls in a hundred are late for an hour, and then nobody plays
    interval: 1m
    input_series:
      - { series: 'iconix_call_lateness_seconds_count', values: 0+100x60 6000x50 }
      - { series: 'iconix_call_lateness_seconds_bucket{le="0.5"}', values: 0+96x60 5760x50 }
    alert_rule_test:
      - { alertname: IconixObjectiveBurningFast, eval_time: 60m }
      - alertname: IconixObjectiveBurningSlowly
        eval_time: 60m
        exp_alerts:
          - exp_labels: { severity: warning, objective: call }
            exp_annotations:
              summary: At this rate, the month's allowance of missed calls lasts five days at most.
              runbook: docs/operations.md#iconixobjectiveburningslowly
      - { alertname: IconixObjectiveBurningSlowly, eval_time: 100m }

  - name: The callers die, so no call is late and the probe gets none
    interval: 1m
    input_series:
      - { series: 'iconix_call_lateness_seconds_count', values: 0+2x60 stale }
      - { series: 'iconix_call_lateness_seconds_bucket{le="0.5"}', values: 0+2x60 stale }
      - { series: 'iconix_probe_runs_total{outcome="call"}', values: 0x60 2+2x20 }
    alert_rule_test:
      - { alertname: IconixObjectiveBurningFast, eval_time: 60m }
      - alertname: IconixObjectiveBurningFast
        eval_time: 72m
        exp_alerts:
          - exp_labels: { severity: critical, objective: call }
            exp_annotations:
              summary: At this rate, the month's allowance of missed calls lasts two days at most.
              runbook: docs/operations.md#iconixobjectiveburningfast
