{{- if .Values.ingress.enabled }}
{{- $url := urlParse .Values.publicUrl }}
{{- if trimSuffix "/" $url.path }}
  {{- fail "ingress.enabled: publicUrl must have no path. To serve under one, write an Ingress of your own" }}
{{- end }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ include "sayso.name" . }}
  labels: {{- include "sayso.labels" . | nindent 4 }}
  annotations: {{ toJson .Values.ingress.annotations }}
spec:
  {{- with .Values.ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with .Values.ingress.tlsSecret }}
  tls: [{hosts: [{{ lower $url.hostname | quote }}], secretName: {{ quote . }}}]
  {{- end }}
  rules:
    - host: {{ lower $url.hostname | quote }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: {{ include "sayso.name" . }}, port: {name: http}}
{{- end }}
