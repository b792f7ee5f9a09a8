"""Attention: what a judgment should filter out, and what it should keep apart."""
