"""What the overworld's tooltips say about blows, creatures and cells."""
