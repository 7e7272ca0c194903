{{/* A StatefulSet's name may have 52 characters. */}}
{{- define "sayso.name" -}}
{{ ternary .Release.Name (print .Release.Name "-sayso") (contains "sayso" .Release.Name) | trunc 51 | trimSuffix "-" }}
{{- end }}

{{- define "sayso.labels" -}}
app.kubernetes.io/name: sayso
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "sayso.servers" -}}
{{ include "sayso.labels" . }}
app.kubernetes.io/component: server
{{- end }}
