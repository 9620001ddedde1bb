"""The Journey: one hero through the three rule sets. Comments cite docs/journey-rules.md."""
