"""C++ text to typed trees."""
