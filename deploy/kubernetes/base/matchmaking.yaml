apiVersion: apps/v1
kind: Deployment
metadata:
  name: matchmaking
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: matchmaking}
  template:
    metadata:
      labels: {app.kubernetes.io/component: matchmaking}
    spec:
      containers:
        - name: landlord
          args: [serve, matchmaking]
          env:
            - name: LANDLORD_DATABASE_URL
              valueFrom: {secretKeyRef: {name: landlord, key: LANDLORD_DATABASE_URL}}
            - name: LANDLORD_SECRET
              valueFrom: {secretKeyRef: {name: landlord, key: LANDLORD_SECRET}}
            - name: LANDLORD_OLD_SECRETS
              valueFrom: {secretKeyRef: {name: landlord, key: LANDLORD_OLD_SECRETS, optional: true}}
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            limits: {memory: 1Gi}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/component: matchmaking}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: matchmaking
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: matchmaking}
  minReplicas: 2
  maxReplicas: 4
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 80}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: matchmaking
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/component: matchmaking}
