"""The operators' console: its page at `/admin`, and its API at `/admin/api`."""
