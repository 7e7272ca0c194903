{{- if .Values.maintenance }}
apiVersion: v1
kind: Pod
metadata:
  name: {{ include "sayso.name" . }}-maintenance
  labels: {{- include "sayso.labels" . | nindent 4 }}
  annotations: {{ toJson .Values.podAnnotations }}
spec:
  {{- include "sayso.pod" (dict "Values" .Values "keepsData" false) | nindent 2 }}
  terminationGracePeriodSeconds: 1
  containers:
    - {{- include "sayso.container" . | nindent 6 }}
      command: [sleep, infinity]
{{- end }}
