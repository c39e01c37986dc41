apiVersion: 1
providers:
  - name: Landlord
    type: file
    options:
      path: /etc/grafana/dashboards
