apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ include "sayso.name" . }}
  labels: {{- include "sayso.servers" . | nindent 4 }}
spec:
  replicas: {{ ternary 0 .Values.replicas .Values.maintenance }}
  serviceName: {{ include "sayso.name" . }}-pods
  # In a halt no pod is ready, and one that remembers a loss must not wait for another to be.
  podManagementPolicy: Parallel
  selector:
    matchLabels: {{- include "sayso.servers" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "sayso.servers" . | nindent 8 }}
      annotations: {{ toJson .Values.podAnnotations }}
    spec:
      {{- include "sayso.pod" (dict "Values" .Values "keepsData" .Values.persistence.enabled) | nindent 6 }}
      # The wait in preStop, and the 25 seconds within which a server ends.
      terminationGracePeriodSeconds: 35
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "sayso.servers" . | nindent 14 }}
      containers:
        - {{- include "sayso.container" . | nindent 10 }}
          # An empty variable counts as unset, which would give each replica a database or a key of its own.
          command:
            - sh
            - -c
            - |
              {{- range $name, $entry := include "sayso.secrets" . | fromYaml }}
              : "${ {{- $name }}:?is empty in its Secret}"
              {{- end }}
              exec sayso serve
          ports: [{name: http, containerPort: 8420}]
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: {{ div .Values.startupSeconds 2 }}
          # Never /readyz: a restart mends no halt, and forgets what this process knows of a failover.
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 10
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            # Time for the Service to stop sending requests here.
            preStop:
              exec: {command: [sleep, "5"]}
  {{- if .Values.persistence.enabled }}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: {{ .Values.persistence.size }}}
        {{- with .Values.persistence.storageClass }}
        storageClassName: {{ quote . }}
        {{- end }}
  {{- end }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ include "sayso.name" . }}
  labels: {{- include "sayso.servers" . | nindent 4 }}
spec:
  maxUnavailable: 1
  # Or a halt would keep every node with a replica from being drained.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- include "sayso.servers" . | nindent 6 }}
