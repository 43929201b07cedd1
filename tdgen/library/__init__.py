"""What tdgen bundles: `.td` files, hooks for upstream dialects, and their support code."""
