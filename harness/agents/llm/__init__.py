"""`--agent llm`: a plain tool-using agent on any model that pydantic-ai can reach."""
