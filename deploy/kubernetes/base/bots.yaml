apiVersion: apps/v1
kind: Deployment
metadata:
  name: bots
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: bots}
  template:
    metadata:
      labels: {app.kubernetes.io/component: bots}
    spec:
      containers:
        - name: landlord
          args: [serve, bots]
          resources:
            requests: {cpu: 250m, memory: 128Mi}
            limits: {memory: 512Mi}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/component: bots}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: bots
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: bots}
  minReplicas: 2
  maxReplicas: 6
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 80}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: bots
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/component: bots}
