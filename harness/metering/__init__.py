"""What an agent's model calls cost: measured as they pass, or estimated beforehand."""
