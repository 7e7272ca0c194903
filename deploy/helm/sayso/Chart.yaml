apiVersion: v2
name: sayso
description: Approval and audit for AI agents' tool calls, on a PostgreSQL that you run
type: application
version: 0.2.0
appVersion: 0.2.0
kubeVersion: ">=1.27.0-0"
