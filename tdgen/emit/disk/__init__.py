"""Brings the files on disk in line with those that a run has made."""
