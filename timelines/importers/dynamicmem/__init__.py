"""DynamicMem: months of recorded calls to sixteen consumer apps, with questions about the user."""
