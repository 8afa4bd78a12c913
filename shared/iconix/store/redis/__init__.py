"""Reaching Redis, one server or a cluster: connections, routing and subscriptions."""
