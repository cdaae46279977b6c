"""Model providers: their APIs, their prices, and what their replies say of usage."""
