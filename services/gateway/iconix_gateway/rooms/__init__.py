"""The rooms that this gateway has peers in. Any other gateway could rebuild each from Redis."""
