"""worldreplay"""
