# Whoever can reach NATS can read every secret of a game and act as the operator, so only Landlord's pods may.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: only-from-landlord
spec:
  podSelector:
    matchExpressions:
      - {key: app.kubernetes.io/name, operator: In, values: [nats, postgres]}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: landlord}
      ports:
        - port: 4222
        - port: 5432
