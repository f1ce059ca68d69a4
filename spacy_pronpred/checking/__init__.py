"""Findings, suppressions and reports."""
