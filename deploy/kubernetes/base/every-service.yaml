# What every Deployment has. None states `replicas`, which are its autoscaler's to set.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-service
spec:
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9100"
    spec:
      automountServiceAccountToken: false
      # Or a Service called `landlord` would set LANDLORD_PORT to a URL.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: landlord
          image: landlord:0.4.0
          envFrom:
            - configMapRef: {name: landlord}
          env:
            - name: LANDLORD_NATS_URL
              valueFrom: {secretKeyRef: {name: landlord, key: LANDLORD_NATS_URL}}
          ports:
            - {name: metrics, containerPort: 9100}
          # Not /readyz, since a migration may take as long as it needs.
          startupProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 2
            timeoutSeconds: 2
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            - {name: nats-credentials, mountPath: /etc/landlord, readOnly: true}
      volumes:
        - name: tmp
          emptyDir: {sizeLimit: 64Mi}
        - name: nats-credentials
          secret: {secretName: landlord-nats, optional: true}
