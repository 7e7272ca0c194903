{{/* What the servers and the maintenance pod share. */}}

{{- define "sayso.pod" -}}
# Or a Service named sayso would set SAYSO_PORT to an address.
enableServiceLinks: false
automountServiceAccountToken: false
securityContext: {{ toJson .Values.podSecurityContext }}
nodeSelector: {{ toJson .Values.nodeSelector }}
tolerations: {{ toJson .Values.tolerations }}
{{- with .Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}
volumes:
  - {name: tmp, emptyDir: {}}
  {{- if not .keepsData }}
  - {name: data, emptyDir: {}}
  {{- end }}
  {{- range .Values.extraVolumes }}
  - {{ toJson . }}
  {{- end }}
{{- end }}

{{- define "sayso.container" -}}
{{- $url := required "publicUrl: say where people reach the service" .Values.publicUrl }}
{{- $repository := required "image.repository: say where you pushed the image" .Values.image.repository }}
{{- $own := dict "SAYSO_HOST" "0.0.0.0" "SAYSO_PORT" 8420 "SAYSO_DATA_DIR" "/data" "SAYSO_PUBLIC_URL" $url }}
{{- $secrets := include "sayso.secrets" . | fromYaml }}
{{- range $name, $_ := .Values.settings }}
  {{- if or (hasKey $own $name) (hasKey $secrets $name) }}
    {{- fail (printf "settings.%s: the chart sets this itself" $name) }}
  {{- end }}
{{- end -}}
name: sayso
image: {{ print $repository ":" (.Values.image.tag | default .Chart.AppVersion) | quote }}
env:
  {{- range $name, $value := merge $own .Values.settings }}
  {{- /* Helm would write a large number with an exponent, and Kubernetes would expand $(NAME). */}}
  - name: {{ quote $name }}
    value: {{ ternary $value (toJson $value) (kindIs "string" $value) | replace "$" "$$" | quote }}
  {{- end }}
  {{- range $name, $entry := $secrets }}
  - name: {{ $name }}
    valueFrom: {secretKeyRef: {{ toJson $entry }}}
  {{- end }}
{{- with .Values.settingsSecrets }}
envFrom:
  {{- range . }}
  - secretRef: {name: {{ quote . }}}
  {{- end }}
{{- end }}
resources: {{ toJson .Values.resources }}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
volumeMounts:
  - {name: data, mountPath: /data}
  - {name: tmp, mountPath: /tmp}
  {{- range .Values.extraVolumeMounts }}
  - {{ toJson . }}
  {{- end }}
{{- end }}

{{- define "sayso.secrets" -}}
SAYSO_DATABASE_URL: {name: {{ quote .Values.database.secret }}, key: {{ quote .Values.database.key }}}
SAYSO_ADMIN_KEY: {name: {{ quote .Values.keys.secret }}, key: admin}
SAYSO_DIGEST_KEY: {name: {{ quote .Values.keys.secret }}, key: digest}
SAYSO_LOG_KEY: {name: {{ quote .Values.keys.secret }}, key: log}
SAYSO_RECEIPT_KEY: {name: {{ quote .Values.keys.secret }}, key: receipt}
{{- end }}
