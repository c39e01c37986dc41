# For Compose, whose DNS gives an address for each replica of a service.
global:
  scrape_interval: 10s
  evaluation_interval: 10s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: landlord
    dns_sd_configs:
      - names: [gateway, board, trading, ledger, matchmaking, bots]
        type: A
        port: 9100
        refresh_interval: 10s
