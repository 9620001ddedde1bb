"""The turn-based overworld. Comments cite the rule ids of docs/classic-rules.md."""
