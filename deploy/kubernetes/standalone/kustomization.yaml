# The services with one Postgres and one NATS of their own. Play waits while either of those restarts.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

namespace: landlord

resources:
  - ../base
  - postgres.yaml
  - nats.yaml
  - network-policy.yaml

configMapGenerator:
  - name: nats
    files: [nats.conf]
