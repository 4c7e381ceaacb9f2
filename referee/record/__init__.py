"""A night as text: reading it, writing it and replaying it. docs/record.md describes the notation."""
