"""The mock apps, and the gateway that serves them."""
