# docs/how-to/operations/deploy-on-kubernetes.md shows these in use.

image:
  # Required: where you pushed the image that deploy/Dockerfile builds.
  repository: ""
  # The chart's appVersion, if empty.
  tag: ""
  pullSecrets: []

# Required: where people reach the service, such as https://sayso.example.com.
publicUrl: ""

# The existing Secret, and its entry, that holds a postgresql:// URL.
database:
  secret: sayso-database
  key: url

# The existing Secret with the entries admin, digest, log and receipt.
keys:
  secret: sayso-keys

# Further variables from docs/reference/settings.md, such as SAYSO_RETENTION_DAYS: 400.
settings: {}
# Existing Secrets whose entries are further variables, such as SAYSO_SLACK_BOT_TOKEN.
settingsSecrets: []

replicas: 2

# Stops every server, and starts one idle pod with their variables, for commands such as `sayso db after-restore`.
maintenance: false

# How long a server may take to start. That includes migrating the database, or waiting while another does.
startupSeconds: 1800

# Each replica's data folder, which remembers how far the database had got. These cannot change after the install.
persistence:
  enabled: true
  size: 1Gi
  storageClass: ""

resources:
  requests: {cpu: 250m, memory: 256Mi}
  limits: {memory: 2Gi}

# Set an entry to null where the platform chooses it, as OpenShift does the user and the group.
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
  seccompProfile: {type: RuntimeDefault}

podAnnotations: {}
nodeSelector: {}
tolerations: []
# For files such as the database's certificate authority.
extraVolumes: []
extraVolumeMounts: []

# Serves publicUrl's host.
ingress:
  enabled: false
  className: ""
  annotations: {}
  tlsSecret: ""

# These two need the Prometheus Operator. `labels` are those by which your Prometheus selects them.
serviceMonitor:
  enabled: false
  labels: {}
  # The existing Secret, and its entry, that holds a principal's key.
  secret: sayso-metrics
  key: key
prometheusRule:
  enabled: false
  labels: {}
