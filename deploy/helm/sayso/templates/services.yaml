apiVersion: v1
kind: Service
metadata:
  name: {{ include "sayso.name" . }}
  labels: {{- include "sayso.labels" . | nindent 4 }}
spec:
  selector: {{- include "sayso.servers" . | nindent 4 }}
  ports: [{name: http, port: 8420, targetPort: http}]
---
# Every replica, ready or not, so that Prometheus hears of a halt.
apiVersion: v1
kind: Service
metadata:
  name: {{ include "sayso.name" . }}-pods
  labels: {{- include "sayso.servers" . | nindent 4 }}
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {{- include "sayso.servers" . | nindent 4 }}
  ports: [{name: http, port: 8420, targetPort: http}]
