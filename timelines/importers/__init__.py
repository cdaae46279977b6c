"""Importers turn other datasets into scenario folders of plain events."""
