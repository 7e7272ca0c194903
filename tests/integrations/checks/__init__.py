"""Checks that need a framework, and so run in its environment, which has no pytest.

Each module here holds functions named `check_...`. They share one process, and use `sayso.testing`.
"""
