# Landlord's own services. They need a Secret called `landlord`, which says where Postgres and NATS are.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - gateway.yaml
  - board.yaml
  - trading.yaml
  - ledger.yaml
  - matchmaking.yaml
  - bots.yaml

patches:
  - path: every-service.yaml
    target: {kind: Deployment}

labels:
  - pairs: {app.kubernetes.io/name: landlord}
    includeSelectors: true

# An overlay adds settings with `behavior: merge`. A change restarts the services one pod at a time.
configMapGenerator:
  - name: landlord
    literals:
      - LANDLORD_LOG_LEVEL=info
      # So that a replica sheds load before it meets its memory limit. Raise them together.
      - LANDLORD_MAX_STREAMS=12000
      - LANDLORD_MAX_GAMES_IN_MEMORY=25000
