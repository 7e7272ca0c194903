{{- if .Values.serviceMonitor.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ include "sayso.name" . }}
  labels: {{ merge (include "sayso.labels" . | fromYaml) .Values.serviceMonitor.labels | toJson }}
spec:
  selector:
    matchLabels: {{- include "sayso.servers" . | nindent 6 }}
  endpoints:
    - port: http
      path: /metrics
      interval: 30s
      authorization:
        credentials: {name: {{ quote .Values.serviceMonitor.secret }}, key: {{ quote .Values.serviceMonitor.key }}}
{{- end }}
{{- if .Values.prometheusRule.enabled }}
{{- /* The Operator names a job after the Service that it scrapes. */}}
{{- $ours := printf "job=\"%s-pods\", namespace=%q" (include "sayso.name" .) .Release.Namespace }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "sayso.name" . }}
  labels: {{ merge (include "sayso.labels" . | fromYaml) .Values.prometheusRule.labels | toJson }}
spec: {{- .Files.Get "alerts.yaml" | replace "job=\"sayso\"" $ours | fromYaml | toYaml | nindent 2 }}
{{- end }}
