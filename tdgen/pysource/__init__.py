"""What hooks, lowering and emitting all need to know about Python source."""
