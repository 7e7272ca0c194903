# Two replicas on a PostgreSQL that you run. Push the image, name it below, and first make the secret:
#
#   kubectl create secret generic sayso --from-literal=SAYSO_DATABASE_URL=postgresql://... \
#     --from-literal=SAYSO_ADMIN_KEY=$(openssl rand -hex 24) --from-literal=SAYSO_DIGEST_KEY=$(openssl rand -hex 32) \
#     --from-literal=SAYSO_LOG_KEY=$(openssl rand -hex 32) --from-literal=SAYSO_RECEIPT_KEY=$(openssl rand -hex 32)
#
# Back that secret up: docs/how-to/operations/rotate-keys.md says what losing its keys costs.
apiVersion: apps/v1
kind: Deployment
metadata: {name: sayso}
spec:
  replicas: 2
  selector:
    matchLabels: {app: sayso}
  template:
    metadata:
      labels: {app: sayso}
    spec:
      # Or the Service below would set SAYSO_PORT to an address.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: sayso
          image: sayso:0.2.0
          ports: [{name: http, containerPort: 8420}]
          env:
            - {name: SAYSO_PUBLIC_URL, value: "https://sayso.example.com"}
            # Read-only, so a key that is missing from the secret stops the start and is never made and lost.
            - {name: SAYSO_DATA_DIR, value: /opt/sayso}
          envFrom:
            - secretRef: {name: sayso}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 10
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            # Time for the Service to stop sending requests here.
            preStop:
              exec: {command: [sleep, "5"]}
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts: [{name: tmp, mountPath: /tmp}]
      volumes: [{name: tmp, emptyDir: {}}]
---
apiVersion: v1
kind: Service
metadata: {name: sayso}
spec:
  selector: {app: sayso}
  ports: [{name: http, port: 8420, targetPort: http}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: sayso}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: sayso}
