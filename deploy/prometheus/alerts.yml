# They use only labels that Landlord sets itself, so they work however the replicas are found.
# `x unless x offset 15m` catches a count that was above zero when it was first scraped, which `increase` misses.
groups:
  - name: landlord
    rules:
      - alert: LandlordServiceDown
        expr: |
          max by (service) (landlord_ready) == 0
          or absent(landlord_ready{service="gateway"})
          or absent(landlord_ready{service="board"})
          or absent(landlord_ready{service="trading"})
          or absent(landlord_ready{service="ledger"})
          or absent(landlord_ready{service="matchmaking"})
          or absent(landlord_ready{service="bots"})
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: No replica of {{ $labels.service }} is ready.

      - alert: LandlordPostgresAway
        expr: max(landlord_database_away) == 1
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: A replica cannot reach Postgres.

      - alert: LandlordNatsAway
        expr: min(landlord_bus_connected) == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: A replica cannot reach NATS.

      - alert: LandlordImpaired
        expr: max(landlord_impaired) == 1
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: Commands are failing, and clocks stand still. Run `landlord admin status`.

      - alert: LandlordBooksDiffer
        expr: |
          sum(
            (landlord_ledger_discrepancies_total unless landlord_ledger_discrepancies_total offset 15m)
            or increase(landlord_ledger_discrepancies_total[15m])
          ) > 0
        labels: {severity: critical}
        annotations:
          summary: The ledger and the board disagree. Run `landlord admin audit`.

      - alert: LandlordGameSetAside
        expr: max(landlord_games_set_aside) > 0
        labels: {severity: critical}
        annotations:
          summary: The rules failed on {{ $value }} game(s). Run `landlord admin set-aside`.

      - alert: LandlordGameNotStarted
        expr: max(landlord_tables_set_aside) > 0
        labels: {severity: critical}
        annotations:
          summary: "{{ $value }} game(s) kept failing to start. Run `landlord admin set-aside`."

      - alert: LandlordRequestsFailing
        expr: sum(rate(landlord_requests_total{status=~"5.."}[5m])) / sum(rate(landlord_requests_total[5m])) > 0.01
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: More than 1% of requests fail through the server's fault.

      - alert: LandlordTurnsSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(landlord_turn_latency_seconds_bucket[5m]))) > 0.5
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: One turn in a hundred takes more than half a second.

      - alert: LandlordClocksLate
        expr: histogram_quantile(0.99, sum by (le, clock) (rate(landlord_clock_lateness_seconds_bucket[5m]))) > 2
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: The {{ $labels.clock }} clocks fire more than two seconds late.

      - alert: LandlordLedgerSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(landlord_ledger_lag_seconds_bucket[5m]))) > 10
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Moves take more than ten seconds to reach the books.

      - alert: LandlordFollowerBehind
        expr: max by (follower) (landlord_follower_lag_seconds) > 60
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.follower }} has not stored a move made more than a minute ago."

      - alert: LandlordFollowerFailing
        expr: |
          sum(
            (landlord_follower_failures_total unless landlord_follower_failures_total offset 15m)
            or increase(landlord_follower_failures_total[15m])
          ) > 0
        labels: {severity: warning}
        annotations:
          summary: A game's events cannot be stored. Search the logs for "cannot follow a game".

      - alert: LandlordBackgroundWorkFailing
        expr: sum by (loop) (increase(landlord_loop_failures_total[5m])) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.loop }} keeps failing."

      - alert: LandlordComputerPlayerFailing
        expr: |
          sum(
            (landlord_bot_fallbacks_total unless landlord_bot_fallbacks_total offset 15m)
            or increase(landlord_bot_fallbacks_total[15m])
          ) > 0
        labels: {severity: warning}
        annotations:
          summary: A computer player's strategy failed, and a safe move was made in its place.
