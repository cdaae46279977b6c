"""Runs that stay open for whoever calls: under `serve`, over stdio, and in a test."""
