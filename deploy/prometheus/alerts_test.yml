# promtool test rules deploy/prometheus/alerts_test.yml
# Each alert is shown to keep quiet when it should, and to fire when it should.
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: a service is down only when no replica is ready
    interval: 1m
    input_series:
      - series: 'landlord_ready{service="gateway", instance="a"}'
        values: 1+0x20
      - series: 'landlord_ready{service="gateway", instance="b"}'
        values: 0+0x20
      - series: 'landlord_ready{service="board"}'
        values: 1+0x5 stale
      - series: 'landlord_ready{service="ledger"}'
        values: 1+0x5 0+0x14
      - series: 'landlord_ready{service="trading"}'
        values: 1+0x20
      - series: 'landlord_ready{service="matchmaking"}'
        values: 1+0x20
      - series: 'landlord_ready{service="bots"}'
        values: 1+0x20
    alert_rule_test:
      - {eval_time: 5m, alertname: LandlordServiceDown, exp_alerts: []}
      - eval_time: 8m
        alertname: LandlordServiceDown
        exp_alerts:
          - exp_labels: {severity: critical, service: board}
            exp_annotations: {summary: "No replica of board is ready."}
          - exp_labels: {severity: critical, service: ledger}
            exp_annotations: {summary: "No replica of ledger is ready."}

  - name: a moment without Postgres or NATS is let pass
    interval: 1m
    input_series:
      - series: 'landlord_database_away{instance="a"}'
        values: 0 1 0 0 1 1 1
      - series: 'landlord_database_away{instance="b"}'
        values: 0+0x6
      - series: 'landlord_bus_connected{instance="a"}'
        values: 1 0 1 1 0 0 0
      - series: 'landlord_bus_connected{instance="b"}'
        values: 1+0x6
    alert_rule_test:
      - {eval_time: 1m, alertname: LandlordPostgresAway, exp_alerts: []}
      - {eval_time: 1m, alertname: LandlordNatsAway, exp_alerts: []}
      - eval_time: 6m
        alertname: LandlordPostgresAway
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "A replica cannot reach Postgres."}
      - eval_time: 6m
        alertname: LandlordNatsAway
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "A replica cannot reach NATS."}

  - name: a replica keeps failing commands
    interval: 1m
    input_series:
      - series: 'landlord_impaired{instance="a"}'
        values: 0 1 0 0 1 1 1
    alert_rule_test:
      - {eval_time: 1m, alertname: LandlordImpaired, exp_alerts: []}
      - eval_time: 6m
        alertname: LandlordImpaired
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "Commands are failing, and clocks stand still. Run `landlord admin status`."}

  - name: one difference in the books is enough
    interval: 1m
    input_series:
      - series: 'landlord_ledger_discrepancies_total'
        values: 0+0x20 1+0x30
    alert_rule_test:
      - {eval_time: 20m, alertname: LandlordBooksDiffer, exp_alerts: []}
      - eval_time: 22m
        alertname: LandlordBooksDiffer
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "The ledger and the board disagree. Run `landlord admin audit`."}
      - {eval_time: 45m, alertname: LandlordBooksDiffer, exp_alerts: []}

  - name: so is one that comes before a replica's first scrape
    interval: 1m
    input_series:
      - series: 'landlord_ledger_discrepancies_total'
        values: 1+0x30
    alert_rule_test:
      - eval_time: 1m
        alertname: LandlordBooksDiffer
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "The ledger and the board disagree. Run `landlord admin audit`."}
      - {eval_time: 25m, alertname: LandlordBooksDiffer, exp_alerts: []}

  - name: a game that is set aside counts once, though every board reports it
    interval: 1m
    input_series:
      - series: 'landlord_games_set_aside{instance="a"}'
        values: 0 1 1 0
      - series: 'landlord_games_set_aside{instance="b"}'
        values: 0 1 1 0
    alert_rule_test:
      - {eval_time: 0m, alertname: LandlordGameSetAside, exp_alerts: []}
      - eval_time: 1m
        alertname: LandlordGameSetAside
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "The rules failed on 1 game(s). Run `landlord admin set-aside`."}
      - {eval_time: 3m, alertname: LandlordGameSetAside, exp_alerts: []}

  - name: a game that will not start
    interval: 1m
    input_series:
      - series: 'landlord_tables_set_aside{instance="a"}'
        values: 0 1 1 0
      - series: 'landlord_tables_set_aside{instance="b"}'
        values: 0 1 1 0
    alert_rule_test:
      - eval_time: 1m
        alertname: LandlordGameNotStarted
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "1 game(s) kept failing to start. Run `landlord admin set-aside`."}
      - {eval_time: 3m, alertname: LandlordGameNotStarted, exp_alerts: []}

  - name: refusals are not failures
    interval: 1m
    input_series:
      - series: 'landlord_requests_total{status="200"}'
        values: 0+1000x40
      - series: 'landlord_requests_total{status="409"}'
        values: 0+500x40
      - series: 'landlord_requests_total{status="503"}'
        values: 0+1x20 120+100x19
    alert_rule_test:
      - {eval_time: 20m, alertname: LandlordRequestsFailing, exp_alerts: []}
      - eval_time: 32m
        alertname: LandlordRequestsFailing
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "More than 1% of requests fail through the server's fault."}

  - name: turns grow slow
    interval: 1m
    input_series:
      - series: 'landlord_turn_latency_seconds_bucket{le="0.25"}'
        values: 0+100x20 2050+50x19
      - series: 'landlord_turn_latency_seconds_bucket{le="2.5"}'
        values: 0+100x40
      - series: 'landlord_turn_latency_seconds_bucket{le="+Inf"}'
        values: 0+100x40
    alert_rule_test:
      - {eval_time: 20m, alertname: LandlordTurnsSlow, exp_alerts: []}
      - eval_time: 35m
        alertname: LandlordTurnsSlow
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "One turn in a hundred takes more than half a second."}

  - name: clocks fire late
    interval: 1m
    input_series:
      - series: 'landlord_clock_lateness_seconds_bucket{clock="table", le="1.0"}'
        values: 0+100x20 2050+50x19
      - series: 'landlord_clock_lateness_seconds_bucket{clock="table", le="5.0"}'
        values: 0+100x40
      - series: 'landlord_clock_lateness_seconds_bucket{clock="table", le="+Inf"}'
        values: 0+100x40
    alert_rule_test:
      - {eval_time: 20m, alertname: LandlordClocksLate, exp_alerts: []}
      - eval_time: 35m
        alertname: LandlordClocksLate
        exp_alerts:
          - exp_labels: {severity: warning, clock: table}
            exp_annotations: {summary: "The table clocks fire more than two seconds late."}

  - name: the ledger grows slow
    interval: 1m
    input_series:
      - series: 'landlord_ledger_lag_seconds_bucket{le="1.0"}'
        values: 0+100x20 2050+50x19
      - series: 'landlord_ledger_lag_seconds_bucket{le="30.0"}'
        values: 0+100x40
      - series: 'landlord_ledger_lag_seconds_bucket{le="+Inf"}'
        values: 0+100x40
    alert_rule_test:
      - {eval_time: 20m, alertname: LandlordLedgerSlow, exp_alerts: []}
      - eval_time: 35m
        alertname: LandlordLedgerSlow
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Moves take more than ten seconds to reach the books."}

  - name: a follower stops
    interval: 1m
    input_series:
      - series: 'landlord_follower_lag_seconds{follower="ledger"}'
        values: 2+0x10 60+60x10
      - series: 'landlord_follower_lag_seconds{follower="trading"}'
        values: 2+0x21
    alert_rule_test:
      - {eval_time: 10m, alertname: LandlordFollowerBehind, exp_alerts: []}
      - eval_time: 20m
        alertname: LandlordFollowerBehind
        exp_alerts:
          - exp_labels: {severity: warning, follower: ledger}
            exp_annotations: {summary: "ledger has not stored a move made more than a minute ago."}

  - name: a follower cannot store a game
    interval: 1m
    input_series:
      - series: 'landlord_follower_failures_total'
        values: 0+0x20 1+1x5
    alert_rule_test:
      - {eval_time: 20m, alertname: LandlordFollowerFailing, exp_alerts: []}
      - eval_time: 22m
        alertname: LandlordFollowerFailing
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "A game's events cannot be stored. Search the logs for \"cannot follow a game\"."}

  - name: background work may fail for a while, but not for good
    interval: 1m
    input_series:
      - series: 'landlord_loop_failures_total{loop="Outbox.sweep"}'
        values: 0+10x3 30+0x30
      - series: 'landlord_loop_failures_total{loop="Timers.sweep"}'
        values: 0+10x33
    alert_rule_test:
      - {eval_time: 10m, alertname: LandlordBackgroundWorkFailing, exp_alerts: []}
      - eval_time: 20m
        alertname: LandlordBackgroundWorkFailing
        exp_alerts:
          - exp_labels: {severity: warning, loop: Timers.sweep}
            exp_annotations: {summary: "Timers.sweep keeps failing."}

  - name: a computer player's first failure shows, though its count starts at one
    interval: 1m
    input_series:
      - series: 'landlord_bot_fallbacks_total{cause="error"}'
        values: _x20 1+0x30
    alert_rule_test:
      - {eval_time: 19m, alertname: LandlordComputerPlayerFailing, exp_alerts: []}
      - eval_time: 22m
        alertname: LandlordComputerPlayerFailing
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "A computer player's strategy failed, and a safe move was made in its place."}
      - {eval_time: 45m, alertname: LandlordComputerPlayerFailing, exp_alerts: []}
