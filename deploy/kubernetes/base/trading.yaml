apiVersion: apps/v1
kind: Deployment
metadata:
  name: trading
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: trading}
  template:
    metadata:
      labels: {app.kubernetes.io/component: trading}
    spec:
      containers:
        - name: landlord
          args: [serve, trading]
          env:
            - name: LANDLORD_DATABASE_URL
              valueFrom: {secretKeyRef: {name: landlord, key: LANDLORD_DATABASE_URL}}
          resources:
            requests: {cpu: 250m, memory: 128Mi}
            limits: {memory: 512Mi}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/component: trading}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: trading
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: trading}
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
  name: trading
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/component: trading}
