from tests.scripted_model.fixtures import errand, model

__all__ = ["errand", "model"]
