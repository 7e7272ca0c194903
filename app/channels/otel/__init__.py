"""Exports the log to an OpenTelemetry collector, as log records and spans.

`otlp_out` and `replies` import the heavy libraries, and are themselves imported only at first use.
"""
