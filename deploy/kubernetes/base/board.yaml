apiVersion: apps/v1
kind: Deployment
metadata:
  name: board
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: board}
  template:
    metadata:
      labels: {app.kubernetes.io/component: board}
    spec:
      containers:
        - name: landlord
          args: [serve, board]
          env:
            - name: LANDLORD_DATABASE_URL
              valueFrom: {secretKeyRef: {name: landlord, key: LANDLORD_DATABASE_URL}}
          resources:
            requests: {cpu: 500m, memory: 256Mi}
            limits: {memory: 1Gi}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/component: board}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: board
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: board}
  minReplicas: 2
  maxReplicas: 8
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 80}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: board
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/component: board}
