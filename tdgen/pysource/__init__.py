"""What hooks, lowering and emitting all need to know about Python source."""

LINE_WIDTH = 88  # black's
